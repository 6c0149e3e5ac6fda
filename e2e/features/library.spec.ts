import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { terrainAt } from "../../src/board/terrain/ground.ts";
import { embedImages, pictureId } from "../../src/formats/embedded-images.ts";
import { saveText } from "../../src/formats/save/save-file.ts";
import { open } from "../../tests/helpers/files.ts";
import { FLEET } from "../../tests/helpers/homebrew-ships.ts";
import { png } from "../../tests/helpers/png.ts";
import { give } from "../../tests/helpers/saves.ts";
import { DUEL, Gm, test } from "../helpers/gm.ts";
import { staticHost } from "../helpers/static-host.js";

const [SEA, SAND] = [
  [40, 90, 200],
  [220, 200, 140],
];
const BAY = png(600, 400, [SEA, SAND], (y) => new Uint8Array(600).fill(Number(y >= 300)));
const PICTURE = readFileSync("assets/installed/icon-512.png");
const backdrop = { picture: pictureId(PICTURE), x: 0, y: -10, width: 50, height: 50 };
const ON_A_MAP = embedImages(
  saveText(give(open(DUEL).timeline, { do: "chart", changes: { backdrop } })),
  new Map([[backdrop.picture, PICTURE]]),
).text;

const names = (gm) => gm.page.locator(".stored b");
const card = (gm, name) => gm.page.getByRole("group", { name, exact: true });
const act = (gm, name, action) => card(gm, name).getByRole("button", { name: action }).click();

async function openOnAMap(gm) {
  await gm.pickFile(ON_A_MAP);
  await expect(gm.page).toHaveTitle(/Duel/);
  await gm.settled();
}

/** Opens the gallery, and waits until the data folder has everything. */
async function copied(gm) {
  if (!(await gm.page.locator(".gallery").isVisible())) await gm.button("Battles").click();
  await expect(gm.page.getByText("Also kept as files")).toBeVisible();
}

async function wipe(page, address) {
  await page.evaluate(() => sessionStorage.clear());
  const session = await page.context().newCDPSession(page);
  await page.goto("about:blank");
  await session.send("Storage.clearDataForOrigin", { origin: new URL(address).origin, storageTypes: "all" });
  await page.goto(address);
}

async function keepADesign(gm) {
  await gm.page.locator(".gallery").getByRole("button", { name: "Shipyard" }).click();
  await gm.page
    .getByRole("dialog")
    .getByRole("button", { name: /^Sloop/ })
    .first()
    .click();
  await gm.page.getByRole("dialog").getByRole("textbox", { name: "Name" }).fill("Petrel");
  await gm.button("Close").click();
}

async function hasMapAndDesign(gm) {
  expect([...open(await gm.downloaded("Export this battle")).pictures.keys()]).toEqual([backdrop.picture]);
  await gm.button("Shipyard").click();
  await expect(gm.page.getByRole("dialog")).toContainText("Petrel");
}

