import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { currentsOf, ridersOf, terrainOf } from "../../src/battle/spatial-queries.ts";
import { cellRect } from "../../src/grid/rect.ts";
import { DUEL, type Gm, test } from "../helpers/gm.ts";

async function stroke(gm: Gm, ...points: [number, number][]) {
  const [first, ...rest] = await Promise.all(points.map(([x, y]) => gm.pixelOf({ x, y })));
  await gm.page.mouse.move(...first);
  await gm.page.mouse.down();
  for (const pixel of rest) await gm.page.mouse.move(...pixel, { steps: 2 });
  await gm.page.mouse.up();
  await gm.settled();
}

/** Red, green and blue at a point of the map. */
async function colourAt(gm: Gm, point) {
  return gm.page.evaluate(
    ([x, y]) => [
      ...document.querySelector<HTMLCanvasElement>("#board")!.getContext("2d")!.getImageData(x, y, 1, 1).data,
    ],
    await gm.pixelOf(point),
  );
}

test("a GM prepares a battle from nothing, exports it, and opens the same", async ({ gm, page }) => {
  const editor = page.getByRole("region", { name: "Editor" });
  await gm.button(/empty sea/).click();
  await gm.button("Edit the map").click();
  await gm.button("Strait").click();
  await gm.settled();
  const viewport = await gm.viewport();

  await gm.button("Paint").click();
  await gm.button("Sand").click();
  await stroke(gm, [-20, -12], [10, -12]);
  await expect.poll(async () => (await colourAt(gm, { x: -5, y: -12 }))[0]).toBeGreaterThan(150);
  await gm.button("Weather").click();
  await gm.button("Draw").click();
  await stroke(gm, [70, -20], [70, 20], [20, 20]);
  await gm.button("Schedule a shift").click();

  await gm.button("Units").click();
  const dragOut = async (name, to) => {
    await editor.getByLabel("Search").fill(name);
    await editor
      .getByRole("button", { name: new RegExp(`^${name}`) })
      .first()
      .hover();
    await page.mouse.down();
    await page.mouse.move(...(await gm.pixelOf(to)), { steps: 3 });
    await page.mouse.up();
  };
  await dragOut("Galleon", { x: -60, y: 5 });
  await gm.button("Blue").click();
  await editor.getByLabel("Hidden").check();
  await dragOut("Frigate", { x: 40, y: 5 });
  expect((await gm.timeline()).entries.at(-1)?.[0]).toMatchObject({
    was: "added",
    unit: { hidden: true, side: "blue" },
  });

  await gm.button("Story").click();
  await editor.getByLabel(/Your notes/).fill("The frigate waits.");
  const asking = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  await (await asking).dismiss();
  await gm.button("Reach").click();
  await stroke(gm, [-99.5, -9.5], [-80.5, 9.5]);
  await editor.getByLabel("Reaches the area with").selectOption("Frigate 1");
  expect((await new AxeBuilder({ page }).include(".editor").analyze()).violations).toEqual([]);
  expect(await gm.viewport()).toEqual(viewport);

  const { battle } = await gm.scene();
  const flowAt = (x, y) => currentsOf(battle.chart).sample(cellRect({ x, y }))[0]?.toward;
  expect([flowAt(70, -8), flowAt(35, 20)]).toEqual(["south", "west"]);
  expect(battle).toMatchObject({
    notes: "The frigate waits.",
    windShifts: { schedule: [{ round: 3, toward: "south" }] },
    goals: [{ text: "Frigate 1 reaches the marked area.", reach: { x: -100, y: -10, width: 20, height: 20 } }],
  });
  const download = page.waitForEvent("download");
  await gm.button("Export").click();
  await gm.pickFile(readFileSync(await (await download).path(), "utf8"));
  await expect(editor).toBeHidden();
  expect({ ...(await gm.timeline()).start, rngState: null }).toEqual({ ...battle, rngState: null });
});

test("in mid-battle, ships are boxed, copied, dragged and removed with their people, a step each", async ({
  gm,
  page,
}) => {
  const hand = { id: "ines", name: "Ines", type: "creatures/character", side: "blue", aboard: "tern", initiative: 1 };
  await gm.open({ ...DUEL, units: [...DUEL.units, hand] });
  await gm.press("m", "0", "-", "-", "-");
  await gm.button("Paint").click();
  const [before, viewport] = [await gm.timeline(), await gm.viewport()];
  await gm.button("Oval").click();
  await stroke(gm, [40, 20], [50, 30]);
  expect(terrainOf((await gm.scene()).battle.chart).sample(cellRect({ x: 45, y: 25 }))).toEqual(["land"]);
  await gm.press("Escape");

  await page.keyboard.down("Shift");
  await stroke(gm, [-5, -5], [30, 22]);
  await page.keyboard.up("Shift");
  await gm.press("Control+c");
  await page.mouse.move(...(await gm.pixelOf({ x: -12, y: 4 })));
  await gm.press("Control+v");
  const pasted = await gm.scene();
  expect(ridersOf(pasted.battle, { id: "tern-2" }).map(({ name }) => name)).toEqual(["Ines 2"]);

  const { x, y } = await gm.middleOf("skua-2");
  await stroke(gm, [x, y], [x, y - 6]);
  for (const { id, y: was } of pasted.battle.units)
    expect((await gm.unit(id)).y).toBe(id.endsWith("-2") ? was - 6 : was);
  await gm.press("Shift+Delete");
  expect((await gm.scene()).battle.units).toHaveLength(3);
  expect(await gm.viewport()).toEqual(viewport);

  await gm.press("Control+z", "Control+z", "Control+z", "Control+z");
  expect((await gm.scene()).battle).toEqual(before.battle);
  await gm.button("Play").click();
  await expect(gm.button(/End turn/)).toBeVisible();
});
