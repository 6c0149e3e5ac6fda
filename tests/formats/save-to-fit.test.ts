import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { computerCaptain, playTurnWithSeededDice } from "../../src/ai/play-turn.ts";
import { record, seek } from "../../src/battle/timeline.ts";
import { battleReport } from "../../src/features/report/battle-report.ts";
import { saveText } from "../../src/formats/save/save-file.ts";
import { saveTrimmedToFit } from "../../src/formats/save/trim-to-fit.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { open } from "../helpers/files.ts";

function fought() {
  let { timeline } = open(readFileSync("assets/battles/13-corsair-cay.json", "utf8"));
  while (timeline.battle.round < 6) {
    const { entry, battle } = playTurnWithSeededDice({ battle: timeline.battle, books: BOOKS }, computerCaptain())!;
    timeline = record(timeline, entry, battle);
  }
  return timeline;
}

const whole = fought();
const bytes = Buffer.byteLength(saveText(whole));

test("a battle that fits is saved whole", () => {
  expect(saveTrimmedToFit(whole, bytes)).toMatchObject({ text: saveText(whole), warning: null });
});

test("one that is too long loses its oldest history, and opens at the same position", () => {
  const { text, warning } = saveTrimmedToFit(whole, bytes - 1);
  const { timeline } = open(text);
  expect(Buffer.byteLength(text)).toBeLessThan(bytes);
  expect(timeline.battle).toEqual(whole.battle);
  expect(warning).toContain("goes back only to round 3");
  expect(battleReport(timeline).damage.map(([round]) => round)).toEqual([3, 4, 5, 6]);
});

test("what could be redone goes first", () => {
  const undone = seek(whole, 5);
  const { text, warning } = saveTrimmedToFit(undone, bytes / 2);
  expect(open(text).timeline).toMatchObject({ start: whole.start, battle: undone.battle, cursor: 5 });
  expect(warning).toContain("nothing to redo");
});