test("a battle is built on an imported map, and a wiped browser gets all of it back", async ({ gm, page, served }) => {
  await gm.pickFile(JSON.stringify(FLEET), "fens.json");
  await page
    .getByRole("dialog", { name: /imported/ })
    .getByRole("button", { name: "Heron" })
    .click();
  await gm.button("Close").click();
  await gm.pickFile(BAY, "Bay 60x40.png");
  await gm.button("Next: mark the water").click();
  await page.locator(".viewer canvas").click();
  await gm.button("Use this map").click();
  await gm.button("Touch up").click();
  await gm.button("Reef").click();
  await gm.clickAt({ x: 50.5, y: 5.5 });
  await gm.button("Units").click();
  const editor = page.getByRole("region", { name: "Editor" });
  for (const [name, y] of [
    ["Heron", 8],
    ["Karve", 20],
  ] as const) {
    await editor.getByLabel("Search").fill(name);
    await editor.getByRole("button", { name: new RegExp(`^${name}`) }).click();
    await gm.clickAt({ x: 20, y });
  }
  await gm.button("Play").click();
  await gm.button("Roll initiative").click();
  await gm.button(/^Begin/).click();
  await gm.press("e");
  const before = await gm.timeline();
  const { chart, units, phase } = before.battle;
  expect([phase, ...units.map(({ design }) => design.name).sort()]).toEqual(["fighting", "Heron", "Karve"]);
  expect([5.5, 15.5, 35.5].map((y) => terrainAt(chart, { x: 50.5, y }))).toEqual(["reef", "water", "land"]);
  await copied(gm);
  expect(readFileSync(join(served.data, "pictures", `${pictureId(BAY)}.png`)).equals(BAY)).toBe(true);

  await wipe(page, served.address);
  expect(await gm.timeline()).toEqual(before);
  await copied(gm);
  await gm.press("Escape");
  expect([...open(await gm.downloaded("Export this battle")).pictures.keys()]).toEqual([pictureId(BAY)]);
  await gm.button("Shipyard").click();
  await expect(page.getByRole("navigation", { name: "Vehicles" })).toContainText("Heron");
});

test("on a static host, one click backs up everything, and opening the file restores it", async ({ page }) => {
  const { address, stop } = await staticHost();
  const gm = new Gm(page);
  await page.addInitScript(() => (navigator.storage.persist = async () => ((window as any).asked = true)));
  await page.goto(address);
  await expect(page.locator(".gallery")).toBeVisible();
  await openOnAMap(gm);
  await gm.press("ArrowUp", "Enter", "b");
  await keepADesign(gm);
  expect(await page.evaluate("window.asked")).toBe(true);
  const before = await gm.timeline();
  await gm.button("Battles").click();
  const backup = await gm.downloaded("Back up everything");
  await wipe(page, address);
  await expect(page.locator(".gallery")).toBeVisible();
  for (const told of ["Restored 1 battle and 1 design.", "nothing that is not here already"]) {
    await gm.pickFile(`\uFEFF${backup}`, "backup.jsonl");
    await expect(page.getByRole("alert")).toContainText(told);
  }
  await names(gm).click();
  expect(await gm.timeline()).toEqual(before);
  await hasMapAndDesign(gm);
  stop();
});

test("no ready battle shows before the list that would push it down", async ({ gm, page }) => {
  const held = new Promise<() => Promise<void>>(
    (hold) =>
      void page.route("**/assets/*.js", async (route) => {
        const response = await route.fetch();
        const send = () => route.fulfill({ response });
        return (await response.text()).includes("own-battles") ? hold(send) : send();
      }),
  );
  await gm.open(DUEL);
  await gm.press("b");
  const sendTheList = await held;
  await expect(page.locator(".gallery")).toBeVisible();
  await gm.settled();
  expect(await page.locator(".gallery .cards button").count()).toBe(0);
  await sendTheList();
  await expect(names(gm)).toHaveText(["Duel"]);
  await expect(page.locator(".gallery .cards button").first()).toBeVisible();
  await page.unrouteAll({ behavior: "ignoreErrors" });
});

