import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { png } from "../../tests/helpers/png.ts";
import { DUEL, Gm } from "../helpers/gm.ts";
import { host } from "../helpers/host.js";
import {
  dominantColourAt,
  inPlayersDialog,
  joinAs,
  joinCode,
  openDisplay,
  phoneAt,
  withMap,
} from "../helpers/players.ts";

const MAP = { x: -20, y: -20, width: 100, height: 100 };
/** A bank of one square is the hardest for a soft fog to cover. */
const FOG = [
  { x: 45, y: -10, width: 30, height: 50 },
  { x: 8, y: 12, width: 1, height: 1 },
];
const PIXELS_A_SQUARE = 11;
const [TERN, SKUA] = DUEL.units;
/** Enough for a minimap. */
const BOATS = Array.from({ length: 24 }, (_, place) => ({
  type: "vehicles/sloop",
  name: `Boat ${place}`,
  side: "blue",
  x: -15 + 15 * (place % 6),
  y: 50 + 6 * Math.floor(place / 6),
  facing: "east",
  initiative: 1,
}));

/** Red, but for what lies under the fog. */
function mapHiding(colour) {
  const size = MAP.width * PIXELS_A_SQUARE;
  return png(size, size, [[200, 20, 20], colour], (row) => {
    const [pixels, y] = [new Uint8Array(size), MAP.y + row / PIXELS_A_SQUARE];
    for (const bank of FOG.filter((each) => y >= each.y && y < each.y + each.height))
      pixels.fill(1, (bank.x - MAP.x) * PIXELS_A_SQUARE, (bank.x + bank.width - MAP.x) * PIXELS_A_SQUARE);
    return pixels;
  });
}

const IN_THE_OPEN = { ...DUEL, secrets: { players: ["blue"] }, fog: FOG, units: [TERN, SKUA, ...BOATS] };
const PLAIN = withMap(IN_THE_OPEN, mapHiding([0, 0, 0]), MAP);
const SECRETIVE = withMap(
  {
    ...IN_THE_OPEN,
    notes: "The Wraith waits.",
    terrain: [{ kind: "reef", x: 50, y: 20, width: 10, height: 10 }],
    units: [
      { ...SKUA, id: "wraith", name: "Wraith", side: "green", x: 300, y: 200, hidden: true, initiative: 15 },
      { ...SKUA, id: "shade", name: "Shade", x: 0, y: 32, hidden: true, initiative: 12 },
      { ...SKUA, id: "lurker", name: "Lurker", x: 50, y: 0, initiative: 5 },
      ...IN_THE_OPEN.units,
    ],
  },
  mapHiding([255, 255, 255]),
  MAP,
);

async function exportedMap(gm: Gm) {
  await gm
    .button(/editor/i)
    .first()
    .click();
  await gm.button("Map").click();
  await gm.button("Export PNG").click();
  await gm.page.getByLabel("Pixels a square").fill("4");
  const saving = gm.page.waitForEvent("download");
  await gm.button("Save the PNG").click();
  const picture = readFileSync(await (await saving).path());
  await gm
    .button(/editor/i)
    .first()
    .click();
  return picture;
}

test("twin battles that differ in secrets look the same on every players' screen, to the pixel", async ({
  browser,
}) => {
  test.setTimeout(480_000);
  const stops: (() => unknown)[] = [];
  const tableFor = async (battle) => {
    const { address, site, stop } = await host(["--lan"]);
    const context = await browser.newContext();
    stops.push(stop, () => context.close());
    const gm = new Gm(await context.newPage());
    await gm.page.goto(address);
    await gm.page.locator(".gallery").waitFor();
    await gm.open(battle);
    const phone = await joinAs(await phoneAt(browser, site, await joinCode(gm)), "Ann");
    stops.push(() => phone.page.close());
    await inPlayersDialog(gm, (dialog) => dialog.getByLabel("Ann's station").selectOption("Tern: Captain"));
    return { gm, phone, tv: await openDisplay(gm) };
  };
  try {
    const twins = [await tableFor(PLAIN), await tableFor(SECRETIVE)];
    const onBoth = async (act) => {
      for (const twin of twins) await act(twin);
    };
    const areAlike = async (screen) => {
      const shots: Buffer[] = [];
      await onBoth(async (twin) => {
        const path = test.info().outputPath(`${screen} ${shots.length}.png`);
        shots.push(await twin[screen].page.screenshot({ path, animations: "disabled" }));
      });
      return shots[0].equals(shots[1]);
    };
    const lookAlike = async (screen) => {
      await onBoth((twin) => expect.poll(() => dominantColourAt(twin[screen], { x: 8.5, y: 17.5 })).toBe("red"));
      await expect.poll(() => areAlike(screen), { message: screen, timeout: 60_000 }).toBe(true);
    };
    expect(await areAlike("gm")).toBe(false);
    await lookAlike("tv");
    await lookAlike("phone");
    expect((await exportedMap(twins[0].gm)).equals(await exportedMap(twins[1].gm))).toBe(true);

    await onBoth(async ({ gm, phone }) => {
      await gm.button("Show the players the whole battle").click();
      await gm.button("Player-safe mode").click();
      await gm.page.reload();
      await phone.page.setViewportSize({ width: 1100, height: 700 });
      await phone.page.reload();
      for (const { page } of [gm, phone]) await expect(page.locator(".minimap")).toBeVisible();
    });
    for (const screen of ["gm", "tv", "phone"]) await lookAlike(screen);

    await onBoth(({ gm }) => gm.press("e"));
    // The hidden ships have their turns.
    await twins[1].gm.press("e", "e");
    await onBoth(async ({ gm }) => {
      await gm.page.reload();
      await gm.settled();
      await gm.press("-", "-", "-", "-");
    });
    await onBoth(({ tv }) => expect(tv.page.getByRole("status")).toHaveText("Skua's turn"));
    for (const screen of ["gm", "tv", "phone"]) await lookAlike(screen);
  } finally {
    for (const stop of stops) await stop();
  }
});
