import { expect, test } from "vitest";
import { latestValidTimeline } from "../../src/formats/journal/battle-journal.ts";
import { describeDamage, isRepairedBy, readableLines } from "../../src/formats/journal/damaged-journal.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { battleOf, ship } from "../helpers/battle.ts";
import { ID, journalOf } from "../helpers/journals.ts";
import { timelinesOf } from "../helpers/saves.ts";

const TIMELINES = timelinesOf(
  battleOf({ units: [ship("a", "sloop"), ship("b", "sloop", { y: 30 })] }).timeline,
  Array.from({ length: 10 }, () => ({ do: "end" })),
);
const LINES = journalOf(TIMELINES);
const damagedAt = (place, harm = (text) => text.replace('"at":17', '"at":18')) =>
  ({
    kind: "battles",
    id: ID,
    length: 11,
    texts: LINES.map(({ text }, at) => (at === place ? harm(text) : text)),
  }) as const;

test("a changed digit is told with what it costs", () => {
  expect(describeDamage(damagedAt(3))).toEqual({
    name: "Test",
    words: "Save 4 of 11 is damaged, so it opens without the last 8 saves: at “Round 2”, and not “Round 6”.",
  });
  expect(describeDamage(damagedAt(0)).words).toBe(
    "Save 1 of 11 is damaged, so it does not open. It had got as far as “Round 6”.",
  );
});

test("a file of which nothing can be read goes by its name", () => {
  expect(describeDamage({ kind: "designs", id: ID, texts: [], length: 1 }).name).toBe(`designs/${ID}.jsonl`);
});

test.each([0, 3, 10])("all that follows a changed digit in line %i can be recovered", (place) => {
  expect(latestValidTimeline(readableLines(damagedAt(place)), BOOKS).timeline.battle).toEqual(TIMELINES.at(-1).battle);
});

test.each([
  ["a changed digit", damagedAt(3)],
  ["a cut-off end", damagedAt(10, (text) => text.slice(0, 60))],
  ["a changed stamp", damagedAt(10, (text) => text.replace(/"stamp":"./, '"stamp":"x'))],
  ["a missing end", { ...damagedAt(-1), texts: damagedAt(-1).texts.slice(0, -1) }],
])("%s is mended only by a copy that has the last save", (_, journal) => {
  expect([isRepairedBy(journal, LINES), isRepairedBy(journal, LINES.slice(0, -1))]).toEqual([true, false]);
});