test("battles are renamed, duplicated, taken back, deleted and restored", async ({ gm, page, address }) => {
  await gm.open({ ...DUEL, name: "Only imported" });
  await gm.press("b");
  await gm.openReady("The Teeth");
  await gm.open(DUEL);
  await gm.press("f", "Control+z", "e", "b");
  await expect(names(gm)).toHaveText(["Duel", "Only imported"]);
  await expect(page.locator(".stored img")).toHaveCount(2);

  await act(gm, "Only imported", "Rename");
  await page.getByRole("textbox", { name: "Name" }).fill("<b>Prize</b>");
  await page.keyboard.press("Enter");
  await act(gm, "<b>Prize</b>", "Duplicate");
  await expect(names(gm)).toHaveText(["<b>Prize</b> (copy)", "<b>Prize</b>", "Duel"]);
  const { violations } = await new AxeBuilder({ page }).include(".own-battles").analyze();
  expect(violations.map(({ id }) => id)).toEqual([]);

  await act(gm, "Duel", "Earlier versions");
  await page.locator(".versions li", { hasText: "Played over" }).getByRole("button").click();
  await expect(gm.log).toContainText("Tern fires");

  await gm.press("b");
  await act(gm, "Duel", "Delete");
  await act(gm, "<b>Prize</b>", "Delete");
  await expect(names(gm)).toHaveText(["<b>Prize</b> (copy)"]);
  await gm.button("Bin (2)").click();
  await gm.button("Restore Duel").click();
  await expect(gm.button("Bin (1)")).toBeVisible();
  await gm.button("Empty the bin").click();
  await expect(gm.button(/^Bin/)).toBeHidden();
  await copied(gm);
  await wipe(page, address);
  await expect(gm.log).toContainText("Tern fires");
  await copied(gm);
  await expect(names(gm)).toHaveText(["Duel", "<b>Prize</b> (copy)"]);
  await expect(gm.button(/^Bin/)).toBeHidden();
});

test("a battle that one browser deletes while another plays on is kept both ways", async ({ gm, browser, address }) => {
  await gm.open(DUEL);
  await copied(gm);
  const other = new Gm(await browser.newPage());
  await other.page.goto(address);
  await other.settled();
  await act(gm, "Duel", "Delete");
  await expect(gm.button("Bin (1)")).toBeVisible();
  await copied(gm);
  await other.press("f");
  await expect(other.page.getByRole("alert")).toContainText("Both are kept");
  await other.press("e");
  await copied(other);
  await gm.page.reload();
  await expect(gm.log).toContainText("Tern fires");
  for (const each of [gm, other]) {
    await copied(each);
    await expect(names(each)).toHaveText(["Duel"]);
    await expect(each.button("Bin (1)")).toBeVisible();
  }
  await other.page.close();
});

test("a cut-off save is mended from the data folder, or else falls back to the one before", async ({
  gm,
  page,
  served,
}) => {
  await gm.open(DUEL);
  await gm.press("ArrowUp", "Enter");
  await gm.press("f");
  await copied(gm);
  const cutOff = async () => {
    await page.evaluate(async () => {
      const result = (request) => new Promise<any>((done) => (request.onsuccess = () => done(request.result)));
      const database = await result(indexedDB.open("weathergage-battles"));
      const last = await result(
        database.transaction("lines", "readwrite").objectStore("lines").openCursor(null, "prev"),
      );
      await result(last.update(last.value.slice(0, -40)));
      await new Promise((done) => (last.source.transaction.oncomplete = done));
    });
    await page.reload();
  };
  await cutOff();
  await expect(gm.log).toContainText("Tern fires");
  await expect(page.getByRole("alert")).toBeHidden();

  const file = join(served.data, "battles", readdirSync(join(served.data, "battles"))[0]);
  writeFileSync(file, readFileSync(file).subarray(0, -40));
  await cutOff();
  await expect(page.getByRole("alert")).toContainText("Save 3 of 3 is damaged, so it opens without it");
  await expect(gm.log).toContainText("Tern accelerates");
  await expect(gm.log).not.toContainText("Tern fires");
});

test("a data folder that cannot be written warns, and catches up when it can", async ({ gm, page, served }) => {
  const battles = join(served.data, "battles");
  writeFileSync(battles, "In the way");
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("The data folder could not be written");
  await gm.open(DUEL);
  await gm.press("f");
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("The data folder could not be written");
  rmSync(battles);
  await expect(page.getByRole("alert")).toBeHidden();
  await copied(gm);
  expect(open(readFileSync(join(battles, readdirSync(battles)[0]), "utf8")).timeline).toEqual(await gm.timeline());
});
