import { readFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { terrainAt } from "../../src/board/terrain/ground.ts";
import { embedImages, pictureId } from "../../src/formats/embedded-images.ts";
import { gridInName } from "../../src/formats/maps/map-grid.ts";
import { pictureHeader } from "../../src/formats/maps/picture-header.ts";
import { png } from "../../tests/helpers/png.ts";
import { DUEL, type Gm, test } from "../helpers/gm.ts";

const [BLUE, GREEN, BLACK, WHITE, PINK] = [
  [40, 90, 200],
  [90, 170, 60],
  [0, 0, 0],
  [255, 255, 255],
  [255, 0, 255],
];

/** Sea to the north of a shore, as 60 by 40 squares of 10 pixels. */
const BAY = png(600, 400, [BLUE, GREEN], (y) => new Uint8Array(600).fill(Number(y >= 300)));

function chequers(width, height, square, left = 0, top = 0) {
  const rows = [0, 1].map((odd) => new Uint8Array(width).map((_, x) => (Math.floor((x - left) / square) + odd) & 1));
  return png(width, height, [BLACK, WHITE], (y) => rows[Math.floor((y - top) / square) & 1]);
}

async function choose(gm: Gm, button, name, buffer) {
  const chooser = gm.page.waitForEvent("filechooser");
  await gm.button(button).click();
  await (await chooser).setFiles({ name, mimeType: "", buffer });
}

async function drop({ page }: Gm, name, buffer, [clientX, clientY]: readonly number[]) {
  const dataTransfer = await page.evaluateHandle(
    ([called, bytes]: any) => {
      const carried = new DataTransfer();
      carried.items.add(new File([new Uint8Array(bytes)], called));
      return carried;
    },
    [name, [...buffer]],
  );
  await page.dispatchEvent("#board", "drop", { dataTransfer, clientX, clientY });
}

async function colourAt(gm: Gm, point) {
  return gm.page.evaluate(
    ([x, y]) =>
      Array.from(document.querySelector<any>("#board").getContext("2d").getImageData(x, y, 1, 1).data) as number[],
    await gm.pixelOf(point),
  );
}

function isNear(colour, wanted) {
  return wanted.every((channel, index) => Math.abs(channel - colour[index]) < 45);
}

async function shows(gm: Gm, point, wanted) {
  await expect.poll(async () => isNear(await colourAt(gm, point), wanted)).toBe(true);
}

async function useMap(gm: Gm, { water = false } = {}) {
  await gm.button("Next: mark the water").click();
  if (water) await gm.page.locator(".viewer canvas").click();
  await gm.button("Use this map").click();
  await gm.button("Touch up").waitFor();
}

test("a Universal VTT map is marked, touched up, played on and kept", async ({ gm, page }) => {
  await gm.open(DUEL);
  const walls = [[7, 70].map((x) => ({ x, y: 44 }))];
  const resolution = { map_origin: { x: 10, y: 10 }, map_size: { x: 60, y: 40 }, pixels_per_grid: 10 };
  const file = Buffer.from(`\uFEFF${JSON.stringify({ resolution, line_of_sight: walls, image: "bay.png" })}`);
  await drop(gm, "bay.dd2vtt", file, [400, 400]);
  await choose(gm, "Choose the picture", "bay.png", BAY);
  await expect(page.getByLabel("Columns")).toHaveValue("60");
  await gm.button("Under this battle").click();
  expect((await new AxeBuilder({ page }).include("dialog").analyze()).violations).toEqual([]);
  await useMap(gm, { water: true });

  const { x, y } = (await gm.scene()).battle.chart.backdrop!;
  const [sea, shore, wall] = [5.5, 31.5, 34.5].map((down) => ({ x: x + 40.5, y: y + down }));
  const kinds = async () => {
    const { battle } = await gm.scene();
    return [sea, shore, wall].map((point) => terrainAt(battle.chart, point));
  };
  expect(await kinds()).toEqual(["water", "land", "wall"]);
  await shows(gm, sea, BLUE);
  expect(isNear(await colourAt(gm, shore), GREEN)).toBe(false);
  await gm.button("Touch up").click();
  await gm.button("Reef").click();
  await gm.clickAt(sea);
  expect((await kinds())[0]).toBe("reef");
  await gm.button("Water").click();
  const dock = { ...shore, x: shore.x - 20 };
  await gm.clickAt(dock);

  // Marked again, it keeps what was painted by hand.
  await gm.button("Map").click();
  await gm.button("Water").click();
  await page.getByLabel("This map has no water").check();
  await gm.button("Use this map").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  expect(await kinds()).toEqual(["reef", "land", "wall"]);
  const { chart } = (await gm.scene()).battle;
  expect([dock, { ...dock, y: sea.y }].map((point) => terrainAt(chart, point))).toEqual(["water", "land"]);
  await expect(page.getByRole("alert")).toContainText("Moved clear of the new terrain: Tern and Skua");
  await gm.press("Control+z", "Control+z", "Control+z", "m", "e");
  await expect(gm.log).toContainText("Tern coasts");

  await page.reload();
  await gm.settled();
  await gm.press("0");
  await shows(gm, shore, GREEN);
});

test("a grid is lined up by hand, and a bad picture loses nothing", async ({ gm, page }) => {
  await choose(gm, "Open a file", "cut.png", BAY.subarray(0, 60));
  await expect(page.getByRole("alert")).toContainText("cut.png was not opened. The picture is damaged");
  await choose(gm, "Open a file", "Harbour.PNG", chequers(1000, 600, 47, 13, 31));
  await expect(page.getByRole("dialog", { name: "Harbour" })).toContainText("does not give its grid");
  await gm.button("Move the grid").waitFor();
  const dragTo = async (handle, x, y) => {
    await gm.button(handle).hover();
    const viewport = await page.locator(".viewer canvas").evaluate((canvas: any) => ({ ...canvas.__zoom }));
    const box = (await page.locator(".viewer").boundingBox())!;
    await page.mouse.down();
    await page.mouse.move(box.x + viewport.x + x * viewport.k, box.y + viewport.y + y * viewport.k, { steps: 3 });
    await page.mouse.up();
  };
  await dragTo("Move the grid", 13 + 2 * 47, 31 + 5 * 47);
  await dragTo("Stretch the grid", 13 + 4 * 47 + 1, 31 + 5 * 47);
  await dragTo("Stretch the grid finely", 13 + 19 * 47, 31 + 5 * 47);
  await page.getByLabel("Feet a square").fill("10");
  await useMap(gm);
  const { battle } = await gm.scene();
  const near = (pixels) => expect.closeTo((2 * pixels) / 47, 1);
  expect(battle.name).toBe("Harbour");
  expect(battle.chart.backdrop).toMatchObject({ x: near(-13), y: near(-31), width: near(1000), height: near(600) });

  await gm.button("Align").click();
  await expect(page.getByLabel("Feet a square")).toHaveValue("10");
  expect(Number(await page.getByLabel("Pixels a square").inputValue())).toBeCloseTo(47, 0);
  await useMap(gm);
  expect((await gm.scene()).battle.chart.backdrop).toEqual(battle.chart.backdrop);
});

/** Runs in the page and in its worker, as a screen that takes nothing larger would. */
function limitCanvases(most) {
  const check = ({ width, height }) => {
    if (Math.max(width, height) > most) throw new Error(`${width}×${height} is too large`);
  };
  const guard = (kind, method, subject) => {
    const own = kind?.prototype[method];
    if (own)
      kind.prototype[method] = function (...given) {
        check(subject(this, given));
        return own.apply(this, given);
      };
  };
  for (const kind of [self.HTMLCanvasElement, OffscreenCanvas]) guard(kind, "getContext", (canvas) => canvas);
  guard(self.CanvasRenderingContext2D, "drawImage", (_, [source]) => source);
}

for (const [width, height, square] of [
  [10_205, 3319, 70],
  [12_000, 12_000, 200],
])
  test(`a ${width}×${height} picture needs no canvas over 4096 px, and its grid is true`, async ({ gm, page }) => {
    await page.evaluate(limitCanvases, 4096);
    await page.context().route(/pyramid-worker/, async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: `(${String(limitCanvases)})(4096);${await response.text()}` });
    });
    await choose(gm, "Open a file", `Vast_${square}ppi.png`, chequers(width, height, square));
    await gm.button("Next: mark the water").waitFor({ timeout: 90_000 });
    await useMap(gm);
    await gm.press("m");
    // The farthest crossing, where any error has had longest to grow.
    const corner = { x: Math.floor(width / square) - 1, y: Math.floor(height / square) - 1 };
    await gm.pointAt(corner);
    while ((await gm.viewport()).k < 60) await page.mouse.wheel(0, -400);
    for (const [east, south] of [
      [-1, -1],
      [0, -1],
      [-1, 0],
      [0, 0],
    ]) {
      const point = { x: corner.x + 0.06 + 0.12 * east, y: corner.y + 0.06 + 0.12 * south };
      await shows(gm, point, (corner.x + east + corner.y + south) % 2 ? WHITE : BLACK);
    }
  });

