import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { DUEL, Gm } from "../helpers/gm.ts";
import { host } from "../helpers/host.js";
import { staticHost } from "../helpers/static-host.js";

test.use({ serviceWorkers: "allow" });

// The whole app is fetched a file at a time, which a busy machine draws out.
test.slow();

/** Waits on the event, since polling would take the processor from the fetching. */
function installed(page) {
  return page.evaluate(async () => {
    const { serviceWorker } = navigator;
    if (!serviceWorker.controller)
      await new Promise((done) => serviceWorker.addEventListener("controllerchange", done));
  });
}

test("under any path it can be installed, shows a new build at once, and runs with no network", async ({
  page,
  context,
}, info) => {
  const site = info.outputPath("site");
  cpSync("dist/app", site, { recursive: true });
  const { address, stop } = await staticHost(site);
  await page.goto(address);
  await installed(page);
  const { installabilityErrors } = await (await context.newCDPSession(page)).send("Page.getInstallabilityErrors");
  // A test's browser is always private.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  writeFileSync(`${site}/index.html`, readFileSync(`${site}/index.html`, "utf8").replace("</title>", " anew</title>"));
  await page.reload();
  await expect(page).toHaveTitle("Weathergage anew");

  stop();
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  const gm = new Gm(page);
  await page.goto(`${address}?from=bookmark`);
  await gm.openReady("The Boom");
  await gm.press("e", "v");
  await expect(page.getByRole("dialog")).toContainText("Shipyard");
  const display = await context.newPage();
  await display.goto(`${address}display/`);
  await expect(display.locator("#panels")).toContainText("Otter");
});

test("with the command stopped it plays on, and each run's own news is heard", async ({ page }, info) => {
  const file = (name) => {
    writeFileSync(info.outputPath(name), JSON.stringify({ ...DUEL, name }));
    return info.outputPath(name);
  };
  const first = await host([file("First"), "--lan"]);
  const gm = new Gm(page);
  await page.goto(first.address);
  await installed(page);
  await expect(page).toHaveTitle(/First/);
  await gm.settled();
  first.stop();
  await first.stopped;
  await page.reload();
  await gm.settled();
  await gm.press("f", "b");
  await expect(page.getByText("until the weathergage command is running again")).toBeVisible();
  await expect(page.locator("meta[name=weathergage-lan]")).toHaveCount(0);

  const second = await first.again([file("Second")]);
  try {
    await expect(page.getByText(`Also kept as files in ${second.data}`)).toBeVisible();
    await page.reload();
    await expect(page).toHaveTitle(/Second/);
  } finally {
    second.stop();
  }
});
