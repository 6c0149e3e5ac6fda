import { expect } from "@playwright/test";
import { DUEL, test } from "../helpers/gm.ts";
import { AMBUSH, dominantColourAt, inPlayersDialog, openDisplay, withMap } from "../helpers/players.ts";

const camera = (gm, name) => inPlayersDialog(gm, () => gm.button(name).click());

test("the display shows the play and no secret, and finds the GM again after either is reloaded", async ({
  gm,
  page,
}) => {
  await gm.open(AMBUSH);
  const tv = await openDisplay(gm);
  const received = await tv.page.evaluateHandle(() => {
    const messages: string[] = [];
    new BroadcastChannel("weathergage").onmessage = ({ data }) => messages.push(JSON.stringify(data));
    return messages;
  });
  await page.reload();
  await gm.settled();
  await gm.press("ArrowLeft");
  await expect(tv.page.locator(".forecast")).toContainText("turn to port");
  await expect(tv.page.locator(".forecast")).not.toContainText("Wraith");
  await gm.press("Escape");
  await gm.button("Fire at Skua").click();
  await gm.press("e", "ArrowUp", "Enter");
  await expect(tv.page.getByRole("status")).toHaveText("Stand by");
  await gm.press("e");
  await expect(tv.page.getByRole("status")).toHaveText("Skua's turn");
  await expect(tv.order).toHaveText(["Tern", "Skua"]);
  const messages = (await received.jsonValue()).join();
  expect(messages).toContain("Tern fires");
  expect(messages).not.toMatch(/wraith/i);

  await gm.button("Curtain").click();
  await tv.page.reload();
  await expect(tv.page.getByText("The GM is preparing")).toBeVisible();
  await gm.button("Curtain").click();
  await expect(tv.log).toContainText("Tern fires");
  await tv.isAccessible();
  await Promise.all([tv.page.waitForEvent("load"), tv.page.evaluate(() => void Promise.reject(new Error("A bug")))]);
  await expect(tv.log).toContainText("Tern fires");

  await gm.button("Paint fog").click();
  await gm.drag({ x: 20, y: 2 }, { x: 36, y: 2 });
  await expect(tv.order).toHaveText(["Tern"]);
  await gm.press("Escape", "Control+z");
  await expect(tv.order).toHaveText(["Tern", "Skua"]);
});

test("the display is shown neither the steps of an edit nor another battle before the GM is ready", async ({ gm }) => {
  await gm.open(AMBUSH);
  const tv = await openDisplay(gm);
  const editor = gm.button(/editor/i).first();
  await editor.click();
  await expect(gm.page.getByText("when you close the editor")).toBeVisible();
  await gm.clickAt(await gm.middleOf("skua"));
  await gm.press("Delete");
  expect(await gm.unit("skua")).toBeUndefined();
  await tv.page.reload();
  await expect(tv.order).toHaveText(["Tern", "Skua"]);
  await editor.click();
  await expect(tv.order).toHaveText(["Tern"]);

  await gm.open(DUEL);
  await expect(tv.page.getByText("The GM is preparing")).toBeVisible();
  await expect(tv.order).toHaveText(["Tern"]);
  await gm.button("Lift the curtain").click();
  await expect(tv.order).toHaveText(["Tern", "Skua"]);
});

test("a locked view never moves by itself, and an overview and back gives the same camera", async ({ gm }) => {
  await gm.open(AMBUSH);
  const tv = await openDisplay(gm);
  const overviewAndBack = async () => {
    await tv.settled();
    const before = await tv.viewport();
    await gm.button("Show the players the whole battle").click();
    await expect.poll(() => tv.viewport()).not.toEqual(before);
    await gm.button("Show the players the whole battle").click();
    await expect.poll(() => tv.viewport()).toEqual(before);
    return before;
  };
  await overviewAndBack();
  await gm.press("+", "+", "d");
  await camera(gm, "Locked");
  await expect(tv.page.locator('[data-camera="locked"]')).toBeVisible();
  const locked = await overviewAndBack();
  await gm.press("a", "-", "ArrowLeft", "Enter", "e", "e", "e");
  await expect(tv.page.locator(".round")).toHaveText("Round 2");
  expect(await tv.viewport()).toEqual(locked);
  await tv.page.reload();
  await expect.poll(() => tv.viewport()).toEqual(locked);

  await camera(gm, "Mirror");
  await expect.poll(() => tv.viewport()).not.toEqual(locked);
  const { k } = await tv.viewport();
  await gm.press("+");
  await expect.poll(async () => (await tv.viewport()).k / k).toBeCloseTo(1.25);
});

