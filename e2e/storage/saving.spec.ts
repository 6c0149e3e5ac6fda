import { readFileSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { fillStorage } from "../helpers/broken-storage.ts";
import { DUEL, Gm, test } from "../helpers/gm.ts";
import { host } from "../helpers/host.js";
import { staticHost } from "../helpers/static-host.js";

test("a reload resumes the battle with its undo and redo", async ({ gm, page }) => {
  await gm.open(DUEL);
  await gm.press("ArrowUp", "Enter", "f", "e", "Control+z");
  const before = await gm.timeline();
  await page.reload();
  await expect(gm.log).toContainText("Tern fires 4 ballistas");
  await gm.press("Control+y");
  expect((await gm.scene()).battle.active).toBe("skua");
  await gm.press("Control+z", "Control+z", "Control+z");
  await expect(gm.log).not.toContainText("Tern accelerates");
  expect((await gm.timeline()).entries).toEqual(before.entries);
});

test("a fleet that was deleted and autosaved comes back after a reload", async ({ gm, page }) => {
  await gm.open(DUEL);
  await gm.press("n", "Delete", "n", "Delete");
  expect((await gm.scene()).battle.units).toEqual([]);
  await page.reload();
  await gm.settled();
  await gm.press("Control+z", "Control+z");
  expect((await gm.scene()).battle.units).toHaveLength(2);
});

test("an exported battle opens with its history, and the one it replaces is kept", async ({ gm, page }) => {
  await gm.open(DUEL);
  await gm.press("ArrowUp", "Enter", "f");
  const [before, text] = [await gm.timeline(), await gm.downloaded("Export this battle")];
  await gm.press("b");
  await gm.openReady("The Teeth");
  await gm.press("e");
  await gm.pickFile(`\uFEFF${text}`);
  await expect(page).toHaveTitle(/Duel/);
  expect(await gm.timeline()).toEqual(before);
  await gm.press("b");
  await page
    .locator(".stored")
    .getByRole("button", { name: /^The Teeth/ })
    .click();
  await expect(gm.log).toContainText("Swift coasts");
});

test("a damaged or newer file gets a clear message and leaves the battle alone", async ({ gm, page }) => {
  await gm.open(DUEL);
  await gm.press("f");
  const [before, text] = [await gm.timeline(), await gm.downloaded("Export this battle")];
  for (const [file, message] of [
    [text.slice(0, 900), /cut off/],
    [text.replace(/"version":\d+/, '"version":99'), /newer Weathergage/],
    [text.replace('"facing":"east"', '"facing":"up"'), /damaged/],
    ['{ "units": [{ "type": "vehicles/galeon", "x": 0, "y": 0 }] }', /Did you mean "vehicles\/galleon"/],
  ] as const) {
    await gm.pickFile(file);
    await expect(page.getByRole("alert")).toContainText(message);
  }
  await gm.press("Escape");
  expect(await gm.timeline()).toEqual(before);
});

test("two tabs do not overwrite each other", async ({ gm, page, context, address }) => {
  await gm.open(DUEL);
  await gm.press("ArrowUp", "Enter");
  const other = new Gm(await context.newPage());
  await other.page.goto(address);
  await other.settled();
  await other.press("f");
  await page.bringToFront();
  await gm.press("e");
  await expect(page.getByRole("alert")).toContainText("Both are kept");
  for (const each of [gm, other]) await each.page.reload();
  await expect(other.log).toContainText("Tern fires");
  await expect(page.getByRole("region", { name: "Helm" })).toContainText("Skua");
  await expect(gm.log).not.toContainText("Tern fires");
});

test("with full storage, saves go to the data folder, and the GM hears if that fails too", async ({
  gm,
  page,
  served,
}) => {
  const keptInFolder = async () => {
    await gm.press("b");
    await expect(page.getByText("storage is full. Kept as files")).toBeVisible();
    await expect(page.locator(".stored b")).toHaveText(["Duel"]);
    await gm.press("Escape");
  };
  await gm.open(DUEL);
  await page.evaluate(fillStorage);
  await page.addInitScript(fillStorage);
  await gm.press("f");
  await expect(page.getByRole("alert")).toContainText("in the data folder alone");
  await keptInFolder();
  await page.reload();
  await expect(gm.log).toContainText("Tern fires");
  await gm.press("e");
  await keptInFolder();

  const roomy = new Gm(await page.context().newPage());
  await roomy.page.goto(served.address);
  await expect(roomy.page.getByRole("region", { name: "Helm" })).toContainText("Skua");
  expect((await roomy.scene()).battle.active).toBe("skua");
  await roomy.page.close();

  await page.route("**/data/**", (route) => route.abort());
  await gm.press("e");
  await expect(page.getByRole("alert")).toContainText("Nothing is being saved");
  expect(await page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true })))).toBe(false);
});

