import { expect } from "@playwright/test";
import { DUEL, test } from "../helpers/gm.ts";
import { openDisplay } from "../helpers/players.ts";

const [TERN, SKUA] = DUEL.units;
const duelOf = (first, second) => ({
  ...DUEL,
  secrets: { players: ["blue"], exactHitPoints: true },
  units: [
    { ...TERN, name: first },
    { ...SKUA, name: second },
  ],
  script: [{ do: "fire", at: "skua", dice: { d20: 15 } }],
});

/** Every text in the page in which two neighbours on a line, not both of one right-to-left word or name, are shown swapped. */
function garbled() {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const found = new Set();
  while (texts.nextNode()) {
    const node = texts.currentNode as Text;
    if (node.parentElement!.closest("[dir=auto]")) continue;
    const boxes = Array.from(node.data.matchAll(/[\p{sc=Hebrew}\p{sc=Arabic}]+|\w/gu), ({ 0: piece, index }) => {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + piece.length);
      return range.getBoundingClientRect();
    });
    if (boxes.some((box, place) => place > 0 && Math.abs(box.y - boxes[place - 1].y) < 8 && box.x < boxes[place - 1].x))
      found.add(node.data);
  }
  return [...found];
}

for (const [kind, names] of Object.entries({
  "right-to-left names": ["דרור", "السفينة"],
  "names with U+202E": ["Tern\u202E", "Skua\u202E"],
}))
  test(`${kind} leave the log, the panels and the map's labels in order`, async ({ gm, page }) => {
    const painted = await page.evaluateHandle(() => {
      const texts: string[] = [];
      const brush = CanvasRenderingContext2D.prototype;
      brush.fillText = new Proxy(Reflect.get(brush, "fillText"), {
        apply: (fill, self, given) => texts.push(given[0]) && Reflect.apply(fill, self, given),
      });
      return texts;
    });
    await gm.open({ ...duelOf(names[0], names[1]), brief: "הספינה Tern יוצאת, עם 30 מלחים, לים." });
    await gm.log.getByText(/fires/).click();
    await expect(gm.log).toContainText(/\d+ damage/);
    expect(await page.evaluate(garbled)).toEqual([]);
    const tv = await openDisplay(gm);
    await expect(tv.log).toContainText("fires");
    expect(await tv.page.evaluate(garbled)).toEqual([]);
    await expect(page.locator(".briefing p").first()).toHaveCSS("direction", "rtl");

    const labels = (await painted.jsonValue()).filter((text) => /Skua|السفينة/.test(text));
    expect(new Set(labels)).toEqual(new Set([kind.includes("202E") ? "Skua" : "\u2067السفينة\u2069"]));
  });
