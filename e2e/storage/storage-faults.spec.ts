import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { embedImages, pictureId } from "../../src/formats/embedded-images.ts";
import { fillStorage, watchConnections } from "../helpers/broken-storage.ts";
import { DUEL, Gm, test } from "../helpers/gm.ts";
import { staticHost } from "../helpers/static-host.js";

const names = (gm) => gm.page.locator(".stored b");
const filesIn = ({ data }) => readdirSync(join(data, "battles")).map((name) => join(data, "battles", name));

async function copied(gm, words = "Also kept as files") {
  await gm.button("Battles").click();
  await expect(gm.page.getByText(words)).toBeVisible();
  await gm.page.keyboard.press("Escape");
}

for (const [line, told] of [
  [2, "Save 2 of 7 is damaged, so it opens without the last 6 saves: at “Round 1”, and not “Round 4”."],
  [1, "Save 1 of 7 is damaged, so it does not open."],
] as const)
  test(`a fresh browser tells of damage in line ${line} of a journal, lists it and recovers it`, async ({
    gm,
    served,
    browser,
  }) => {
    await gm.open(DUEL);
    for (let turn = 0; turn < 6; turn++) await gm.press("e");
    const { units } = (await gm.scene()).battle;
    await copied(gm);
    await gm.page.close();
    const [file] = filesIn(served);
    const texts = readFileSync(file, "utf8").split("\n");
    writeFileSync(file, texts.with(line - 1, texts[line - 1].replace('"at":1', '"at":2')).join("\n"));

    const fresh = new Gm(await browser.newPage());
    await fresh.page.goto(served.address);
    await expect(fresh.page.getByRole("alert")).toContainText(`Duel: ${told}`);
    if (line > 1) await fresh.press("e", "b");
    await expect(fresh.page.getByRole("region", { name: "Damaged saves" })).toContainText(told);
    await fresh.button("Recover").click();
    await names(fresh).getByText("Duel (recovered)").click();
    await expect(fresh.page).toHaveTitle(/recovered/);
    expect((await fresh.scene()).battle.units).toEqual(units);
    await fresh.page.close();
  });

test("with no data folder, a battle whose first save is damaged stays listed", async ({ page }) => {
  const [gm, { address, stop }] = [new Gm(page), await staticHost()];
  await page.goto(address);
  await expect(page.locator(".gallery")).toBeVisible();
  await gm.open(DUEL);
  await gm.press("f");
  await page.evaluate(async () => {
    const result = (request) => new Promise<any>((done) => (request.onsuccess = () => done(request.result)));
    const database = await result(indexedDB.open("weathergage-battles"));
    const first = await result(database.transaction("lines", "readwrite").objectStore("lines").openCursor());
    first.update(first.value.replace('"at":1', '"at":2'));
    await new Promise((done) => (first.source.transaction.oncomplete = done));
  });
  for (const _ of ["found", "remembered"]) {
    await page.reload();
    await expect(page.getByRole("region", { name: "Damaged saves" })).toContainText("Save 1 of 2 is damaged");
  }
  await gm.button("Recover").click();
  await names(gm).click();
  await expect(gm.log).toContainText("Tern fires");
  stop();
});

test("saving goes on after the browser closes its connections, and in the folder if it fails outright", async ({
  gm,
  page,
  served,
}) => {
  await page.addInitScript(watchConnections);
  await page.reload();
  await expect(page.locator(".gallery")).toBeVisible();
  await gm.open(DUEL);
  await page.evaluate("closeAll()");
  await gm.press("f");
  expect((await gm.timeline()).entries).toHaveLength(3);
  await expect(page.getByRole("alert")).toBeHidden();
  await copied(gm);

  await page.evaluate("sessionStorage.broken = 1");
  await gm.press("e");
  await expect(page.getByRole("alert")).toContainText(
    "has failed (UnknownError). Your work is being saved in the data folder",
  );
  await copied(gm, "Kept as files");
  await page.reload();
  await expect(page.getByRole("region", { name: "Helm" })).toContainText("Skua");
  expect(filesIn(served)).toHaveLength(1);
});

