import { chromium, expect, test } from "@playwright/test";
import { launchOptions } from "../helpers/chromium.js";
import { DUEL, Gm } from "../helpers/gm.ts";
import { host } from "../helpers/host.js";
import { joinCode, viewerOn } from "../helpers/players.ts";
import { reverseProxy } from "../helpers/proxy.js";

const HOW_TO_CONNECT = "open the link that the weathergage command printed";

test("through a proxy, a stranger gets the app and no battle, and a friend joins with the code", async ({
  page,
  browser,
}) => {
  const { address, site, data, stop } = await host(["--lan"]);
  const proxy = await reverseProxy(site);
  try {
    await page.goto(address);
    await page.locator(".gallery").waitFor();
    const gm = new Gm(page);
    await gm.open({ ...DUEL, name: "The traitor's plan" });
    await gm.button("Battles").click();
    await expect(page.getByText(`Also kept as files in ${data}`)).toBeVisible();
    await gm.press("Escape");

    const stranger = new Gm(await browser.newPage({ reducedMotion: "reduce", serviceWorkers: "block" }));
    await stranger.page.goto(proxy.site);
    await expect(stranger.page.getByRole("alert")).toContainText(HOW_TO_CONNECT);
    await expect(stranger.page.locator(".gallery")).not.toContainText("traitor");
    await stranger.open(DUEL);
    await stranger.button("Players").click();
    await expect(stranger.page.getByRole("region", { name: "Phones and TVs" })).toContainText(HOW_TO_CONNECT);
    await stranger.page.reload();
    await expect(stranger.page).toHaveTitle(/Duel/);

    await stranger.page.goto(`${proxy.site}join#${await joinCode(gm)}`);
    await stranger.button("This is the table's TV").click();
    await expect((await viewerOn(stranger.page)).order).toHaveText(["Tern", "Skua"]);
  } finally {
    proxy.stop();
    stop();
  }
});

// oxlint-disable-next-line no-empty-pattern -- Playwright reads a test's needs from this pattern
test("the browser remembers the key through its own restart and the host's, and through a wrong link", async ({}, info) => {
  const visit = async (link, act) => {
    const browser = await chromium.launchPersistentContext(info.outputPath("profile"), launchOptions);
    const gm = new Gm(await browser.newPage());
    await gm.page.goto(link);
    await act(gm).finally(() => browser.close());
  };
  let served = await host();
  const isConnected = async (gm) => {
    await gm.settled();
    await gm.button("Battles").click();
    await expect(gm.page.getByText(`Also kept as files in ${served.data}`)).toBeVisible();
    expect(gm.page.url()).toBe(served.site);
  };
  try {
    await visit(served.address, async (gm) => {
      await gm.page.locator(".gallery").waitFor();
      await gm.open(DUEL);
      await isConnected(gm);
    });
    served.stop();
    served = await served.again();
    await visit(served.site, async (gm) => {
      await isConnected(gm);
      await gm.page.goto(`${served.site}?key=wröng`);
      await isConnected(gm);
    });
  } finally {
    served.stop();
  }
});