/** A white slab with a pink bow, turned clockwise from east, in a clear square. */
function hullArt(degrees) {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return png(200, 200, [[0, 0, 0, 0], WHITE, PINK], (y) =>
    new Uint8Array(200).map((_, x) => {
      const [ahead, abeam] = [(x - 100) * cos + (y - 100) * sin, (y - 100) * cos - (x - 100) * sin];
      return ahead < -90 || Math.abs(abeam) > Math.min(24, 0.5 * (90 - ahead)) ? 0 : ahead > 40 ? 2 : 1;
    }),
  );
}

/** How many pixels of the exported map are pink. */
async function exported(gm: Gm, ticks = {}) {
  const { page } = gm;
  await gm.button("Export PNG").click();
  await page.getByLabel("Pixels a square").fill("20");
  for (const label in ticks) await page.getByRole("dialog").getByLabel(label).setChecked(ticks[label]);
  const saving = page.waitForEvent("download");
  await gm.button("Save the PNG").click();
  const bytes = readFileSync(await (await saving).path());
  const header = pictureHeader(bytes);
  expect(gridInName((await saving).suggestedFilename(), header)?.columns).toBe(header.width / 20);
  return page.evaluate(async (base64) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
    const brush = new OffscreenCanvas(image.width, image.height).getContext("2d")!;
    brush.drawImage(image, 0, 0);
    const pixels = new Uint32Array(brush.getImageData(0, 0, image.width, image.height).data.buffer);
    return pixels.filter((pixel) => (pixel & 0xe0e0e0) === 0xe000e0).length;
  }, bytes.toString("base64"));
}

