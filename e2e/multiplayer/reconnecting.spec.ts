import { randomBytes } from "node:crypto";
import { expect, test as base } from "@playwright/test";
import { png } from "../../tests/helpers/png.ts";
import { afterDoubleClickTime } from "../helpers/double-click.ts";
import { DUEL, Gm } from "../helpers/gm.ts";
import { host } from "../helpers/host.js";
import {
  AMBUSH,
  dominantColourAt,
  inPlayersDialog,
  joinAs,
  joinCode,
  newTab,
  phoneAt,
  withMap,
} from "../helpers/players.ts";
import { reverseProxy } from "../helpers/proxy.js";

/** A GM in the ambush, on a host that phones can join and that a test can restart. */
const test = base.extend<{ table: any }>({
  table: async ({ page, browser }, provide) => {
    const [gm, first] = [new Gm(page), await host(["--lan"])];
    let served = first;
    await page.goto(first.address);
    await page.locator(".gallery").waitFor();
    await gm.open(AMBUSH);
    const phone = await phoneAt(browser, first.site, await joinCode(gm));
    await provide({
      gm,
      phone,
      address: first.address,
      site: first.site,
      stop: () => served.stop() && served.stopped,
      restart: async () => (served = await served.again()),
    });
    await phone.page.close();
    served.stop();
  },
});

test.slow();

test("a removed player cannot go on watching as the TV that they once said they were", async ({ table }) => {
  const { gm, phone } = table;
  await phone.button("This is the table's TV").tap();
  await phone.settled();
  await phone.button("Join as a player").tap();
  await joinAs(phone, "Mallory");
  await inPlayersDialog(gm, () => gm.button("Remove Mallory").click());
  await expect(phone.page.getByRole("alert")).toContainText("taken you off");
  await phone.button("This is the table's TV").tap();
  await expect(phone.page.getByRole("alert")).toContainText("This link has been replaced");
});

test("a double click removes one player, opens one window, and leaves the curtain down and safe mode on", async ({
  table: { gm, phone, site },
  browser,
}) => {
  const code = await joinCode(gm);
  await joinAs(phone, "Ann");
  for (const name of ["Bob", "Cy"]) await (await joinAs(await phoneAt(browser, site, code), name)).page.close();
  const opened = await gm.page.evaluateHandle(() => {
    const addresses: unknown[] = [];
    Object.assign(window, { open: (address) => addresses.push(address) });
    return addresses;
  });
  await inPlayersDialog(gm, async (dialog) => {
    await gm.button("Remove Bob").dblclick();
    await expect(dialog.locator(".seats .name")).toHaveText(["Ann", "Cy"]);
    await gm.button("Open it in a window").dblclick();
    expect(await opened.jsonValue()).toHaveLength(1);
    expect(await gm.page.evaluate(() => String(getSelection()))).toBe("");
  });
  for (const name of ["Curtain", "Player-safe mode"]) {
    await gm.button(name).dblclick();
    await expect(gm.button(name)).toHaveAttribute("aria-pressed", "true");
  }
});

test("a phone that has dropped out is sent no edit when the GM reloads in the editor", async ({
  table: { gm, phone, stop, restart },
}) => {
  await joinAs(phone, "Ann");
  await gm.button("Editor").click();
  await expect(gm.page.getByText("when you close the editor")).toBeVisible();
  await stop();
  await expect(gm.page.getByText("when you close the editor")).toBeHidden();
  await restart();
  await gm.page.reload();
  await expect(phone.page.getByText("The GM is preparing")).toBeVisible();
});

test("an order given with no line waits for one, and is carried out once", async ({
  table: { gm, phone, stop, restart },
}) => {
  await joinAs(phone, "Ann");
  await inPlayersDialog(gm, (dialog) => dialog.getByLabel("Ann's station").selectOption("Tern: Captain"));
  await stop();
  await expect(phone.page.getByText("Reconnecting")).toBeVisible();
  await phone.button("Fire at Skua").tap();
  await expect(phone.page.getByText("Your order will be sent")).toBeVisible();
  await afterDoubleClickTime();
  await phone.button("Fire at Skua").tap();
  await expect(phone.prompt).toContainText("still on its way");
  await restart();
  await expect(gm.log.getByText("Tern fires")).toHaveCount(1);
  await expect(phone.page.getByText(/will be sent|on its way|not carried out/)).toHaveCount(0);
});

test("phones wait for the battle that they were in, and do not go to a tab with another", async ({
  table: { gm, phone, address },
  context,
}) => {
  await joinAs(phone, "Ann");
  const other = await newTab(context, address);
  await other.open({ ...DUEL, name: "Tomorrow", units: [{ ...DUEL.units[0], name: "Kraken" }] });
  await gm.press("f");
  await gm.page.close();
  await other.page.reload();
  await expect(other.button("Bring the players to this tab")).toBeVisible();
  await expect(phone.page.getByText("Waiting for the GM")).toBeVisible();

  const reopened = await newTab(context, address);
  await reopened.press("e");
  await expect(phone.page.getByText("Stand by")).toBeVisible();
  await other.button("Bring the players to this tab").click();
  await expect(phone.order).toHaveText(["Kraken"]);
});

test("a large map arrives over a slow line without breaking it, and a stroke of fog sends only its part", async ({
  table: { gm, site },
  browser,
}) => {
  // Noise, which no JPEG can shrink, around a square of green in the last corner to be sent.
  const [size, green] = [2048, 1848];
  const noise = png(
    size,
    size,
    [
      [0, 0, 0],
      [255, 255, 255],
      [0, 255, 0],
    ],
    (y) => randomBytes(size).map((byte, x) => (x >= green && y >= green ? 2 : byte & 1)),
  );
  const fogged = { x: 8.5, y: 28.5 };
  const fog = [{ x: 8, y: 28, width: 1, height: 1 }];
  await gm.open(withMap({ ...AMBUSH, fog }, noise, { x: -65, y: -45, width: 80, height: 80 }));
  const { relayed, ...proxy } = await reverseProxy(site, { bytesASecond: 200_000 });
  const tv = await phoneAt(browser, proxy.site, await joinCode(gm));
  try {
    await tv.page.setViewportSize({ width: 1280, height: 720 });
    await tv.button("This is the table's TV").tap();
    await gm.button("Show the players the whole battle").click();
    await expect.poll(() => relayed.bytes, { timeout: 120_000 }).toBeGreaterThan(2_400_000);
    await expect.poll(() => dominantColourAt(tv, { x: 13.5, y: 33.5 }), { timeout: 60_000 }).toBe("green");
    const whole = relayed.bytes;
    await gm.button("Lift fog").click();
    await gm.clickAt(fogged);
    await expect.poll(() => dominantColourAt(tv, fogged), { timeout: 60_000 }).toBe("green");
    expect(relayed.bytes - whole).toBeLessThan(whole / 4);
    expect(relayed.sockets).toBe(1);
  } finally {
    await tv.page.close();
    proxy.stop();
  }
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("phones come back after the host does, though the GM reloaded while it was down", async ({
    table: { gm, phone, stop, restart },
  }) => {
    await joinAs(phone, "Ann");
    await gm.page.evaluate(async () => {
      const { serviceWorker } = navigator;
      if (!serviceWorker.controller)
        await new Promise((done) => serviceWorker.addEventListener("controllerchange", done));
    });
    await stop();
    await gm.page.reload();
    await gm.settled();
    await gm.press("f");
    await restart();
    await expect(phone.log).toContainText("Tern fires");
  });
});
