import { record, seek } from "../../src/battle/timeline.ts";
import { saveText } from "../../src/formats/save/save-file.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { decide } from "../../src/rules/decide.ts";
import { open } from "./files.ts";

/** The timeline after an order, or as it was if that is refused. A `unit` of `null` is the one whose turn it is. */
export function give(timeline, given) {
  if (given.do === "undo") return seek(timeline, timeline.cursor - 1);
  const { battle } = timeline;
  const result = decide({ battle, books: BOOKS }, given.unit === null ? { ...given, unit: battle.active } : given);
  return "entry" in result ? record(timeline, result.entry, result.battle) : timeline;
}

export const reloaded = (timeline) => open(saveText(timeline)).timeline;

/** The timeline as it was opened, and after each order that changed it. */
export function timelinesOf(opened, orders) {
  const timelines = [opened];
  for (const order of orders) timelines.push(give(timelines.at(-1), order));
  return timelines.filter((timeline, place) => timeline !== timelines[place - 1]);
}
