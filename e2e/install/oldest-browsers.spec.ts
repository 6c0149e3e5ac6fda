import { expect } from "@playwright/test";
import { compatData, lackingIn, membersOf } from "../../scripts/browsers/oldest.js";
import { png } from "../../tests/helpers/png.ts";
import { DUEL, Gm, test } from "../helpers/gm.ts";
import { AMBUSH, openDisplay } from "../helpers/players.ts";

/** Each global and member that one of the oldest browsers lacks, as a path from the global object. */
function tooNew() {
  const { api, javascript } = compatData();
  return Object.entries({ ...api, ...javascript.builtins }).flatMap(([owner, whole]) =>
    lackingIn(whole).length > 0
      ? [[owner]]
      : membersOf(whole)
          .filter(([, feature]) => lackingIn(feature).length > 0)
          .flatMap(([name]) => [[owner, name], [owner, "prototype", name], ...(owner === "Window" ? [[name]] : [])]),
  );
}

function remove(paths) {
  for (const path of paths) {
    const owner = path.slice(0, -1).reduce((object, key) => object?.[key], globalThis);
    if (owner) Reflect.deleteProperty(owner, path.at(-1));
  }
}

/** Takes from Chromium's pages and workers whatever one of the oldest browsers lacks. */
async function makeOld(context) {
  const removal = `(${String(remove)})(${JSON.stringify(tooNew())});`;
  await context.addInitScript(removal);
  await context.addInitScript(() => {
    Reflect.deleteProperty(ReadableStream.prototype, Symbol.asyncIterator);
    new MutationObserver(() => document.querySelector("[closedby]")?.removeAttribute("closedby")).observe(document, {
      childList: true,
      subtree: true,
    });
  });
  await context.route(/worker-.{8}\.js$|\.css$/, async (route) => {
    const response = await route.fetch();
    const text = await response.text();
    const body = response.url().endsWith(".js")
      ? removal + text
      : text.replaceAll(/details-content|field-sizing/g, "unknown");
    await route.fulfill({ response, body });
  });
}

test("with only what the oldest browsers have, a battle is fought, displayed, given odds and given a map", async ({
  page,
  context,
  address,
}) => {
  const errors: string[] = [];
  context.on("weberror", (error) => errors.push(String(error.error().stack)));
  await makeOld(context);
  await page.goto(address);
  expect(await page.evaluate(() => ["any" in AbortSignal, "withResolvers" in Promise])).toEqual([false, false]);
  await expect(page.locator(".gallery .cards canvas").first()).toBeVisible();
  const gm = new Gm(page);
  await gm.open(AMBUSH);
  const tv = await openDisplay(gm);
  await gm.press("f", ...Array(12).fill("e"));
  await expect(tv.log).toContainText("Round 3");
  await expect(gm.log.locator(".line").last()).toBeInViewport();

  await gm.button("Odds").click();
  await expect(page.locator(".chances b").first()).toContainText("%", { timeout: 60_000 });
  await gm.press("Escape");

  await gm.pickFile(
    png(600, 400, [[40, 90, 200]], () => new Uint8Array(600)),
    "bay 60x40.png",
  );
  await gm.button("Next: mark the water").click();
  await gm.button("Use this map").click();
  await expect(gm.button("Touch up")).toBeVisible();
  expect(errors).toEqual([]);
});

test("with only what they have, dialogs close as they should, and a backup is restored", async ({
  page,
  context,
  address,
}) => {
  await makeOld(context);
  await page.goto(address);
  const gm = new Gm(page);
  await page.locator(".gallery").waitFor();
  for (const key of Array(3).fill("Escape")) await page.keyboard.press(key);
  await expect(page.locator(".gallery")).toBeVisible();

  await gm.open(DUEL);
  await gm.button("Settings").click();
  await page.getByRole("dialog").click({ position: { x: 4, y: 4 } });
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.mouse.click(5, 500);
  await expect(page.getByRole("dialog")).toBeHidden();

  await gm.button("Battles").click();
  await gm.pickFile(await gm.downloaded("Back up everything"), "backup.jsonl");
  await expect(page.getByRole("alert")).toContainText("nothing that is not here already");
});

for (const path of ["", "display/"])
  test(`an older browser is told so at /${path}, and runs nothing`, async ({ page, address }) => {
    await page.addInitScript(() => Reflect.deleteProperty(window, "OffscreenCanvas"));
    await page.goto(new URL(path, address).href, { waitUntil: "commit" });
    await expect(page.getByRole("heading")).toHaveText("This browser is too old for Weathergage");
    await expect(page.locator("body")).toContainText("Safari or iOS 16.4");
    await expect
      .poll(() => page.evaluate(() => [document.readyState, document.scripts.length]))
      .toEqual(["complete", 1]);
  });

test("full screen is offered only where the browser has it, which an iPhone does not", async ({ gm, context }) => {
  await gm.open(DUEL);
  const tv = await openDisplay(gm);
  await expect(tv.button("Full screen")).toBeVisible();
  await context.addInitScript(remove, [
    ["Element", "prototype", "requestFullscreen"],
    ["Document", "prototype", "fullscreenEnabled"],
  ]);
  await tv.page.reload();
  await tv.settled();
  await expect(tv.button("Full screen")).toHaveCount(0);
});
