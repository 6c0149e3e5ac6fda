// What the benchmark of orders needs of the product, to be bundled as one module.
export { unitIn } from "../../src/battle/battle.ts";
export { record, seek } from "../../src/battle/timeline.ts";
export { unitsWithin } from "../../src/battle/whereabouts.ts";
export { openBattleFile } from "../../src/files/battle-file.ts";
export { saveText } from "../../src/files/save.ts";
export { openScenario } from "../../src/files/scenario.ts";
export { footprint } from "../../src/grid/hull.ts";
export { distance, grown } from "../../src/grid/rect.ts";
export { BOOKS } from "../../src/rulebooks/registry.ts";
export { decide } from "../../src/rules/decide.ts";