test("a ship's picture may have its bow in any direction, and the map exports with or without it", async ({
  gm,
  page,
}) => {
  await gm.open({ ...DUEL, units: DUEL.units.map((unit) => ({ ...unit, speed: 0 })) });
  await gm.press("0");
  const [middle, { length }] = [await gm.middleOf("skua"), await gm.unit("skua")];
  const [bow, waist] = [0.3, -0.1].map((share) => ({ x: middle.x + share * length, y: middle.y + 0.3 }));
  for (const degrees of [0, 90, 180, 235, 270]) {
    await drop(gm, "ship.png", hullArt(degrees), await gm.panTo(middle));
    await shows(gm, bow, PINK);
    await shows(gm, waist, WHITE);
    if (degrees === 270) break;
    await gm.button("Usual picture").click();
    await expect.poll(async () => isNear(await colourAt(gm, bow), PINK)).toBe(false);
  }
  await page.getByLabel("Bow in the picture").selectOption("down");
  await shows(gm, bow, WHITE);

  await gm.press("Escape", "m");
  expect(await exported(gm)).toBeGreaterThan(500);
  expect(await exported(gm, { Units: false })).toBe(0);
});

test("an exported map keeps the GM's secrets until they are asked for", async ({ gm }) => {
  const [bytes, area] = [png(20, 20, [PINK]), { x: 0, y: 40, width: 10, height: 10 }];
  const [picture, [tern, skua]] = [pictureId(bytes), DUEL.units];
  for (const secrets of [
    { name: "Ambush", units: [tern, { ...skua, hidden: true, portrait: { picture } }] },
    { name: "Mist", backdrop: { picture, ...area }, fog: [area] },
  ]) {
    await gm.open(JSON.parse(embedImages(JSON.stringify({ ...DUEL, ...secrets }), new Map([[picture, bytes]])).text));
    await gm.press("m");
    expect(await exported(gm)).toBe(0);
    expect(await exported(gm, { Secrets: true })).toBeGreaterThan(500);
  }
});

test("the board comes back whole after every canvas has lost its context", async ({ gm, page }) => {
  await page.addInitScript(() => {
    const { prototype } = HTMLCanvasElement as any;
    const [own, brushes] = [prototype.getContext, new Set<any>()];
    prototype.getContext = function (...given) {
      const brush = own.apply(this, given);
      if (given[0] === "2d") brushes.add(brush);
      return brush;
    };
    // As the browser does it: each is blanked, and told when it can be drawn on again.
    (window as any).signal = (type) => {
      for (const brush of Array.from(brushes)) {
        if (type === "contextlost") brush.reset();
        brush.canvas.dispatchEvent(new Event(type));
      }
    };
  });
  await page.reload();
  await page.locator(".gallery").waitFor();
  await gm.open({ ...DUEL, terrain: [{ kind: "woods", x: 0, y: 0, width: 15, height: 15 }] });
  const sunlitLeaves = () =>
    page.locator("#board").evaluate((canvas: any) => {
      const { x, y, k } = canvas.__zoom;
      const { data } = canvas.getContext("2d").getImageData(x + 5 * k, y + 5 * k, 5 * k, 5 * k);
      return data.filter((green, at) => at % 4 === 1 && green > 130 && green > data[at + 1]).length;
    });
  await expect.poll(sunlitLeaves).toBeGreaterThan(300);
  await page.evaluate(() => ["contextlost", "contextrestored"].forEach((window as any).signal));
  await expect.poll(sunlitLeaves).toBeGreaterThan(300);

  await gm.open(DUEL);
  await drop(gm, "Bay 60x40.png", BAY, [400, 400]);
  await gm.button("Under this battle").click();
  await useMap(gm, { water: true });
  await gm.press("m");
  const picture = () => page.locator("#board").evaluate((canvas: any) => canvas.toDataURL());
  let before = "";
  await expect.poll(async () => before === (before = await picture()), { intervals: [700] }).toBe(true);
  await page.evaluate(() => (window as any).signal("contextlost"));
  expect((await picture()) === before).toBe(false);
  await page.evaluate(() => (window as any).signal("contextrestored"));
  await expect.poll(async () => (await picture()) === before).toBe(true);
});
