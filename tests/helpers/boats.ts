import { bookOf } from "../../src/rules/rulebook.ts";
import { battleOf, ship } from "./battle.ts";

/** A custom boat named for its id, at the origin and heading east unless told otherwise. */
export function boat(id, level, size, focus, more = {}) {
  return { ...ship(id, "", more), type: "boats/custom", build: { level, size, focus } };
}

/** A battle with one boat, Gull. */
export function battleWithBoat(level, size, focus, more = {}) {
  return battleOf({ units: [boat("Gull", level, size, focus, more)] });
}

/** The vitals and the stat block, which wins where they share a label. */
export function factsOf(table, id = "Gull") {
  const { vitals, statBlock } = bookOf(table.scene, table.unit(id)).sheet(table.scene, table.unit(id));
  return Object.fromEntries([...vitals, ...statBlock]);
}

export function copies(count, name) {
  return new Array(count).fill(name);
}