test("storage that cannot be read is not shown as empty, nor called full", async ({ page }) => {
  const [gm, { address, stop }] = [new Gm(page), await staticHost()];
  await page.addInitScript(watchConnections);
  await page.goto(address);
  await expect(page.locator(".gallery")).toBeVisible();
  await gm.open(DUEL);
  await page.evaluate("sessionStorage.broken = 1");
  await page.reload();
  await expect(page.getByText("Your battles could not be read. The browser's storage has failed")).toBeVisible();
  // If it were mended any sooner, the gallery might read it again by itself.
  await page.evaluate(() =>
    addEventListener("click", () => delete sessionStorage.broken, { capture: true, once: true }),
  );
  await gm.button("Try again").click();
  await names(gm).click();
  await gm.settled();

  await page.evaluate("sessionStorage.broken = 1");
  await page.keyboard.press("f");
  await expect(page.getByRole("alert")).toContainText("would not save the battle. The browser's storage has failed");
  await gm.button("Shipyard").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("Your designs could not be read");
  stop();
});

/** Runs in the page, and fails every use of the database that `sessionStorage.broken` names. */
function breakOneDatabase() {
  const { transaction } = Object.getOwnPropertyDescriptors(IDBDatabase.prototype);
  IDBDatabase.prototype.transaction = function (...args) {
    if (sessionStorage.getItem("broken") === this.name) throw new DOMException("", "UnknownError");
    return transaction.value!.apply(this, args);
  };
}

test("a list of damaged saves that cannot be read is not shown as empty, and is tried again", async ({ gm, page }) => {
  await gm.open(DUEL);
  await page.addInitScript(breakOneDatabase);
  await page.evaluate('sessionStorage.broken = "weathergage-damaged"');
  await page.reload();
  await gm.button("Battles").click();
  const warning = page.getByText("The list of damaged saves could not be read. The browser's storage has failed");
  await expect(warning).toBeVisible();
  await expect(names(gm)).toHaveText(["Duel"]);
  await page.evaluate(() =>
    addEventListener("click", () => delete sessionStorage.broken, { capture: true, once: true }),
  );
  await gm.button("Try again").click();
  await expect(warning).toBeHidden();
});

for (const [button, file] of [
  ["Export this battle", "file"],
  ["Back up everything", "backup"],
])
  test(`a ${file} whose picture cannot be read is still written, and names the cause`, async ({ gm, page }) => {
    const bytes = readFileSync("assets/installed/icon-512.png");
    const backdrop = { picture: pictureId(bytes), x: 0, y: 0, width: 50, height: 50 };
    await page.addInitScript(breakOneDatabase);
    await page.route("**/data/pictures/*", (route) => route.abort());
    await page.reload();
    await expect(page.locator(".gallery")).toBeVisible();
    await gm.pickFile(embedImages(JSON.stringify({ ...DUEL, backdrop }), new Map([[backdrop.picture, bytes]])).text);
    await expect(page.locator(".gallery")).toBeHidden();
    await gm.settled();
    await page.evaluate('sessionStorage.broken = "weathergage-pictures"');
    if (file === "backup") await gm.button("Battles").click();
    expect(await gm.downloaded(button)).toContain("Tern");
    await expect(page.getByText(`The ${file} lacks 1 picture. The weathergage command is not running.`)).toBeVisible();
  });

test("a full browser keeps one copy of a battle that has gone two ways", async ({ gm, page, served, browser }) => {
  await gm.open(DUEL);
  await copied(gm);
  await page.route("**/data/battles/**", (route) => route.abort());
  await gm.press("f");
  const other = new Gm(await browser.newPage());
  await other.page.goto(served.address);
  await other.settled();
  await other.press("e");
  await copied(other);
  await other.page.close();

  await page.addInitScript(fillStorage);
  await page.goto("about:blank");
  await page.unrouteAll();
  for (const _ of ["parted", "again", "and again"]) {
    await page.goto(served.address);
    await expect(gm.log).toContainText("Tern fires");
    await copied(gm, "Kept as files");
    expect(filesIn(served)).toHaveLength(2);
  }
});
