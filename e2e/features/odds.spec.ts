import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { fleetBattle } from "../bench/battles.js";
import { DUEL, test } from "../helpers/gm.ts";

const TABLET = { width: 768, height: 1024 };
const SHORT_DUEL = {
  ...DUEL,
  settings: { hullPoints: "quarter" },
  units: DUEL.units.map((unit) => ({ ...unit, hp: 150 })),
};

async function expectFitForAll(page) {
  for (const size of [page.viewportSize(), TABLET]) {
    await page.setViewportSize(size);
    const { violations } = await new AxeBuilder({ page }).include("dialog").analyze();
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
    expect(await page.getByRole("dialog").evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  }
}

async function saved(gm, button) {
  const download = gm.page.waitForEvent("download");
  await gm.button(button).click();
  return { name: (await download).suggestedFilename(), path: await (await download).path() };
}

test("the odds are those that the command gives for the saved battle, which they leave alone", async ({ gm, page }) => {
  await gm.open(SHORT_DUEL);
  const before = await gm.timeline();
  const { path } = await saved(gm, /^Export/);
  await gm.press("o");
  const dialog = page.getByRole("dialog", { name: "Odds" });
  await expect(dialog.getByRole("status")).toHaveText("Fought 200 times", { timeout: 60_000 });
  const printed = execFileSync(process.execPath, ["dist/host/weathergage.js", "simulate", path], { encoding: "utf8" });
  const [, chance, margin] = /Blue +(\S+) +(± \d+)/.exec(printed)!;
  await expect(dialog.getByRole("listitem").first()).toHaveText(`Blue${chance}${margin}`);
  await expect(dialog).toContainText(/Typically.*/.exec(printed)![0]);
  await expect(dialog.getByRole("img", { name: "chart" })).toBeVisible();
  await expect(dialog.getByRole("row", { name: /^Red/ })).toContainText("of 150");
  await expectFitForAll(page);
  await gm.press("Escape");
  expect((await gm.timeline()).battle).toEqual(before.battle);
});

test("Cancel keeps the runs so far, more can be fought, and closing stops the workers", async ({ gm, page }) => {
  await gm.open(fleetBattle(12));
  await gm.button("Odds").click();
  const runs = async () => Number(await page.locator(".findings").getAttribute("data-runs"));
  await expect.poll(runs).toBeGreaterThan(0);
  await gm.button("Cancel").click();
  await expect.poll(() => page.workers()).toEqual([]);
  const done = await runs();
  await expect(page.getByRole("dialog").getByRole("status")).toContainText(`Stopped after ${done} run`);
  await gm.button("Fight 500 more").click();
  await expect.poll(runs).toBeGreaterThan(done);
  await gm.button("Close").click();
  await expect.poll(() => page.workers()).toEqual([]);
});

test("the odds say why there are none", async ({ gm, page }) => {
  await gm.button("Start from an empty sea").click();
  await gm.button("Odds").click();
  await expect(page.getByRole("dialog")).toContainText("There is nobody to fight.");
});

test("the report tells of a won battle, and exports as a picture and as Markdown", async ({ gm, page }) => {
  const name = "<i>Tern</i> | *1*";
  const script = [
    { do: "coast" },
    { do: "fire", at: "skua", arc: "port", dice: { d20: 19, d10: 10 } },
    { do: "damage", unit: "skua", amount: 5000 },
  ];
  await gm.open({ ...DUEL, units: [{ ...DUEL.units[0], name, x: 14 }, DUEL.units[1]], script });
  await gm.button("Report").click();
  const dialog = page.getByRole("dialog", { name: "After-action report" });
  await expect(dialog).toContainText("Victory for Blue in round 1");
  await expect(dialog.getByRole("row", { name }).getByRole("cell").first()).toHaveText(/^[1-9]/);
  await expect(dialog.getByRole("row", { name: "Skua" })).toContainText("Sunk, round 1");
  const bluePixels = (canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xffff9b4a).length;
  };
  await expect.poll(() => dialog.getByRole("img", { name: "track" }).evaluate(bluePixels)).toBeGreaterThan(50);

  const markdown = await saved(gm, "Save Markdown");
  expect(markdown.name).toBe("Duel report.md");
  expect(readFileSync(markdown.path, "utf8")).toContain(String.raw`| \<i\>Tern\</i\> \| \*1\* | Blue |`);
  const picture = await saved(gm, "Save picture");
  const png = readFileSync(picture.path);
  expect([picture.name, png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["Duel report.png", "PNG", 2800]);
  await expectFitForAll(page);
});

test("in a replay the report stops at the moment shown, and a fleet is paged, sorted and searched", async ({
  gm,
  page,
}) => {
  const { units, ...sea } = fleetBattle(300);
  const fleet = units.map((unit, place) => ({ ...unit, id: `s${place}`, name: `Ship ${place}` }));
  const script = ["s250", "s7"].map((unit) => ({ do: "damage", unit, amount: 9000 }));
  await gm.open({ ...sea, units: fleet, script });
  await gm.button("Replay").click();
  await page.getByRole("slider", { name: "Moment" }).press("End");
  await gm.button("One step back").click();
  await gm.button("Report").click();
  const rows = page.locator(".unit-table tbody:not(.totals) tr");
  await expect(rows).toHaveCount(50);
  await gm.button("Show more (250 left)").click();
  await expect(rows).toHaveCount(100);
  await page.getByRole("dialog").getByRole("button", { name: "Unit" }).click();
  await expect(rows.nth(10)).toContainText("Ship 10");
  await page.getByRole("searchbox").fill("sunk");
  await expect(rows).toHaveText([/^Ship 250/]);
  await expectFitForAll(page);
});
