import { expect, test } from "@playwright/test";
import { Gm } from "../helpers/gm.ts";
import { hub } from "../helpers/host.js";
import { AMBUSH, inPlayersDialog, joinCode, Viewer } from "../helpers/players.ts";

test("a player on a laptop mends a cut link, sees the GM's move coming, and plays by the keys", async ({
  page,
  browser,
}) => {
  let served = await hub();
  try {
    await page.goto(served.site);
    await page.locator(".gallery").waitFor();
    const gm = new Gm(page);
    await gm.open(AMBUSH);
    const link = `${served.site}join#${await joinCode(gm)}`;
    const ann = new Viewer(await (await browser.newContext()).newPage());
    const script = ann.page.waitForResponse(/assets\/start-.*\.js/);
    await ann.page.goto(link.slice(0, -9));
    await expect(ann.page.getByRole("alert")).toContainText("cut off");
    expect((await script).headers()).toMatchObject({
      "content-encoding": expect.stringMatching(/br|gzip/),
      "cache-control": expect.stringContaining("immutable"),
    });
    await ann.page.getByLabel("Your name").fill("Ann");
    await ann.page.getByLabel("The code").fill(link);
    await ann.button("Join").click();
    await ann.settled();
    const roster = ann.page.getByRole("list", { name: "Who is here" });
    await expect(roster).toHaveText("The GMAnnwatching");

    await gm.press("ArrowUp");
    await expect(ann.page.locator(".forecast")).toContainText(" ft");
    await gm.press("Escape");
    await inPlayersDialog(gm, (dialog) => dialog.getByLabel("Ann's station").selectOption("Tern: Captain"));
    await ann.page.reload();
    await expect(roster).toHaveText("The GMAnnTern: Captain");
    await expect(ann.page.getByRole("region", { name: "Tern's sheet" })).toBeVisible();
    await ann.press("f");
    await expect(gm.log).toContainText("Tern fires");
    await ann.press("k");
    await ann.button("Roll").click();
    await expect(gm.log).toContainText("Tern rolls");
    await ann.press("/");
    await ann.page.keyboard.type("Fire as they bear\n");
    await expect(gm.log).toContainText("Fire as they bear");
    await ann.isAccessible();

    // An error while the hub is down must not strand her on the browser's error page.
    served.stop();
    await served.stopped;
    await ann.page.evaluate(() => reportError(new Error("A part could not be loaded")));
    await ann.page.waitForEvent("requestfailed", (request) => request.url().endsWith("/join"));
    const reloaded = ann.page.waitForEvent("load");
    served = await served.again();
    await reloaded;
    await expect(roster).toHaveText("The GMAnnTern: Captain");
  } finally {
    served.stop();
  }
});
