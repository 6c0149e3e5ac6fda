import { expect } from "@playwright/test";
import { firstSave } from "../../src/formats/journal/battle-journal.ts";
import { vehicleSave } from "../../src/formats/journal/design-journal.ts";
import { createLine } from "../../src/formats/journal/journal.ts";
import { DataFolder } from "../../src/host/server/data-folder.ts";
import { open } from "../../tests/helpers/files.ts";
import { ID } from "../../tests/helpers/journals.ts";
import { give } from "../../tests/helpers/saves.ts";
import { accessibilityFaults } from "../helpers/faults.ts";
import { DUEL, Gm, test } from "../helpers/gm.ts";

const summary = (gm) => gm.page.getByRole("dialog", { name: "End the battle" });
const company = (gm) => gm.page.locator("dialog.company");
const card = (gm, name) => company(gm).getByRole("listitem", { name, exact: true });
const named = async (gm, wanted) => (await gm.scene()).battle.units.find(({ name }) => name === wanted);
const hpOf = async (gm) => (await named(gm, "Tern")).hp;
const leave = (gm) => company(gm).getByRole("button", { name: "Close" }).click();

/** Founds a company with Tern, from a duel that goes no further, and gives her hit points. */
async function keepTern(gm, duel = DUEL) {
  await gm.open(duel);
  await gm.button("Edit").click();
  await gm.button("Keep it in the company").click();
  await expect(card(gm, "Tern")).toBeVisible();
  await leave(gm);
  return hpOf(gm);
}

async function prepare(gm) {
  await gm.button("Battles").click();
  await gm.openEmptySea();
  await gm.button("Add your company").click();
  await expect(gm.log).toContainText("Tern's company joins the battle");
}

async function resume(gm, name) {
  if (!(await gm.page.locator(".gallery").isVisible())) await gm.button("Battles").click();
  await gm.page.locator(".stored b").getByText(name, { exact: true }).click();
  await expect(gm.page.locator(".gallery")).toBeHidden();
  await gm.settled();
}

async function damage(gm, amount) {
  await gm.button("Damage").click();
  await gm.page.getByLabel("Amount or dice").fill(String(amount));
  await gm.press("Enter");
}

async function end(gm) {
  await gm.button("End battle").click();
  await gm.button("Accept").dblclick();
  await expect(company(gm)).toContainText("Tern now has");
  await leave(gm);
}

async function openFleet(gm) {
  await gm.button("Company").click();
  await gm.button("Fleet").click();
}

async function expectKept(gm, hp) {
  await openFleet(gm);
  await expect(card(gm, "Tern").getByLabel("HP")).toHaveValue(String(hp));
  await leave(gm);
}

async function repair(gm) {
  await openFleet(gm);
  await card(gm, "Tern").getByRole("button", { name: "Repair fully" }).click();
  await expect(company(gm).locator(".company-latest")).toContainText("repaired");
  await leave(gm);
}

test("a company goes into a fight, comes home with a prize and loot, and has them after a restart", async ({
  gm,
  page,
}) => {
  const ada = { id: "ada", name: "Ada", type: "creatures/character", side: DUEL.units[0].side, aboard: "tern" };
  await keepTern(gm, { ...DUEL, units: [...DUEL.units, { ...ada, office: "bosun", initiative: 1 }] });
  const goods = [{ name: "Nutmeg", quantity: 4, gold: 25 }];
  const shark = { id: "shark", name: "Shark", type: "vehicles/sloop", side: "pirates", x: 0, y: 0, initiative: 99 };
  await gm.open({ name: "Pirates", units: [{ ...shark, loot: { gold: 300, goods } }] });
  await gm.press("i");
  await gm.button("Add Tern's company").dblclick();
  await expect(gm.log).toContainText("Tern's company joins the battle");
  const tern = await named(gm, "Tern");
  expect(await named(gm, "Ada")).toMatchObject({ office: "bosun", aboard: { ship: tern.id } });
  expect((await gm.scene()).battle.units).toHaveLength(3);

  await gm.button("Edit").click();
  await page.getByLabel("Surrendered").check();
  await gm.button("End the battle").click();
  await summary(gm)
    .getByLabel("Tern: Hit points")
    .fill(String(tern.hp - 40));
  await summary(gm).getByLabel("Shark: Prize crew").fill("3");
  await summary(gm).getByLabel("Coins").fill("310 gp");
  expect(await accessibilityFaults(page, "dialog.end-battle")).toEqual([]);
  await gm.button("Accept").click();
  await expect(company(gm)).toContainText("The loot is 310 gp; 4 × Nutmeg.");

  await page.reload();
  await openFleet(gm);
  await expect(gm.button("310 gp")).toBeVisible();
  await expect(card(gm, "Tern").getByLabel("HP")).toHaveValue(String(tern.hp - 40));
  await expect(card(gm, "Tern").getByLabel(/^Hirelings/)).toHaveValue(String(tern.crew - 3));
  await expect(card(gm, "Shark").getByLabel(/^Hirelings/)).toHaveValue("3");
  await company(gm).getByRole("button", { name: "Undo" }).click();
  await expect(gm.button("0 gp")).toBeVisible();
  await expect(card(gm, "Shark")).toBeHidden();
});

