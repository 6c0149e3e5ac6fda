import { hostname } from "node:os";
import { expect, test } from "@playwright/test";
import { launchOptions } from "../helpers/chromium.js";
import { afterDoubleClickTime } from "../helpers/double-click.ts";
import { Gm } from "../helpers/gm.ts";
import { host } from "../helpers/host.js";
import { AMBUSH, inPlayersDialog, showJoinCode, viewerOn } from "../helpers/players.ts";

// Under this computer's own name the guests are on plain http, as on a home network, and still never leave loopback.
const NAME = `${hostname()}.local`;
test.use({ launchOptions: { ...launchOptions, args: [`--host-resolver-rules=MAP ${NAME} 127.0.0.1`] } });

test("a GM, a display and two phones play a round, through a lost line and a restart of the host", async ({
  page,
  browser,
}) => {
  test.slow();
  let served = await host(["--lan"]);
  const { address, site } = served;
  const [errors, frames, opened]: string[][] = [[], [], []];
  const device = async (path, options) => {
    const screen = await (await browser.newContext({ reducedMotion: "reduce", ...options })).newPage();
    const line = { up: true, cut: () => {} };
    screen.on("pageerror", (error) => errors.push(String(error.stack)));
    await screen.routeWebSocket(/relay/, (socket) => {
      if (!line.up) return void socket.close();
      socket.connectToServer().onMessage((message) => frames.push(String(message)) && socket.send(message));
      line.cut = () => void socket.close();
    });
    // Every message is parsed once it has been decrypted.
    await screen.exposeFunction("wasParsed", (text) => void opened.push(text));
    await screen.addInitScript(() => {
      const { parse } = JSON;
      JSON.parse = (text, reviver) => ((window as any).wasParsed(text), parse(text, reviver));
    });
    await screen.goto(site.replace("127.0.0.1", NAME) + path);
    return { screen, line };
  };
  try {
    await page.goto(address);
    await page.locator(".gallery").waitFor();
    const gm = new Gm(page);
    await gm.open(AMBUSH);
    const code = await showJoinCode(gm);
    const phone = async (name, station, byMistake = false) => {
      const { screen, line } = await device(`join#${code}`, { viewport: { width: 390, height: 780 }, hasTouch: true });
      if (byMistake) {
        await screen.getByRole("button", { name: "This is the table's TV" }).tap();
        await screen.goto(site.replace("127.0.0.1", NAME) + "join");
        await screen.getByRole("button", { name: "Join as a player" }).tap();
      }
      await screen.getByLabel("Your name").fill(name);
      await screen.getByRole("button", { name: "Join" }).tap();
      await page.getByLabel(`${name}'s station`).selectOption(station);
      return Object.assign(await viewerOn(screen), { line });
    };
    const [helm, guns] = [await phone("<b>Helm</b>", "Tern: Helm"), await phone("Guns", "Tern: Port guns", true)];
    expect(await helm.page.evaluate(() => isSecureContext)).toBe(false);
    const shortCode = await page.locator(".code").innerText();
    await gm.button("Close").click();

    const { screen } = await device("", {});
    await screen.getByLabel("The code").fill("22222222");
    await screen.getByRole("button", { name: "This is the table's TV" }).click();
    await expect(screen.getByRole("alert")).toContainText("No open table has that code");
    await screen.getByLabel("The code").fill(shortCode.toLowerCase());
    await screen.keyboard.press("Enter");
    await expect(screen.getByRole("status")).toContainText(await page.locator(".check-number").innerText());
    await gm.button("Let the TV in").click();
    const tv = await viewerOn(screen);
    for (const { page: guest } of [tv, helm]) expect(new URL(guest.url()).hash).toBe(`#${code.split("-")[0]}`);

    await expect(helm.page.getByText("Your turn: Helm")).toBeVisible();
    await expect(helm.button(/Fire at|End turn/)).toHaveCount(0);
    await expect(guns.button(/Steer|End turn/)).toHaveCount(0);
    await helm.isAccessible();

    guns.line.up = false;
    guns.line.cut();
    const roll = page.getByRole("list", { name: "Who is ready" });
    await expect(roll).toHaveText(/<b>Helm<\/b>deciding.*Gunsaway/);
    const { x, y, length, beam } = await gm.unit("tern");
    await helm.page.touchscreen.tap(...(await helm.pixelOf({ x: x + length + 6, y: y + beam / 2 })));
    await expect(tv.page.locator(".forecast")).toContainText("30 ft");
    await helm.button("Move").tap();
    await afterDoubleClickTime();
    await helm.button("Ready").tap();
    await expect(roll).toHaveText(/Helm<\/b>ready/);
    expect((await gm.unit("tern")).x).toBe(x + 6);

    guns.line.up = true;
    await expect(roll).toHaveText(/Gunsdeciding/);
    await expect(guns.page.getByRole("alert")).toHaveText("Your turn: Port guns");
    await guns.page.setViewportSize({ width: 780, height: 390 });
    const [map, orders] = await Promise.all(
      [".map-area", ".helm"].map((part) => guns.page.locator(part).boundingBox()),
    );
    expect(map!.x + map!.width).toBeLessThanOrEqual(orders!.x);
    const editor = gm.button(/editor/i).first();
    await editor.click();
    await guns.button("Fire at Skua").tap();
    await expect(guns.prompt).toContainText("The GM is busy");
    await editor.click();
    await afterDoubleClickTime();
    await guns.button("Fire at Skua").tap();
    await expect(tv.log).toContainText(/Tern holds 30 ft.*Tern fires 4 ballistas at Skua/);

    served.stop();
    await expect(helm.page.getByText("Reconnecting")).toBeVisible();
    await gm.press("e", "e");
    served = await served.again();
    await expect(helm.page.getByRole("region", { name: "Your station" })).toContainText(/Skua's turn.*Tern: Helm/);
    await gm.press("e");
    await expect(tv.page.locator(".round")).toHaveText("Round 2");
    await expect(guns.page).toHaveTitle(/Your turn/);

    await inPlayersDialog(gm, () => gm.button("Remove Guns").click());
    await expect(guns.page.getByRole("alert")).toContainText("taken you off");
    expect(opened.join()).toContain("Skua");
    expect(opened.join()).not.toMatch(/wraith/i);
    expect(frames.length).toBeGreaterThan(0);
    expect(frames.join()).not.toMatch(/skua|wraith/i);
    expect(errors).toEqual([]);
  } finally {
    served.stop();
  }
});
