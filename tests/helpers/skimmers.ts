import { bookOf } from "../../src/rules/rulebook.ts";
import { ship, type Table } from "./battle.ts";

/** A skimmer named for its id, at the origin and heading east unless told otherwise. */
export function skimmer(id, type, more = {}) {
  return { ...ship(id, type, more), type: `skimmers/${type}` };
}

/** The figures of its sheet, by their labels. */
export function sheetOf(table: Table, id) {
  const { vitals, statBlock } = bookOf(table.scene, table.unit(id)).sheet(table.scene, table.unit(id));
  return Object.fromEntries([...statBlock, ...vitals]);
}
