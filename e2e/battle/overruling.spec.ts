import { expect } from "@playwright/test";
import { DUEL, test } from "../helpers/gm.ts";

test("a battle is built on an empty sea, through set-up and initiative", async ({ gm, page }) => {
  await gm.button("Start from an empty sea").click();
  for (const [name, y] of [
    [/^Frigate 80/, -20],
    [/^Galley 130 × 25/, 0],
  ] as const) {
    await gm.button("Add a ship").click();
    await page.getByRole("dialog").getByRole("button", { name }).click();
    await gm.clickAt({ x: 0, y });
  }
  await gm.button("Roll initiative").click();
  await gm.button("Begin the battle").click();
  const { battle } = await gm.scene();
  expect(battle).toMatchObject({ phase: "fighting", round: 1 });
  expect(battle.units.map(({ name, side }) => `${side} ${name}`).sort()).toEqual(["blue Galley 1", "red Frigate 1"]);
});

test("the GM drags, turns and removes a ship out of its turn, and undoes it all", async ({ gm }) => {
  await gm.open(DUEL);
  const before = await gm.unit("skua");
  const from = await gm.middleOf("skua");
  await gm.drag(from, { x: from.x + 7, y: from.y - 3 });
  expect(await gm.unit("skua")).toMatchObject({ x: 27, y: -3 });
  await gm.press("r");
  expect(await gm.unit("skua")).toMatchObject({ facing: "south" });
  await gm.press("Delete");
  expect(await gm.unit("skua")).toBeUndefined();
  await gm.press("Control+z", "Control+z", "Control+z");
  expect(await gm.unit("skua")).toEqual(before);
});

test("the sheet deals damage, heals and edits", async ({ gm, page }) => {
  await gm.open(DUEL);
  await gm.clickAt(await gm.middleOf("skua"), { button: "right" });
  const pages = page.getByRole("group", { name: "Pages of the sheet" });
  await pages.getByRole("button", { name: "Damage" }).click();
  await page.getByLabel("Amount or dice").fill("100");
  await page.keyboard.press("Enter");
  await page.getByLabel("Amount or dice").fill("30");
  await gm.button("Heal").click();
  await pages.getByRole("button", { name: "Edit" }).click();
  await page.getByLabel("Name", { exact: true }).fill("<b>Skua</b> & Co");
  await page.keyboard.press("Enter");
  expect(await gm.unit("skua")).toMatchObject({ hp: 1430, name: "<b>Skua</b> & Co" });
  await expect(page.locator(".turn-order")).toContainText("<b>Skua</b> & Co");

  await page.getByLabel("Speed", { exact: true }).fill("fast");
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("Speed", { exact: true })).toHaveAccessibleDescription(/a multiple of 5 from 0 to/);
  await page.keyboard.press("Escape");
  await expect(page.getByLabel("Speed", { exact: true })).toHaveValue("20");
});

test("the wind, the order and the settings change in mid-turn", async ({ gm, page }) => {
  await gm.open(DUEL);
  await page.getByRole("combobox", { name: "Wind" }).selectOption("west");
  await expect(page.getByRole("img", { name: /east 15 ft.*west 60 ft/ })).toBeVisible();
  const names = page.locator(".turn-order li");
  await names.last().dragTo(names.first());
  await expect(names).toHaveText([/Skua/, /Tern/]);
  await gm.button("Settings").click();
  await page.getByLabel("Pace").selectOption("half");
  await gm.press("Escape");
  expect((await gm.scene()).battle).toMatchObject({ wind: "west", active: "tern", units: [{ hp: 750 }, { hp: 750 }] });
});

test("the sea pans and zooms by mouse and by key", async ({ gm, page }) => {
  await gm.open(DUEL);
  await gm.press("0");
  const start = await gm.viewport();
  await gm.drag({ x: 36, y: 12 }, { x: 31, y: 12 });
  expect((await gm.viewport()).x).toBeCloseTo(start.x - 5 * start.k, -0.5);
  await page.mouse.wheel(0, 400);
  await expect.poll(async () => (await gm.viewport()).k).toBeLessThan(start.k);
  await gm.press("0");
  expect((await gm.viewport()).k).toBeCloseTo(start.k);
  await gm.press("+");
  expect((await gm.viewport()).k).toBeGreaterThan(start.k);
});
