import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { Gm } from "../helpers/gm.ts";
import { host, hub } from "../helpers/host.js";
import { AMBUSH, joinAs, phoneAt } from "../helpers/players.ts";
import { reverseProxy } from "../helpers/proxy.js";
import { tunnelStandIn } from "../helpers/tunnel-stand-in.js";

async function gmAt(page, address) {
  await page.goto(address);
  await page.locator(".gallery").waitFor();
  const gm = new Gm(page);
  await gm.open(AMBUSH);
  return gm;
}

async function phoneByLink(browser, gm: Gm) {
  const [site, invitation] = (await gm.page.getByLabel("The link").inputValue()).split("join#");
  // The local network's listener is on loopback too.
  return phoneAt(browser, site.replace(/\/\/[^:]+/, "//127.0.0.1"), invitation);
}

test("on a hub, Invite gives a link, a typed code waits for the GM, and the room opens again by itself", async ({
  page,
  browser,
}) => {
  const { site, stop } = await hub();
  try {
    const sockets: unknown[] = [];
    page.on("websocket", (socket) => sockets.push(socket));
    const gm = await gmAt(page, site);
    expect(sockets).toEqual([]);
    await gm.button("Invite").click();
    await gm.button("Copy").click();
    await page.context().grantPermissions(["clipboard-read"]);
    await expect(page.getByLabel("The link")).toHaveValue(await page.evaluate(() => navigator.clipboard.readText()));
    const code = (await page.locator(".code").innerText()).replace(" ", "");

    await page.reload();
    const ann = await phoneAt(browser, site, "");
    await expect(page.getByRole("region", { name: "Players" })).toBeVisible();
    await ann.page.getByLabel(/code/i).fill(code);
    await ann.page.getByLabel("Your name").fill("Ann");
    await ann.button("Join").tap();
    await expect(ann.page.locator("body")).toContainText(await page.locator(".dock .check-number").innerText());
    await gm.button("Let Ann in").click();
    await ann.settled();

    await gm.button("Player-safe mode").click();
    await gm.button("Invite").click();
    await expect(page.getByRole("list", { name: "Seats" })).toContainText("connected");
    await expect(page.locator(".qr, .code, .link")).toHaveCount(0);
    await gm.button("Show the link").click();
    await gm.button("Remove Ann").click();
    await expect(page.getByRole("dialog")).toContainText("the link has changed");
  } finally {
    stop();
  }
});

test("a player comes by a tunnel, and gets her seat back on the local network, which outlasts the host", async ({
  page,
  browser,
}) => {
  test.skip(process.platform !== "linux", "The stand-in is a Linux download.");
  const standIn = await tunnelStandIn();
  let served = await host([], undefined, standIn.environment);
  let edge;
  try {
    const gm = await gmAt(page, served.address);
    await gm.button("Invite").click();
    await expect(gm.button("Agree and open a tunnel")).toBeVisible();
    expect((await new AxeBuilder({ page }).include("dialog").withTags(["wcag2aa"]).analyze()).violations).toEqual([]);
    expect(standIn.downloads).toBe(0);
    const [program] = await Promise.all([standIn.nextRun(), gm.button("Agree and open a tunnel").click()]);
    edge = await reverseProxy(program.target);
    program.announce(edge.site);
    program.connect();
    const first = await joinAs(await phoneByLink(browser, gm), "Ann");
    await page.getByLabel("Ann's station").selectOption("Tern: Captain");
    await gm.button("In this room").click();
    await gm.button("Let this network join").click();
    await gm.button("Close").click();
    const dock = page.getByRole("region", { name: "Players" });
    await expect(dock).toContainText("The tunnel is open.");
    await first.page.close();

    served.stop();
    await program.ended;
    await expect(dock).toContainText("The host has stopped.");
    served = await served.again();
    await expect(dock).not.toContainText("tunnel");
    await gm.button("Invite").click();
    await joinAs(await phoneByLink(browser, gm), "ann");
    await page.getByRole("dialog").getByRole("button", { name: "Give the seat back" }).click();
    await expect(page.locator(".seats .name")).toHaveText(["Ann"]);
    await expect(page.locator(".seats .connected option:checked")).toHaveText("Tern: Captain");
  } finally {
    edge?.stop();
    served.stop();
    standIn.stop();
  }
});