test("a ready battle that fills the storage with its first move is resumed from the data folder", async ({
  gm,
  page,
}) => {
  await gm.openReady("The Teeth");
  await page.evaluate(fillStorage);
  await gm.press("e", "b");
  await expect(page.getByText("storage is full. Kept as files")).toBeVisible();
  await page.reload();
  await expect(gm.log).toContainText("Swift coasts");
});

test("on a static host, full storage warns, keeps the last good save, and catches up", async ({ page }) => {
  const [gm, { address, stop }] = [new Gm(page), await staticHost()];
  await page.goto(address);
  await expect(page.locator(".gallery")).toBeVisible();
  await gm.open(DUEL);
  await gm.press("ArrowUp", "Enter");
  await page.evaluate(fillStorage);
  await page.keyboard.press("f");
  await expect(page.getByRole("alert")).toContainText("storage is full. The last good save is kept");
  await page.reload();
  await expect(gm.log).toContainText("Tern accelerates");
  expect((await gm.timeline()).entries).toHaveLength(3);

  await page.evaluate(fillStorage);
  await page.keyboard.press("f");
  await expect(page.getByRole("alert")).toBeVisible();
  await page.evaluate("makeRoom(), 0");
  await gm.press("e");
  expect((await gm.timeline()).entries).toHaveLength(5);
  await expect(page.getByRole("alert")).toBeHidden();

  const playOnUnsaved = async () => {
    await page.evaluate(fillStorage);
    await page.keyboard.press("e");
    await expect(page.locator(".hud")).toHaveAttribute("data-saving", "failed");
    await page.keyboard.press("b");
  };
  await playOnUnsaved();
  expect(JSON.parse(await gm.downloaded("Start from an empty sea")).entries).toHaveLength(6);
  await expect(page.getByRole("alert")).toContainText(/downloaded as a file.*would not save/);

  await page.evaluate("makeRoom(), 0");
  await page.keyboard.press("b");
  await page.locator(".stored b").click();
  await expect(page.locator(".gallery")).toBeHidden();
  await gm.settled();
  await playOnUnsaved();
  await page.evaluate("makeRoom(), 0");
  await gm.button("Delete").click();
  await gm.openEmptySea();
  await expect(page.getByRole("alert")).toBeHidden();
  stop();
});

/** Keeps the store busy, so that every save waits. */
async function stall() {
  const opening = indexedDB.open("weathergage-battles");
  await new Promise((opened) => opening.addEventListener("success", opened));
  const heads = opening.result.transaction("heads", "readwrite").objectStore("heads");
  const again = () => (window as any).released || heads.count().addEventListener("success", again);
  again();
}

test("a battle whose save fails after the GM has left it is downloaded", async ({ page }) => {
  const [gm, { address, stop }] = [new Gm(page), await staticHost()];
  await page.goto(address);
  await expect(page.locator(".gallery")).toBeVisible();
  await gm.open(DUEL);
  await page.evaluate(stall);
  await page.keyboard.press("f");
  await expect(gm.log).toContainText("Tern fires");
  await page.keyboard.press("b");
  await gm.button("Start from an empty sea").click();
  await expect(page).not.toHaveTitle(/Duel/);
  await page.evaluate(fillStorage);
  const [download] = await Promise.all([page.waitForEvent("download"), page.evaluate("released = true")]);
  expect(download.suggestedFilename()).toBe("Duel.weathergage.json");
  expect(readFileSync(await download.path(), "utf8")).toContain("Tern fires");
  await expect(page.getByRole("alert")).toContainText("downloaded as a file");
  stop();
});

test("the command opens its file once, and a reload then resumes", async ({ page }, info) => {
  writeFileSync(info.outputPath("duel.json"), JSON.stringify(DUEL));
  const { address, stop } = await host([info.outputPath("duel.json")]);
  try {
    const gm = new Gm(page);
    await page.goto(address);
    await gm.settled();
    await gm.press("e");
    await page.reload();
    await expect(gm.log).toContainText("Tern coasts 30 ft");
  } finally {
    stop();
  }
});
