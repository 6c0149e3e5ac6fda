import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { embedImages, pictureId } from "../../src/formats/embedded-images.ts";
import { png } from "../../tests/helpers/png.ts";
import { DUEL, Gm, test } from "../helpers/gm.ts";
import { staticHost } from "../helpers/static-host.js";

const card = (page) => page.getByRole("article", { name: "Stat block" });
const own = (page) => page.locator(".vehicle-list section", { hasText: "Your designs" }).getByRole("button");

async function build(gm, page) {
  await gm.button("Shipyard").first().click();
  await page.getByRole("searchbox").pressSequentially("trir");
  await gm.button("Trireme").click();
  await page.getByLabel("Name").fill("");
  await page.getByLabel("Name").pressSequentially("Argo <b>");
  await page.getByLabel("Hit points", { exact: true }).fill("640");
  await page.getByRole("searchbox").fill("");
}

test("the shipyard is not fetched until it is opened", async ({ gm, page }) => {
  await gm.openReady("First Broadside");
  const request = page.waitForRequest(/\.js$/);
  await gm.press("v");
  await request;
  await expect(card(page)).toBeVisible();
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual([]);
});

test("a stock design becomes the GM's own as it is typed into, and is there after a reload", async ({ gm, page }) => {
  await build(gm, page);
  await expect(card(page)).toContainText("AC 15, 640 HP");
  await page.getByLabel("Weapon slots").fill("1");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("at most 1");
  await gm.button("Put it back").click();
  await gm.button("Delete it").click();
  await expect(own(page)).toHaveCount(0);
  await page.getByRole("dialog").getByRole("button", { name: "Undo" }).click();
  await expect(own(page)).toHaveText(["Argo <b>"]);
  await expect(page.locator(".shipyard-columns")).toHaveAttribute("data-saved", "true");
  await page.reload();
  await page.locator(".gallery").getByRole("button", { name: "Shipyard" }).click();
  await expect(own(page)).toHaveText(["Argo <b>"]);
  await expect(card(page)).toContainText("640 HP");
});

test("designs export with their pictures to a file, which opens like any other", async ({ gm, page, browser }) => {
  const bytes = png(40, 20, [[255, 0, 255]]);
  const picture = pictureId(bytes);
  const battle = JSON.stringify({ ...DUEL, units: DUEL.units.map((unit) => ({ ...unit, portrait: { picture } })) });
  await gm.open(JSON.parse(embedImages(battle, new Map([[picture, bytes]])).text));
  await gm.button("Edit").click();
  await gm.button("Copy it to the shipyard").click();
  await expect(own(page)).toHaveText(["Tern"]);
  const text = await gm.downloaded("Export all");

  const [friend, { address, stop }] = [new Gm(await browser.newPage()), await staticHost()];
  await friend.page.goto(address);
  await expect(friend.page.locator(".gallery")).toBeVisible();
  await friend.pickFile(text);
  await expect(own(friend.page)).toHaveText(["Tern"]);
  expect(Object.keys(JSON.parse(await friend.downloaded("Export all")).pictures)).toEqual([picture]);
  await friend.button("Add to the battle").click();
  await friend.clickAt({ x: 0, y: 0 });
  expect((await friend.scene()).battle.units).toMatchObject([{ portrait: { picture } }]);
  await friend.page.close();
  stop();
});

test("only the stat block is printed", async ({ gm, page }) => {
  await build(gm, page);
  await page.emulateMedia({ media: "print" });
  await expect(card(page)).toBeVisible();
  await expect(page.locator("button:visible, input:visible, canvas:visible")).toHaveCount(0);
});

test("a vehicle that is copied from a battle has its damage, until the shipyard repairs it", async ({ gm, page }) => {
  await gm.open(DUEL);
  const whole = (await gm.unit("tern")).hp;
  await gm.button("Damage").click();
  await page.getByLabel("Amount or dice").fill("120");
  await gm.press("Enter");
  await gm.button("Edit").click();
  await gm.button("Copy it to the shipyard").click();
  await expect(own(page)).toHaveText(["Tern"]);
  await gm.button("Close").click();

  await gm.button("Battles").click();
  await gm.button("Start from an empty sea").click();
  await gm.press("i");
  await page.getByRole("button", { name: /^Tern/ }).click();
  await gm.clickAt({ x: 0, y: 0 });
  const brisk = 320;
  expect((await gm.scene()).battle.units).toMatchObject([
    { name: "Tern", hp: Math.round((brisk * (whole - 120)) / whole) },
  ]);

  await gm.press("v");
  await expect(card(page)).toContainText(`${whole - 120} / ${whole} hit points`);
  await gm.button("Repairs and downtime").click();
  await page
    .getByText(/repair service/i)
    .first()
    .click();
  await expect(page.locator(".chat code:visible")).toContainText("Tern");
  await gm.button("Apply").click();
  await expect(card(page)).not.toContainText(`${whole - 120} / ${whole}`);
});

