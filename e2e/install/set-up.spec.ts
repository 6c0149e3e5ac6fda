import { expect } from "@playwright/test";
import { accessibilityFaults } from "../helpers/faults.ts";
import { DUEL, test } from "../helpers/gm.ts";

async function add(gm, name, at) {
  await gm.page.locator(".stage-bar").getByRole("button", { name: "Add a ship" }).click();
  await gm.page.getByRole("dialog").getByRole("button", { name }).first().click();
  await gm.clickAt(at);
}

test("set-up shows the pace, and forecasts the winner and the length", async ({ gm, page }) => {
  await gm.openEmptySea();
  await add(gm, /^Brigantine/, { x: 0, y: -12 });
  await add(gm, /^Brigantine/, { x: 0, y: 8 });
  const [forecast, pace] = [page.getByRole("status", { name: "Forecast" }), page.getByLabel("Pace")];
  const rounds = async () => {
    await expect(forecast).toContainText(/(Too close to call|would win .+), in about \d+ rounds/, { timeout: 90_000 });
    return Number(/about (\d+)/.exec(await forecast.innerText())[1]);
  };
  await expect(pace).toHaveValue("brisk");
  const brisk = await rounds();
  expect(brisk).toBeLessThanOrEqual(10);
  await expect(page.locator(".sheet .hull")).toContainText("(1,500 printed)");
  expect((await gm.unit("brigantine-1")).state.spareHands).toBe(6);
  expect(await accessibilityFaults(page)).toEqual([]);

  await pace.selectOption("printed");
  await expect(page.locator(".sheet .hull")).toHaveText("1500 / 1500 HP");
  expect(await rounds()).toBeGreaterThan(brisk);
  await add(gm, /^Man-of-war/, { x: 0, y: 30 });
  await pace.selectOption("brisk");
  await expect(forecast).toContainText(/would win (nearly always|9 times in 10).*One-sided/, { timeout: 90_000 });
  await gm.button("Details").click();
  await expect(page.getByRole("dialog")).toContainText("Chance to win");
});

test("a save with a part chosen damages that part, and Epic twice is the same turn", async ({ gm, page }) => {
  await gm.open({
    units: [
      { id: "ines", name: "Ines", type: "creatures/character", side: "blue", aboard: "wolf", initiative: 20 },
      { id: "wolf", name: "Wolf", type: "crewed/drakkar", side: "blue", x: 0, y: 0, initiative: 10 },
    ],
  });
  const epic = page.getByRole("button", { name: /epic/i });
  for (const scale of [60, 5]) {
    await epic.click();
    expect((await gm.scene()).battle).toMatchObject({ active: "ines", round: 1, chart: { scale } });
  }
  await page.locator(".turn-order").getByRole("button", { name: /Wolf/ }).click();
  await gm.button("Damage").click();
  await page.getByLabel("Amount or dice").fill("40");
  await page.getByLabel("Part", { exact: true }).selectOption("sails");
  await page.getByRole("button", { name: /^Dex/ }).click();
  await expect(gm.log).toContainText(/takes [24]0 damage to its sails/);
  expect((await gm.unit("wolf")).hp).toBe(400);
});

test("a side with a plural name reads rightly, and a ship with no crew says why it cannot fire", async ({
  gm,
  page,
}) => {
  await gm.open({
    units: [
      { ...DUEL.units[0], crew: 0 },
      { ...DUEL.units[1], side: "pirates" },
    ],
    victory: [{ side: "pirates", survive: 1, text: "They last a round." }],
  });
  await expect(page.getByRole("group", { name: "Targets" })).toHaveText("No crew to fire");
  await page.getByRole("heading", { level: 1 }).click();
  await expect(page.getByLabel("Briefing", { exact: true })).toContainText("Victory for Pirates: They last a round.");
  await gm.press("e");
  await gm.press("e");
  await expect(page.getByRole("heading", { name: "Victory for Pirates" })).toBeVisible();
});
