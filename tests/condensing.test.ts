import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { applyAll } from "../src/battle/apply.ts";
import { condensed } from "../src/battle/condensing.ts";
import { timelineFrom } from "../src/battle/timeline.ts";
import { inStance, takeTurn } from "../src/captains/turns.ts";
import { BOOKS } from "../src/rulebooks/registry.ts";
import { afterAction } from "../src/view/after-action.ts";
import { open } from "./files.ts";

const READY = "assets/battles";
const TURNS = 40;

function eventsFrom(start) {
  const events = [];
  for (let [battle, turns] = [start, 0]; turns < TURNS && !battle.outcome; turns++) {
    const turn = takeTurn({ battle, books: BOOKS }, inStance());
    events.push(...turn.entry);
    ({ battle } = turn);
  }
  return events;
}

const shown = (events) =>
  events.filter(({ was, changes }) => was !== "changed" && (was !== "ruled" || "active" in changes));

test.each(readdirSync(READY))("a condensed entry of %s leads to the same battle, log and report", (name) => {
  const start = open(readFileSync(`${READY}/${name}`, "utf8")).timeline.battle;
  const events = eventsFrom(start);
  const entry = condensed(events);
  expect(entry.length).toBeLessThan(events.length);
  expect(applyAll(start, entry)).toEqual(applyAll(start, events));
  expect(shown(entry)).toEqual(shown(events));
  expect(afterAction(timelineFrom(start, [entry]))).toEqual(afterAction(timelineFrom(start, [events])));
});
