export { type Sight, sightOf } from "../battle/sight.ts";
