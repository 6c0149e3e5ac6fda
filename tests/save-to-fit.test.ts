import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { record, seek } from "../src/battle/timeline.ts";
import { inStance, takeTurn } from "../src/captains/turns.ts";
import { saveToFit } from "../src/files/save-to-fit.ts";
import { saveText } from "../src/files/save.ts";
import { BOOKS } from "../src/rulebooks/registry.ts";
import { afterAction } from "../src/view/after-action.ts";
import { open } from "./files.ts";

function fought() {
  let { timeline } = open(readFileSync("assets/battles/13-corsair-cay.json", "utf8"));
  while (timeline.battle.round < 6) {
    const { entry, battle } = takeTurn({ battle: timeline.battle, books: BOOKS }, inStance())!;
    timeline = record(timeline, entry, battle);
  }
  return timeline;
}

const whole = fought();
const bytes = Buffer.byteLength(saveText(whole));

test("a battle that fits is saved whole", () => {
  expect(saveToFit(whole, bytes)).toMatchObject({ text: saveText(whole), warning: null });
});

test("one that is too long loses its oldest history, and opens at the same position", () => {
  const { text, warning } = saveToFit(whole, bytes - 1);
  const { timeline } = open(text);
  expect(Buffer.byteLength(text)).toBeLessThan(bytes);
  expect(timeline.battle).toEqual(whole.battle);
  expect(warning).toContain("goes back only to round 3");
  expect(afterAction(timeline).damage.map(([round]) => round)).toEqual([3, 4, 5, 6]);
});

test("what could be redone goes first", () => {
  const undone = seek(whole, 5);
  const { text, warning } = saveToFit(undone, bytes / 2);
  expect(open(text).timeline).toMatchObject({ start: whole.start, battle: undone.battle, cursor: 5 });
  expect(warning).toContain("nothing to redo");
});
