import { expect } from "@playwright/test";
import { DUEL, test } from "../helpers/gm.ts";

const caravel = (id, x, y, more = {}) => ({ ...DUEL.units[1], id, name: id, x, y, ...more });
const LINES = {
  wind: { toward: "east" },
  units: [
    ...[0, 1, 2].map((place) => caravel(`blue${place}`, -20 * place, 0, { side: "blue", initiative: 20 - place })),
    caravel("red", 0, 40, { initiative: 1 }),
  ],
};

async function untilTurnOf(gm, id, round) {
  await expect.poll(async () => (await gm.scene()).battle).toMatchObject({ active: id, round });
}

test("a side is handed to the computer, undo pauses it, and it is taken back", async ({ gm }) => {
  await gm.open(DUEL);
  await gm.button("Hand Red to the computer").click();
  await gm.press("e");
  await untilTurnOf(gm, "tern", 2);
  await expect(gm.log).toContainText("Skua fires");
  await gm.press("Control+z");
  await expect(gm.prompt).toContainText("The computer is paused");
  await gm.press(" ");
  await untilTurnOf(gm, "tern", 2);
  await gm.button("Take Red back").click();
  await gm.press("e");
  await untilTurnOf(gm, "skua", 2);
});

test("a suggested order is previewed, and given only when it is accepted", async ({ gm }) => {
  await gm.open(DUEL);
  const { cursor } = await gm.timeline();
  await gm.button("Suggest an order").click();
  await expect(gm.prompt.getByRole("heading")).toBeVisible();
  expect((await gm.timeline()).cursor).toBe(cursor);
  await gm.press("Enter");
  expect((await gm.timeline()).cursor).toBe(cursor + 1);
});

test("a box makes a squadron, which turns together in one step", async ({ gm, page }) => {
  await gm.open(LINES);
  await gm.press("0");
  await page.keyboard.down("Shift");
  await gm.drag({ x: -42, y: -3 }, { x: 14, y: 8 });
  await page.keyboard.up("Shift");
  const group = page.getByRole("region", { name: "Group" });
  await expect(group).toContainText("3 units");
  await group.getByLabel("Squadron").fill("Van");
  await gm.press("Enter");
  await expect(page.locator(".turn-order li")).toHaveText([/Van \(3\)/, /red/]);
  await gm.button("Turn together to port").click();
  await untilTurnOf(gm, "red", 1);
  const facings = async () => (await gm.scene()).battle.units.map(({ facing }) => facing);
  expect(await facings()).toEqual(["north", "north", "north", "east"]);
  await gm.press("Control+z");
  expect(await facings()).toEqual(["east", "east", "east", "east"]);
});

test("a squadron's target must be an enemy, and its shots take real dice", async ({ gm, page }) => {
  const units = LINES.units.map((unit) =>
    unit.id === "red" ? { ...unit, x: -20, y: 20 } : { ...unit, squadron: "Van" },
  );
  await gm.open({ ...LINES, units });
  await gm.press("0");
  await gm.button("Type in real dice").click();
  await gm.button("Target…").click();
  await gm.clickAt(await gm.middleOf("blue1"));
  await expect(gm.prompt).toContainText("blue1 is a friend. Pick an enemy.");
  await gm.clickAt(await gm.middleOf("red"));
  const dialog = page.getByRole("dialog");
  for (const asked of ["blue0: Ballista 1 at red", "blue0: Ballista 2 at red"]) {
    await expect(dialog).toContainText(asked);
    await page.keyboard.type("1\n");
  }
  await dialog.getByRole("button", { name: /rest/ }).click();
  await untilTurnOf(gm, "red", 1);
  await expect(gm.log).toContainText(/3 turns: \d+ shots/);
});

test("a side that is taken back and handed over again keeps its stances", async ({ gm }) => {
  await gm.open({ ...DUEL, units: [DUEL.units[0], { ...DUEL.units[1], stance: "range" }] });
  await gm.button("Take Red back").click();
  await gm.button("Hand Red to the computer").click();
  await expect(gm.log).toContainText("The computer takes Skua, to keep at range.");
});

test("an order is suggested for a ship whose enemy is far beyond a reef", async ({ gm }) => {
  const terrain = [{ kind: "reef", x: 40_000, y: -30, width: 6, height: 60 }];
  await gm.open({ ...DUEL, terrain, units: [DUEL.units[0], { ...DUEL.units[1], x: 90_000, y: 0 }] });
  await gm.press("h");
  await expect(gm.prompt.getByRole("heading")).toBeVisible();
});

test("a stance takes its point from a click on the map", async ({ gm, page }) => {
  await gm.open(DUEL);
  await page.getByLabel("Commanded by").selectOption("go to a point…");
  await gm.clickAt({ x: 40, y: 30 });
  expect((await gm.unit("tern")).stance).toMatchObject({ kind: "go", to: { x: expect.closeTo(200, -1) } });
});

test("two fleets are placed in two steps, and advance until contact", async ({ gm, page }) => {
  await gm.openEmptySea();
  for (const y of [0, 200]) {
    await gm.press("i");
    await page.getByLabel("How many").fill("4");
    await gm.button(/^Caravel 60/).click();
    await gm.clickAt({ x: 0, y });
  }
  await gm.press("e", "e");
  await expect(page.getByRole("group", { name: "Sides" })).toContainText(/Blue4\/4.*Red4\/4/);
  await gm.button("Advance until contact").click();
  await expect(gm.log).toContainText(/\d+ turns: manoeuvres only/);
  expect((await gm.scene()).battle.round).toBeGreaterThan(2);
});

test("a replay scrubs without changing the battle, and a branch is a battle of its own", async ({ gm, page }) => {
  await gm.open(DUEL);
  await gm.press("e", "e", "e", "e");
  const { cursor } = await gm.timeline();
  await gm.button("Replay").click();
  await page.getByRole("slider", { name: "Moment" }).press("Home");
  await expect(page.locator(".round")).toHaveText("Set-up");
  for (let step = 0; step < 4; step++) await gm.button("One step on").click();
  await expect(page.locator(".round")).toHaveText("Round 2");
  expect((await gm.timeline()).cursor).toBe(cursor);
  await gm.button("Branch").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Duel, from round 2");
  await gm.settled();
  await gm.button("Battles").click();
  await expect(page.locator(".stored li")).toHaveText([/Duel, from round 2/, /Duel Round 3/]);
});

for (const name of ["Cape Sorrow", "Corsair Cay"])
  test(`${name} is played to its end`, async ({ gm, page }) => {
    test.slow();
    await gm.openReady(name);
    const [victory, end] = [page.locator(".victory"), gm.button("End turn")];
    await gm.press(" ");
    for (await end.or(victory).waitFor(); !(await victory.isVisible()); await end.or(victory).waitFor()) {
      const { cursor } = await gm.timeline();
      if (await gm.button("Engage").isVisible()) await gm.button("Engage").click();
      else {
        await gm.press("h");
        await gm.prompt.getByRole("heading").waitFor();
        await gm.press("Enter");
      }
      await expect.poll(async () => (await gm.timeline()).cursor).toBeGreaterThan(cursor);
    }
    await expect(victory).toContainText(/Victory for|Nobody wins/);
  });
