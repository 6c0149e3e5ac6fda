import { record, seek } from "../src/battle/timeline.ts";
import { FileFault } from "../src/files/json-text.ts";
import { saveText } from "../src/files/save.ts";
import { logReport } from "../src/host/report.ts";
import { BOOKS } from "../src/rulebooks/registry.ts";
import { decide } from "../src/rules/decide.ts";
import { battleView } from "../src/view/battle-view.ts";
import { open } from "./files.ts";

/** The timeline after an order, or as it was if that is refused. A `unit` of `null` is the one whose turn it is. */
export function give(timeline, given) {
  if (given.do === "undo") return seek(timeline, timeline.cursor - 1);
  const { battle } = timeline;
  const result = decide({ battle, books: BOOKS }, given.unit === null ? { ...given, unit: battle.active } : given);
  return "entry" in result ? record(timeline, result.entry, result.battle) : timeline;
}

export const reloaded = (timeline) => open(saveText(timeline)).timeline;

/** Some damage leaves a sound battle, which must then be fit to show and to play. */
export function crashIn(file, orders) {
  try {
    const { timeline } = open(file);
    battleView({ battle: timeline.battle, books: BOOKS });
    logReport({ timeline: orders.reduce(give, timeline), refused: [] });
    return null;
  } catch (error) {
    return error instanceof FileFault ? null : error;
  }
}

/** Each object or list within a value, once with each of its keys. */
export function slotsIn(value) {
  return value && typeof value === "object"
    ? Object.keys(value).flatMap((key) => [[value, key], ...slotsIn(value[key])])
    : [];
}

/** The timeline as it was opened, and after each order that changed it. */
export function timelinesOf(opened, orders) {
  const timelines = [opened];
  for (const order of orders) timelines.push(give(timelines.at(-1), order));
  return timelines.filter((timeline, place) => timeline !== timelines[place - 1]);
}
