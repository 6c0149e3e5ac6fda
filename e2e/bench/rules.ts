// What the benchmark of orders needs of the product, to be bundled as one module.
export { unitIn } from "../../src/battle/battle.ts";
export { record, seek } from "../../src/battle/timeline.ts";
export { unitsWithin } from "../../src/battle/spatial-queries.ts";
export { openBattleFile } from "../../src/formats/open-battle-file.ts";
export { saveText } from "../../src/formats/save/save-file.ts";
export { openScenario } from "../../src/formats/scenario/open-scenario.ts";
export { footprint } from "../../src/grid/hull.ts";
export { distance, grown } from "../../src/grid/rect.ts";
export { BOOKS } from "../../src/rulebooks/registry.ts";
export { decide } from "../../src/rules/decide.ts";
