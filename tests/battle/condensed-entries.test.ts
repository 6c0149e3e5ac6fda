import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { computerCaptain, playTurnWithSeededDice } from "../../src/ai/play-turn.ts";
import { applyAll } from "../../src/battle/apply.ts";
import { compactEvents } from "../../src/battle/compact-events.ts";
import { timelineFrom } from "../../src/battle/timeline.ts";
import { battleReport } from "../../src/features/report/battle-report.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { open } from "../helpers/files.ts";

const READY = "assets/battles";
const TURNS = 40;

function eventsFrom(start) {
  const events = [];
  for (let [battle, turns] = [start, 0]; turns < TURNS && !battle.outcome; turns++) {
    const turn = playTurnWithSeededDice({ battle, books: BOOKS }, computerCaptain());
    events.push(...turn.entry);
    ({ battle } = turn);
  }
  return events;
}

const shown = (events) =>
  events.filter(({ was, changes }) => was !== "changed" && (was !== "battle-changed" || "active" in changes));

test.each(readdirSync(READY))("a compacted entry of %s leads to the same battle, log and report", (name) => {
  const start = open(readFileSync(`${READY}/${name}`, "utf8")).timeline.battle;
  const events = eventsFrom(start);
  const entry = compactEvents(events);
  expect(entry.length).toBeLessThan(events.length);
  expect(applyAll(start, entry)).toEqual(applyAll(start, events));
  expect(shown(entry)).toEqual(shown(events));
  expect(battleReport(timelineFrom(start, [entry]))).toEqual(battleReport(timelineFrom(start, [events])));
});
