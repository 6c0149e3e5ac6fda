import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { embedImages, pictureId } from "../../src/formats/embedded-images.ts";
import { DUEL, Gm } from "./gm.ts";

/** The duel, with blue as the players' side and a red ship that they must never hear of. */
export const AMBUSH = {
  ...DUEL,
  secrets: { players: ["blue"] },
  units: [
    ...DUEL.units,
    { ...DUEL.units[1], id: "wraith", name: "Wraith", x: 10, y: 120, hidden: true, initiative: 15 },
  ],
};

/** A players' screen. It is driven as the GM's page is, but has no autosave to read. */
export class Viewer extends Gm {
  override async settled() {
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    await expect(this.page.locator('.players-screen:not([inert], [data-activity="animating"])')).toBeVisible();
  }

  async isAccessible() {
    const { violations } = await new AxeBuilder({ page: this.page }).withTags(["wcag2a", "wcag2aa"]).analyze();
    expect(violations).toEqual([]);
  }

  get order() {
    return this.page.locator(".turn-order li .name");
  }
}

export async function viewerOn(page: Page) {
  const viewer = new Viewer(page);
  await viewer.settled();
  return viewer;
}

/** Does something in the GM's Players dialog. */
export async function inPlayersDialog(gm: Gm, act) {
  await gm.button("Players").click();
  await act(gm.page.getByRole("dialog"));
  await gm.button("Close").click();
}

export async function openDisplay(gm: Gm) {
  const opened = gm.page.context().waitForEvent("page");
  await inPlayersDialog(gm, () => gm.button("Open it in a window").click());
  return viewerOn(await opened);
}

/** Leaves the Invite dialog open. */
export async function showJoinCode(gm: Gm) {
  await gm.button("Invite").click();
  return new URL(await gm.page.getByLabel("The link").inputValue()).hash.slice(1);
}

export async function joinCode(gm: Gm) {
  const code = await showJoinCode(gm);
  await gm.button("Close").click();
  return code;
}

/** Another tab of the GM's browser. */
export async function newTab(context, address) {
  const gm = new Gm(await context.newPage());
  await gm.page.goto(address);
  await gm.settled();
  return gm;
}

/** A window that a page opens starts with a copy of its session storage, just as Duplicate Tab gives. */
export async function duplicateTab({ page }: Gm) {
  const opened = page.context().waitForEvent("page");
  await page.evaluate(() => void open(location.href));
  const gm = new Gm(await opened);
  await gm.settled();
  return gm;
}

/** A phone in a browser of its own, at the join form with the code filled in. */
export async function phoneAt(browser, site, code) {
  const options = { viewport: { width: 390, height: 780 }, hasTouch: true, reducedMotion: "reduce" };
  const phone = new Viewer(await (await browser.newContext(options)).newPage());
  await phone.page.goto(`${site}join#${code}`);
  return phone;
}

export async function joinAs(phone: Viewer, name) {
  await phone.page.getByLabel("Your name").fill(name);
  await phone.button("Join").tap();
  await phone.settled();
  return phone;
}

/** The battle as a file that holds a picture of its map. */
export function withMap(battle, bytes, place) {
  const picture = pictureId(bytes);
  const text = JSON.stringify({ ...battle, backdrop: { picture, ...place } });
  return JSON.parse(embedImages(text, new Map([[picture, bytes]])).text);
}

/** The colour that stands out at a point of the map. */
export async function dominantColourAt(viewer: Gm, point) {
  return viewer.page.locator("#board").evaluate(
    (canvas: any, pixel) => {
      const [red, green] = canvas.getContext("2d").getImageData(...pixel, 1, 1).data;
      return red > green + 100 ? "red" : green > red + 100 ? "green" : "neither";
    },
    await viewer.pixelOf(point),
  );
}
