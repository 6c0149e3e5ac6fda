import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { png } from "../../tests/helpers/png.ts";
import { DUEL, Gm } from "../helpers/gm.ts";
import { host } from "../helpers/host.js";
import { openDisplay } from "../helpers/players.ts";

/** Does to a build what an update does: every script has a new name, and the old ones are gone. */
function update(site) {
  for (const name of readdirSync(join(site, "assets")).filter((each) => /\.(br|gz)$/.test(each)))
    rmSync(join(site, "assets", name));
  const scripts = readdirSync(join(site, "assets")).filter((name) => name.endsWith(".js"));
  for (const name of scripts) renameSync(join(site, "assets", name), join(site, "assets", `new-${name}`));
  const names = new RegExp(scripts.join("|"), "g");
  for (const file of readdirSync(site, { recursive: true, encoding: "utf8" }).filter((name) =>
    /\.(js|html)$/.test(name),
  ))
    writeFileSync(join(site, file), readFileSync(join(site, file), "utf8").replaceAll(names, "new-$&"));
}

/** Runs a copy of the command, with a battle under way. */
async function playing(page, act) {
  const dist = test.info().outputPath("dist");
  cpSync("dist", dist, { recursive: true });
  const served = await host([], join(dist, "host/weathergage.js"));
  try {
    await page.goto(served.address);
    await page.locator(".gallery").waitFor();
    const gm = new Gm(page);
    await gm.open(DUEL);
    await gm.press("e");
    await act(gm, () => update(join(dist, "app")), served);
  } finally {
    served.stop();
  }
}

const isUpdated = (page) => page.evaluate(() => document.querySelector<any>("script[src]").src.includes("/new-"));
const MAP = png(600, 400, [[40, 90, 200]], () => new Uint8Array(600));

test("a tab that an update has left behind reloads when it needs a part, and says so", ({ page }) =>
  playing(page, async (gm, rebuild) => {
    rebuild();
    await gm.button("Shipyard").click();
    await expect(page.getByText("Weathergage has been updated")).toBeVisible();
    await expect(gm.log).toContainText("Tern coasts");
    await gm.button("Shipyard").click();
    await expect(page.getByRole("dialog")).toContainText("Shipyard");
  }));

test("so does one that needs only a worker", ({ page }) =>
  playing(page, async (gm, rebuild) => {
    await gm.pickFile(MAP, "bay.png");
    await gm.button("Next: mark the water").waitFor();
    await page.keyboard.press("Escape");
    rebuild();
    // The browser would otherwise still have the worker's script.
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await gm.pickFile(MAP, "bay.png");
    await expect(page.getByText("Weathergage has been updated")).toBeVisible();
    expect(await isUpdated(page)).toBe(true);
  }));

test("a players' screen that an update has left behind reloads when the GM's page does", ({ page }) =>
  playing(page, async (gm, rebuild) => {
    const display = await openDisplay(gm);
    rebuild();
    await Promise.all([display.page.waitForEvent("load"), page.reload()]);
    expect(await isUpdated(display.page)).toBe(true);
    await expect(display.order).toHaveCount(2);
  }));

test("a part that is missing for any other reason reloads nothing", ({ page }) =>
  playing(page, async (gm) => {
    await page.route(/shipyard-container-.*\.js/, (route) => route.abort());
    await gm.button("Shipyard").click();
    await expect(gm.button("Export the battle")).toBeVisible();
  }));

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });
  test.slow();

  test("an open tab goes on with its own build, whose files are dropped once no tab is open", ({ page, context }) =>
    playing(page, async (gm, rebuild, { site }) => {
      await page.evaluate(async () => {
        if (!navigator.serviceWorker.controller)
          await new Promise((done) => navigator.serviceWorker.addEventListener("controllerchange", done));
      });
      rebuild();
      await page.evaluate(async () => {
        const replaced = new Promise((done) => navigator.serviceWorker.addEventListener("controllerchange", done));
        await (await navigator.serviceWorker.ready).update();
        await replaced;
      });
      await gm.button("Shipyard").click();
      await expect(page.getByRole("dialog")).toContainText("Shipyard");
      await gm.button("Close").click();
      await gm.pickFile(MAP, "bay.png");
      await expect(gm.button("Next: mark the water")).toBeVisible();
      expect(await isUpdated(page)).toBe(false);

      const next = await context.newPage();
      await page.close();
      await expect(async () => {
        await next.goto("about:blank");
        await next.goto(site);
        expect(await next.evaluate(() => caches.keys())).toHaveLength(1);
      }).toPass();
      expect(await isUpdated(next)).toBe(true);
    }));
});
