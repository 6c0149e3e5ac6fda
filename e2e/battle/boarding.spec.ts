import { expect } from "@playwright/test";
import { footprint } from "../../src/grid/hull.ts";
import { centreOf } from "../../src/grid/rect.ts";
import { nextStep } from "../../tests/helpers/simple-captain.ts";
import { accessibilityFaults } from "../helpers/faults.ts";
import { test } from "../helpers/gm.ts";

const CHASE = {
  scale: 60,
  wind: { toward: "east" },
  units: [
    { id: "wolf", name: "Wolf", type: "crewed/drakkar", side: "red", x: 0, y: 0, facing: "east", initiative: 10 },
    { id: "prey", name: "Prey", type: "crewed/karve", side: "blue", x: 4, y: 1, facing: "east", initiative: 5 },
    {
      id: "jarl",
      name: "Jarl",
      type: "creatures/character",
      side: "red",
      aboard: "wolf",
      captain: true,
      initiative: 20,
      hp: 80,
      ac: 18,
      attackBonus: 9,
      attacks: 2,
      melee: "2d6+5",
    },
    {
      id: "master",
      name: "Master",
      type: "creatures/character",
      side: "blue",
      aboard: "prey",
      captain: true,
      initiative: 3,
      hp: 15,
    },
  ],
};

/** Runs the prey down on 60 ft tiles, and grapples it with real dice. */
async function grapple(gm, prey = {}) {
  await gm.open({ ...CHASE, units: CHASE.units.map((unit) => (unit.id === "prey" ? { ...unit, ...prey } : unit)) });
  const order = gm.page.locator(".turn-order li");
  await expect(order).toHaveText([/Wolf/, /Prey/]);
  while (await gm.button("Grapple").isDisabled()) {
    const { x, banked } = await gm.unit("wolf");
    if (await gm.button("Move").isDisabled()) await gm.press("e", "e");
    else await gm.clickAt({ x: x + 2 + (banked.way + 50) / 60, y: 0.5 });
  }
  await gm.button("Type in real dice").click();
  await gm.button("Grapple").click();
  for (const [asked, face] of [
    ["Strength for Wolf", 15],
    ["Strength for Prey", 4],
  ]) {
    await expect(gm.page.getByRole("dialog")).toContainText(asked);
    await gm.page.keyboard.type(`${face}\n`);
  }
  await gm.button("Type in real dice").click();
  await expect(gm.log).toContainText("Wolf grapples Prey.");
}

test("one battle opens at epic scale, closes to 5 ft and is won hand to hand", async ({ gm, page }) => {
  test.slow();
  await grapple(gm);
  await gm.button("Hand to hand").click();
  await expect(page.locator(".turn-order li")).toHaveText([/Wolf/, /Jarl/, /Prey/, /Master/]);
  await gm.press("Control+z");
  expect((await gm.scene()).battle.chart.scale).toBe(60);
  await gm.press("Control+y");

  for (let scene = await gm.scene(); !scene.battle.boarding; scene = await gm.scene()) {
    expect(scene.battle.round).toBeLessThan(15);
    const { mark, target } = nextStep(scene);
    if (mark || target) await gm.clickAt(mark ?? centreOf(footprint(target)));
    else await gm.button("End turn").click();
  }
  await expect(gm.log).toContainText(/crosses to/);
  await expect(page.getByRole("dialog", { name: "Boarding" })).toContainText("Prey surrenders to Wolf");
  await gm.button("Take it as a prize").click();
  await expect(page.getByRole("heading", { name: "Victory for Red" })).toBeVisible();
});

test("a quick boarding is led contest by contest, with typed or rolled totals", async ({ gm, page }) => {
  await grapple(gm, { type: "crewed/skeid" });
  await gm.button("Quick boarding").click();
  expect(await accessibilityFaults(gm.page, ".boarding")).toEqual([]);
  const dialog = page.getByRole("dialog", { name: "Boarding" });
  const [wolf, prey] = ["Wolf", "Prey"].map((name) => dialog.getByRole("group", { name }));
  await expect(prey).toContainText("chooses first");
  await wolf.getByLabel("Check").selectOption("intimidation");
  await wolf.getByLabel("Total").fill("5");
  await prey.getByLabel("Total").fill("12");
  await gm.button("Contest").click();
  await expect(wolf).toContainText(/Intimidation 5 loses \d+ crew/);
  await expect(wolf.getByRole("option", { name: "Intimidation" })).toHaveCount(0);

  await dialog.getByLabel("Losses").selectOption("damage");
  for (const contest of [2, 3]) {
    await expect(dialog).toContainText(`contest ${contest} of 3`);
    await wolf.getByLabel("Total").fill("30");
    await gm.button("Contest").click();
  }
  await expect(dialog).toContainText("Prey surrenders to Wolf");
  await dialog.getByRole("checkbox", { name: /^Move \d+ hirelings? over/ }).check();
  await gm.button("Sink it").click();
  await expect(gm.log).toContainText(/Wolf takes on \d+ hirelings? from Prey/);
  expect((await gm.unit("prey")).conditions).toContain("sunk");
  await expect(page.getByRole("heading", { name: "Victory for Red" })).toBeVisible();
});

test("the scale switches either way from the toolbar, and nothing is lost", async ({ gm }) => {
  await gm.openReady("Over the Rail");
  const places = async () =>
    (await gm.scene()).battle.units.map(({ id, x, y, hp, aboard }) => ({ id, x, y, hp, aboard }));
  const before = await places();
  await gm.button("Epic scale: 60 ft tiles").click();
  await expect(gm.button("Epic scale: 60 ft tiles")).toHaveAttribute("aria-pressed", "true");
  expect(await gm.unit("wolf")).toMatchObject({ length: 2, beam: 1 });
  await gm.button("Epic scale: 60 ft tiles").click();
  expect(await places()).toEqual(before);

  await gm.button("Epic scale: 60 ft tiles").click();
  await gm.clickAt(await gm.middleOf("wolf"), { button: "right" });
  await gm.press("Shift+ArrowDown", "Shift+ArrowDown");
  await gm.button("Epic scale: 60 ft tiles").click();
  const [was, now] = [before, await places()].map((units) => units.find(({ id }) => id === "wolf")!);
  expect(Math.abs(now.y - was.y - 24)).toBeLessThan(12);
  expect((await places()).map(({ hp, aboard }) => [hp, aboard])).toEqual(before.map(({ hp, aboard }) => [hp, aboard]));
});

test("with all hands, hirelings fall to a click on their ship", async ({ gm }) => {
  await grapple(gm);
  await gm.button("All hands").click();
  const crews = async () => (await gm.scene()).battle.units.reduce((sum, { crew }) => sum + crew, 0);
  const before = await crews();
  for (let scene = await gm.scene(); (await crews()) === before; scene = await gm.scene()) {
    expect(scene.battle.round).toBeLessThan(10);
    const { mark, target } = nextStep(scene);
    if (mark || target) await gm.clickAt(mark ?? centreOf(footprint(target)));
    else await gm.button("End turn").click();
  }
  await expect(gm.log).toContainText(/hirelings/);
});
