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

const card = (gm) => gm.page.getByRole("article", { name: "Stat block" });
const own = (gm) => gm.page.locator(".vehicle-list section", { hasText: "Your vehicles" }).getByRole("button");
const summary = (gm) => gm.page.getByRole("dialog", { name: "End the battle" });
const hpOf = async (gm) => (await gm.scene()).battle.units.find(({ name }) => name === "Tern").hp;

/** Keeps Tern, from a duel that goes no further, and gives her hit points. */
async function keepTern(gm) {
  await gm.open(DUEL);
  await gm.button("Edit").click();
  await gm.button("Keep it in the shipyard, with its damage").click();
  await expect(own(gm)).toHaveText(["Tern"]);
  await gm.button("Close").click();
  return hpOf(gm);
}

async function prepare(gm) {
  await gm.button("Battles").click();
  await gm.openEmptySea();
  await gm.press("i");
  await gm.page.getByRole("button", { name: /^Tern/ }).click();
  await gm.clickAt({ x: 0, y: 0 });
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

/** As slowly as a hand does it, so that the screen has changed before the second click. */
async function doubleClick({ page }, button, changed) {
  await button.click();
  await changed.waitFor();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

async function end(gm) {
  await gm.button("End battle").click();
  await gm.button("Accept").dblclick();
  await expect(gm.page.getByRole("alert")).toContainText("The shipyard now has what this battle did to Tern");
}

async function expectKept(gm, hp, whole) {
  await gm.page.getByRole("button", { name: "Shipyard" }).last().click();
  await expect(card(gm)).toContainText("Tern");
  if (hp === whole) await expect(card(gm)).not.toContainText("hit points");
  else await expect(card(gm)).toContainText(`${hp} / ${whole} hit points`);
  await gm.button("Close").click();
}

test("damage reaches the shipyard when the GM accepts it, and a prepared battle follows", async ({ gm, page }) => {
  const whole = await keepTern(gm);
  await prepare(gm);
  const brisk = await hpOf(gm);
  const worn = Math.round((brisk * (whole - 120)) / whole);
  await resume(gm, "Duel");
  await damage(gm, 120);
  await expectKept(gm, whole, whole);

  await gm.button("End battle").click();
  await expect(summary(gm).getByRole("region", { name: "Tern" })).toContainText(String(whole - 120));
  expect(await accessibilityFaults(page, "dialog.end-battle")).toEqual([]);
  await gm.button("Back to the battle").click();
  await end(gm);

  await resume(gm, "Open sea");
  await expect.poll(() => hpOf(gm)).toBe(worn);
  await gm.button("Roll initiative").click();
  await expectKept(gm, whole - 120, whole);

  await gm.button("Shipyard").click();
  await gm.button("Repairs and downtime").click();
  await gm.button("Repair fully").click();
  await gm.button("Close").click();
  await expect.poll(() => hpOf(gm)).toBe(brisk);
  await gm.press("Control+z");
  expect(await hpOf(gm)).toBe(worn);
});

test("a prepared battle that is open in two tabs stays one battle when its ship is repaired", async ({ gm, page }) => {
  await keepTern(gm);
  await damage(gm, 120);
  await end(gm);
  await gm.page.keyboard.press("Escape");
  await prepare(gm);
  const worn = await hpOf(gm);
  const other = new Gm(await page.context().newPage());
  await other.page.goto(page.url());
  expect(await hpOf(other)).toBe(worn);

  await gm.button("Shipyard").click();
  await gm.button("Repairs and downtime").click();
  await gm.button("Repair fully").click();
  await gm.button("Close").click();
  await expect.poll(() => hpOf(gm)).toBeGreaterThan(worn);
  // Playwright keeps every page in focus, so it never sends this.
  await other.page.evaluate(() => dispatchEvent(new Event("focus")));
  await expect(other.log).toContainText("Tern is now as the shipyard has it");
  await other.press("b");
  await expect(other.page.locator(".stored b")).toHaveText(["Open sea", "Duel"]);
});

test("a stock ship has its spare hands, whether it is added from the shipyard or copied there", async ({
  gm,
  page,
}) => {
  await gm.openEmptySea();
  await gm.button("Shipyard").click();
  await gm.button("Brigantine").click();
  await gm.button("Add to the battle").click();
  await gm.clickAt({ x: 0, y: 0 });
  expect((await gm.unit("brigantine-1")).state.spareHands).toBe(6);

  await gm.button("Shipyard").click();
  await gm.button("Copy it to your vehicles").click();
  await gm.button("Repairs and downtime").click();
  await expect(page.getByRole("dialog").getByLabel("Spare hands")).toHaveValue("6");
});

test("a duplicate changes nothing, and a second ending takes the place of the first", async ({ gm, page }) => {
  const whole = await keepTern(gm);
  await damage(gm, 100);
  await gm.button("Battles").click();
  await gm.button("Duplicate").click();
  await resume(gm, "Duel (copy)");
  await damage(gm, 9999);
  await expect(gm.button("End the battle")).toBeVisible();
  await expectKept(gm, whole, whole);

  await resume(gm, "Duel");
  await end(gm);
  await page.reload();
  await gm.settled();
  await damage(gm, 50);
  await end(gm);
  await resume(gm, "Duel");
  await expectKept(gm, whole - 150, whole);

  await gm.button("End battle").click();
  await gm.button("Take it back").click();
  await expect(gm.button("Accept")).toBeVisible();
  await gm.button("Back to the battle").click();
  await expectKept(gm, whole, whole);
});

test("a battle prepared in format 1 finds its vehicle, whose shipyard id a repair had changed", async ({
  gm,
  page,
  served,
}) => {
  const [tern] = open(DUEL).timeline.battle.units;
  const worn = { ...tern, side: null, initiative: null, speed: 0, hp: 900, shipyardId: "first" };
  const before = createLine(ID, 1, vehicleSave(worn));
  const repaired = createLine(before.stamp, 2, vehicleSave({ ...worn, hp: 1200, shipyardId: "second" }));
  const sea = open({ settings: { hullPoints: "printed" }, units: [] }).timeline;
  const prepared = give(sea, { do: "add", type: tern.design.type, kept: worn, x: 0, y: 0, facing: "east", traits: {} });
  const folder = new DataFolder(served.data);
  await folder.append("designs", ID, 0, [before, repaired]);
  await folder.append("battles", ID, 0, [createLine(ID, 3, firstSave(prepared, "kept"))]);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("Brought up to date from the shipyard: Tern.");
  expect(await hpOf(gm)).toBe(1200);
});

test("the shipyard's Undo leaves the damage of a battle that came after the edit", async ({ gm, page }) => {
  const whole = await keepTern(gm);
  await gm.button("Shipyard").click();
  await page.getByRole("dialog").getByLabel("Magical").check();
  await gm.button("Close").click();
  await damage(gm, 120);
  await end(gm);
  await page.locator(".gallery").getByRole("button", { name: "Shipyard" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Undo" }).click();
  await expect(page.getByRole("dialog").getByLabel("Magical")).not.toBeChecked();
  await expect(card(gm)).toContainText(`${whole - 120} / ${whole} hit points`);
});

test("a double click deletes one vehicle, which the bin or a backup gives back", async ({ gm, page }) => {
  const shipyard = () => page.locator(".gallery").getByRole("button", { name: "Shipyard" }).click();
  await shipyard();
  for (const name of ["Sloop", "Karve"]) {
    await gm.button(name).click();
    await gm.button("Copy it to your vehicles").click();
  }
  await gm.button("Close").click();
  const backup = await gm.downloaded("Back up everything");
  const deleteSloop = async () => {
    await gm.button("My sloop").click();
    await doubleClick(gm, gm.button("Delete it"), gm.button("Bin (1)"));
    await expect(gm.button("Bin (1)")).toBeVisible();
    await expect(own(gm)).toHaveText(["My karve"]);
  };
  const restoreBackup = async () => {
    await gm.button("Close").click();
    await gm.pickFile(backup, "backup.jsonl");
    await expect(page.getByRole("alert")).toContainText("Restored 1 design.");
    await gm.button("Dismiss").click();
    await shipyard();
    await expect(own(gm)).toHaveText(["My karve", "My sloop"]);
  };
  const bin = page.getByRole("dialog", { name: "Deleted vehicles" });

  await shipyard();
  await deleteSloop();
  await page.reload();
  await shipyard();
  await gm.button("Bin (1)").click();
  await gm.button("Restore My sloop").click();
  await bin.getByRole("button", { name: "Close" }).click();
  await deleteSloop();
  await restoreBackup();

  await deleteSloop();
  await gm.button("Bin (1)").click();
  await gm.button("Empty the bin").click();
  await expect(bin).toContainText("The bin is empty");
  await bin.getByRole("button", { name: "Close" }).click();
  await restoreBackup();
});

test("a double click deletes one battle", async ({ gm, page }) => {
  for (const name of ["First", "Second", "Third", "Fourth"]) await gm.open({ ...DUEL, name });
  await gm.button("Battles").click();
  await expect(page.locator(".stored b")).toHaveCount(4);
  // The first deletion brings up the bin's buttons, which may move the list.
  await gm.button("Delete").last().click();
  await gm.button("Bin (1)").waitFor();
  await doubleClick(gm, gm.button("Delete").nth(1), gm.button("Bin (2)"));
  await gm.button("Duplicate").first().click();
  await expect(page.locator(".stored b")).toHaveText(["Fourth (copy)", "Fourth", "Second"]);
});