test("the keys on the way to a value leave no trace", async ({ gm, page }) => {
  await gm.button("Shipyard").first().click();
  await gm.button("Custom boat").click();
  await page.getByLabel("New module").pressSequentially("Oven\n");
  await expect(page.getByLabel("Add to modules").getByRole("option", { name: /^O/ })).toHaveText(["Oven"]);
  const level = page.getByLabel("Level", { exact: true });
  await level.selectText();
  await level.pressSequentially("99\n");
  await expect(level).toHaveAccessibleDescription(/from 1 to/);
  await level.press("Escape");
  await expect(card(page)).toContainText("Level 3, size 3");
  await expect(own(page)).toHaveText(["My custom boat"]);
});

test("the keys alone choose from a list, and undo the deletion of the last vehicle", async ({ gm, page }) => {
  await gm.button("Shipyard").first().click();
  await gm.button("Seeker").click();
  await page.getByLabel("Add to upgrades").press("ArrowDown");
  await expect(own(page)).toHaveCount(0);
  for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(card(page)).toContainText("Extra seats");
  await gm.button("Delete it").press("Enter");
  await expect(own(page)).toHaveCount(0);
  await page.keyboard.press("Control+z");
  await expect(own(page)).toHaveText(["My seeker"]);
});

test("a tab that is returned to shows what another has built", async ({ gm, page, context }) => {
  await gm.button("Shipyard").first().click();
  await card(page).waitFor();
  const other = await context.newPage();
  await other.goto(page.url());
  await build(new Gm(other), other);
  await expect(async () => {
    // A headless browser keeps every tab focused.
    await page.evaluate(() => dispatchEvent(new Event("focus")));
    await expect(own(page)).toHaveText(["Argo <b>"], { timeout: 500 });
  }).toPass();
});

test("a ship is built from nothing and armed, on an upright tablet", async ({ gm, page }) => {
  await page.setViewportSize({ width: 768, height: 1024 });
  await gm.button("Shipyard").first().click();
  await gm.button("New ship").click();
  await page.getByLabel("Oars", { exact: true }).check();
  await gm.button("Extra weapons").click();
  await gm.button("Cannon").click();
  await page.getByLabel("How many").fill("4");
  await page.keyboard.press("Enter");
  await expect(card(page)).toContainText("4 port. +6 to hit, 300/1200 ft, 8d10 bludgeoning");
  await page.getByLabel("Damage and its type").fill("3d8 soup");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText('"soup" is not one of');
  await expect(card(page).locator("img")).toBeInViewport();
  await gm.button("Take off Cannon").click();
  await expect(card(page)).not.toContainText("Cannon");
});

test("the GM arms a ship in mid-battle, fires chain shot from the new gun and restocks it", async ({ gm, page }) => {
  await gm.open({ ...DUEL, settings: { armament: true } });
  await gm.button("Edit").click();
  await gm.button("Cannon").dblclick();
  await page.getByLabel("Shots for each").fill("1");
  await gm.press("Enter");
  await page.getByLabel("Shot", { exact: true }).selectOption("Chain shot");
  await gm.button("End turn").click();
  await gm.settled();
  await gm.press("e");
  await gm.button(/^Port cannon/).click();
  await gm.button("Fire at Skua's sails").click();
  await expect(gm.log).toContainText("Tern fires 1 cannon with chain shot at Skua's sails");
  await gm.button("Edit").click();
  await gm.button("Restock ammunition").click();
  await expect(gm.log).toContainText("Tern takes on 1 shot of ammunition.");
  expect((await gm.unit("tern")).design.batteries.filter(({ extra }) => extra)).toMatchObject([{ count: 1 }]);
});