test("damage reaches the company when the GM accepts it, and a prepared battle follows", async ({ gm }) => {
  const whole = await keepTern(gm);
  await prepare(gm);
  const brisk = await hpOf(gm);
  const worn = Math.round((brisk * (whole - 120)) / whole);
  await resume(gm, "Duel");
  await damage(gm, 120);
  await expectKept(gm, whole);

  await gm.button("End battle").click();
  await expect(summary(gm).getByLabel("Tern: Hit points")).toHaveValue(String(whole - 120));
  await gm.button("Back to the battle").click();
  await end(gm);

  await resume(gm, "Open sea");
  await expect.poll(() => hpOf(gm)).toBe(worn);
  await gm.button("Roll initiative").click();
  await expectKept(gm, whole - 120);

  await repair(gm);
  await expect.poll(() => hpOf(gm)).toBe(brisk);
  await gm.press("Control+z");
  expect(await hpOf(gm)).toBe(worn);
});

test("a prepared battle that is open in two tabs stays one battle when its ship is repaired", async ({ gm, page }) => {
  await keepTern(gm);
  await damage(gm, 120);
  await end(gm);
  await prepare(gm);
  const worn = await hpOf(gm);
  const other = new Gm(await page.context().newPage());
  await other.page.goto(page.url());
  expect(await hpOf(other)).toBe(worn);

  await repair(gm);
  await expect.poll(() => hpOf(gm)).toBeGreaterThan(worn);
  // Playwright keeps every page in focus, so it never sends this.
  await other.page.evaluate(() => dispatchEvent(new Event("focus")));
  await expect(other.log).toContainText("is brought up to date: Tern");
  await other.press("b");
  await expect(other.page.locator(".stored b")).toHaveText(["Open sea", "Duel"]);
});

test("a duplicate changes nothing, and a second ending takes the place of the first", async ({ gm, page }) => {
  const whole = await keepTern(gm);
  await damage(gm, 100);
  await gm.button("Battles").click();
  await gm.button("Duplicate").click();
  await resume(gm, "Duel (copy)");
  await damage(gm, 9999);
  await expect(gm.button("End the battle")).toBeVisible();
  await expectKept(gm, whole);

  await resume(gm, "Duel");
  await end(gm);
  await page.reload();
  await gm.settled();
  await damage(gm, 50);
  await end(gm);
  await expectKept(gm, whole - 150);

  await gm.button("End battle").click();
  await gm.button("Take it back").click();
  await expect(gm.button("Accept")).toBeVisible();
  await gm.button("Back to the battle").click();
  await expectKept(gm, whole);
});

/** Stores the lines of a vehicle that the shipyard kept, and a battle with a copy of the first. */
async function openOldBattle({ page }, served, saves, orders = []) {
  const lines = [];
  for (const save of saves) lines.push(createLine(lines.at(-1)?.stamp ?? ID, lines.length + 1, save));
  const { unit: kept } = saves[0].body;
  const add = { do: "add", type: kept.design.type, kept, x: 0, y: 0, facing: "east", traits: {} };
  const battle = [add, ...orders].reduce((timeline, order) => give(timeline, order), OLD_SEA);
  const folder = new DataFolder(served.data);
  await folder.append("designs", ID, 0, lines);
  await folder.append("battles", ID, 0, [createLine(ID, 9, firstSave(battle, "kept"))]);
  await page.reload();
}

const OLD_SEA = open({ settings: { hullPoints: "printed" }, units: [] }).timeline;
const WORN = {
  ...open(DUEL).timeline.battle.units[0],
  side: null,
  initiative: null,
  speed: 0,
  hp: 900,
  shipyardId: "first",
};

test("a battle prepared in format 1 finds its vehicle, whose shipyard id a repair had changed", async ({
  gm,
  page,
  served,
}) => {
  await openOldBattle(gm, served, [vehicleSave(WORN), vehicleSave({ ...WORN, hp: 1200, shipyardId: "second" })]);
  await expect(page.getByRole("alert")).toContainText("Brought up to date from the company: Tern.");
  expect(await hpOf(gm)).toBe(1200);
});

test("a battle that the shipyard has had once brings only the rest home to the company", async ({ gm, served }) => {
  const taken = { ...WORN, revision: "r1" };
  const ended = { ...WORN, hp: 800, revision: "r2" };
  const accepted = { battle: [...OLD_SEA.start.rngState, "r1"].join(" "), unit: ended };
  const orders = [
    { do: "roll-initiative" },
    { do: "begin" },
    { do: "edit", unit: "brigantine-1", traits: { hp: 750 } },
  ];
  await openOldBattle(
    gm,
    served,
    [vehicleSave(taken), { ...vehicleSave(ended), body: { unit: ended, accepted } }],
    orders,
  );
  await end(gm);
  await expectKept(gm, 750);
});