test("a held deck stays where the miniatures stand, while the ship sails and turns", async ({ gm }) => {
  await gm.open({
    ...AMBUSH,
    units: [
      ...AMBUSH.units,
      { type: "creatures/character", name: "Lookout", side: "blue", aboard: "tern", x: 3, y: 1, initiative: 1 },
    ],
  });
  const tv = await openDisplay(gm);
  await camera(gm, "Deck");
  await expect(tv.page.locator('[data-camera="deck"]')).toBeVisible();
  const { width, height } = tv.page.viewportSize()!;
  const isHeld = async () => {
    const middle = await gm.middleOf("tern");
    await expect.poll(async () => (await tv.pixelOf(middle)).map(Math.round)).toEqual([width / 2, height / 2]);
  };
  /** Where the counter's own blue is, among the deck's planks. */
  const counter = () =>
    tv.page.locator("#board").evaluate((canvas: any) => {
      const { k } = canvas.__zoom;
      const [red, , blue] = canvas
        .getContext("2d")
        .getImageData(canvas.width / 2 + k * (3.5 - 8), canvas.height / 2 + k * (1.2 - 2), 1, 1).data;
      return blue > red + 60;
    });
  await isHeld();
  await expect.poll(counter).toBe(true);
  await gm.press("ArrowLeft", "Enter");
  expect((await gm.unit("tern")).facing).toBe("north");
  await isHeld();
  await expect.poll(counter).toBe(true);
});

test("ten squares measure ten inches, on any screen", async ({ gm }) => {
  await gm.open(AMBUSH);
  const tv = await openDisplay(gm);
  const device = await tv.page.context().newCDPSession(tv.page);
  for (const diagonal of [43, 55]) {
    await inPlayersDialog(gm, async (dialog) => {
      await dialog.getByLabel("one inch a square").fill(`${diagonal}"`);
      await gm.page.keyboard.press("Enter");
    });
    for (const [across, ratio] of [
      [1920, 1],
      [1920, 1.5],
      [3840, 2],
      [3840, 1.25],
      [3840, 1],
    ]) {
      const [screenWidth, screenHeight] = [across / ratio, (across * 9) / 16 / ratio];
      // A window on that screen, which is quicker to draw than the whole of it.
      const metrics = {
        width: 700 + across / 100 + diagonal,
        height: 400,
        deviceScaleFactor: ratio,
        mobile: false,
        screenWidth,
        screenHeight,
      };
      await device.send("Emulation.setDeviceMetricsOverride", { ...metrics, width: Math.round(metrics.width * ratio) });
      const dotsAnInch = across / (diagonal * (16 / Math.hypot(16, 9)));
      await expect.poll(async () => (10 * (await tv.viewport()).k * ratio) / dotsAnInch).toBeCloseTo(10, 1);
    }
  }
  const { k } = await tv.viewport();
  await gm.press("e", "e");
  await expect(tv.page.getByRole("status")).toHaveText("Skua's turn");
  expect((await tv.viewport()).k).toBe(k);
});

test("player-safe mode hides the secrets on the GM's own screen, through a reload, and play goes on", async ({
  gm,
  page,
}) => {
  await gm.open(AMBUSH);
  await expect(page.locator("#panels")).toContainText("Wraith");
  await gm.button("Players").click();
  await gm.button("Use this one").click();
  await page.reload();
  await gm.settled();
  const isSafe = async () => expect(await page.locator("#panels").innerHTML()).not.toContain("Wraith");
  await isSafe();
  await gm.press("f", "e");
  await isSafe();
  await gm.button("End turn").click();
  await expect(page.getByRole("region", { name: "Skua" })).toContainText("Sound");
  await gm.press("f", "o", "p");
  await expect(gm.log).toContainText("Skua fires");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await isSafe();
  await gm.button("Player-safe mode").click();
  await expect(gm.log).toContainText("Wraith coasts");
});

test("the display is lent the map's picture, without what lies under the fog", async ({ gm, page }) => {
  const painted = await page.evaluate(async () => {
    const brush = new OffscreenCanvas(400, 400).getContext("2d")!;
    Object.assign(brush, { fillStyle: "#f00" }).fillRect(0, 0, 400, 400);
    Object.assign(brush, { fillStyle: "#0f0" }).fillRect(0, 0, 100, 100);
    return [...new Uint8Array(await (await brush.canvas.convertToBlob()).arrayBuffer())];
  });
  const fog = [{ x: -10, y: 0, width: 10, height: 10 }];
  await gm.open(withMap({ ...AMBUSH, fog }, Uint8Array.from(painted), { x: -10, y: 0, width: 40, height: 40 }));
  const lent = await page.evaluateHandle(() => {
    const corners: number[] = [];
    new BroadcastChannel("weathergage").onmessage = async ({ data: { message } }) => {
      if (message?.type !== "image/jpeg") return;
      const brush = new OffscreenCanvas(400, 400).getContext("2d")!;
      brush.drawImage(await createImageBitmap(new Blob([message.bytes])), 0, 0);
      corners.push(brush.getImageData(50, 50, 1, 1).data[1]);
    };
    return corners;
  });
  const tv = await openDisplay(gm);
  await gm.button("Show the players the whole battle").click();
  await expect.poll(() => dominantColourAt(tv, { x: -5.5, y: 30.5 })).toBe("red");
  await expect.poll(() => lent.jsonValue()).not.toEqual([]);
  expect(Math.max(...(await lent.jsonValue()))).toBeLessThan(200);
  await gm.button("Lift fog").click();
  await gm.clickAt({ x: -5, y: 5 });
  await expect.poll(() => dominantColourAt(tv, { x: -4.5, y: 5.5 })).toBe("green");
});
