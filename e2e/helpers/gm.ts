import { readFileSync } from "node:fs";
import { expect, type Page, test as base } from "@playwright/test";
import { unitIn } from "../../src/battle/battle.ts";
import { timelineFromJournal } from "../../src/formats/journal/battle-journal.ts";
import { validLines } from "../../src/formats/journal/journal.ts";
import { footprint } from "../../src/grid/hull.ts";
import { centreOf } from "../../src/grid/rect.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { host } from "./host.js";

/** A GM at the screen. Every order goes through the pointer or the keys, and the battle is read from the autosave. */
export class Gm {
  page: Page;

  constructor(page) {
    this.page = page;
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  get log() {
    return this.page.getByRole("log");
  }

  get prompt() {
    return this.page.locator(".prompt");
  }

  openReady(name) {
    return this.openBy(this.page.locator(".gallery .cards").getByRole("button", { name }));
  }

  openEmptySea() {
    return this.openBy(this.button("Start from an empty sea"));
  }

  /** A battle from the gallery draws a seed for its dice, and a test must get the same one every time. */
  async openBy(button) {
    const random = await this.page.evaluateHandle(() => Math.random);
    await this.page.evaluate(() => void (Math.random = () => 0.5));
    await button.click();
    await expect(this.page.locator(".gallery")).toBeHidden();
    await this.settled();
    await random.evaluate((real) => void (Math.random = real));
  }

  async pickFile(text, name = "battle.json") {
    if (!(await this.page.locator(".gallery").isVisible())) await this.button("Battles").click();
    const chooser = this.page.waitForEvent("filechooser");
    await this.button("Open a file").click();
    await (await chooser).setFiles({ name, mimeType: "application/json", buffer: Buffer.from(text) });
  }

  async open(scenario) {
    await this.pickFile(JSON.stringify({ seed: 1, ...scenario }));
    await expect(this.page.locator(".gallery")).toBeHidden();
    await this.settled();
  }

  /** The text of the file that a button downloads. */
  async downloaded(name) {
    const download = this.page.waitForEvent("download");
    await this.button(name).click();
    return readFileSync(await (await download).path(), "utf8");
  }

  /** Waits until the screen has caught up with the last input, and the battle is saved. */
  async settled() {
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    await expect(this.page.locator('.hud[data-saving="saved"]:not([data-activity="animating"])')).toBeVisible();
  }

  async timeline() {
    await this.settled();
    const texts = await this.page.evaluate(async () => {
      const result = (request) => new Promise<any>((done) => (request.onsuccess = () => done(request.result)));
      const database = await result(indexedDB.open("weathergage-battles"));
      const id = sessionStorage.getItem("weathergage.battle");
      const journal = IDBKeyRange.bound([id, 0], [id, Infinity]);
      return result(database.transaction("lines").objectStore("lines").getAll(journal)).finally(() => database.close());
    });
    return timelineFromJournal(validLines(texts), BOOKS);
  }

  async scene() {
    return { battle: (await this.timeline()).battle, books: BOOKS };
  }

  async unit(id) {
    return unitIn((await this.scene()).battle, id) as any;
  }

  /** The camera, which d3-zoom keeps on the canvas. */
  viewport() {
    return this.page.evaluate(() => ({ ...(document.querySelector("#board") as any).__zoom }));
  }

  async pixelOf(point) {
    const { x, y, k } = await this.viewport();
    return [x + point.x * k, y + point.y * k] as const;
  }

  /** Pans with the keys until nothing covers the point, and gives its pixel. */
  async panTo(point) {
    const clearing = (await this.page.locator(".map-area").boundingBox())!;
    for (;;) {
      const [x, y] = await this.pixelOf(point);
      const [left, top] = [x - clearing.x, y - clearing.y];
      const key = left < 0 ? "a" : left > clearing.width ? "d" : top < 0 ? "w" : top > clearing.height - 150 ? "s" : "";
      if (!key) return [x, y] as const;
      await this.page.keyboard.press(key);
    }
  }

  async pointAt(point) {
    await this.page.mouse.move(...(await this.panTo(point)));
  }

  async clickAt(point, options = {}) {
    await this.page.mouse.click(...(await this.panTo(point)), options);
    await this.settled();
  }

  async middleOf(id) {
    return centreOf(footprint(await this.unit(id)));
  }

  async drag(from, to) {
    await this.pointAt(from);
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.pixelOf(to)), { steps: 4 });
    await this.page.mouse.up();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.settled();
  }
}

export const test = base.extend<{ gm: Gm; address: string; served: Awaited<ReturnType<typeof host>> }>({
  // Each test has a host of its own, since a host hands every browser the battles that it has been given.
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  served: async ({}, provide) => {
    const served = await host();
    await provide(served);
    served.stop();
  },
  address: ({ served }, provide) => provide(served.address),
  gm: async ({ page, address }, provide) => {
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(String(error.stack)));
    await page.goto(address);
    await expect(page.locator(".gallery")).toBeVisible();
    await provide(new Gm(page));
    expect(errors).toEqual([]);
  },
});

/** Two ships abeam of each other and in easy range, with the blue one to move. */
export const DUEL = {
  name: "Duel",
  wind: { toward: "east" },
  units: [
    {
      id: "tern",
      name: "Tern",
      type: "vehicles/brigantine",
      side: "blue",
      x: 0,
      y: 20,
      facing: "east",
      speed: 30,
      initiative: 20,
    },
    {
      id: "skua",
      name: "Skua",
      type: "vehicles/caravel",
      side: "red",
      x: 20,
      y: 0,
      facing: "east",
      speed: 20,
      initiative: 10,
    },
  ],
};
