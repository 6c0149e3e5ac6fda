import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { CHUNKS_AT_ONCE, PictureLoader } from "../../src/features/multiplayer/player/picture-loader.ts";
import { foggedPixels, tileList } from "../../src/features/multiplayer/protocol/map-tiles.ts";
import { cellsOf, contains, grown } from "../../src/grid/rect.ts";
import { subtractRects, unionRects } from "../../src/grid/region.ts";

const BACKDROP = { picture: "bay", x: 0, y: 0, width: 80, height: 80 };
const PICTURE = { width: 5600, height: 5600 };
const FOG = [{ x: 0, y: 0, width: 80, height: 60 }];

function tilesChangedBy(fog, backdrop = BACKDROP) {
  const before = new Set(tileList(BACKDROP, FOG, PICTURE).tiles.map(({ id }) => id));
  return tileList(backdrop, fog, PICTURE).tiles.filter(({ id }) => !before.has(id)).length;
}

test("a stroke of fog changes only the tiles that it touches", () => {
  expect(tileList(BACKDROP, FOG, PICTURE).tiles).toHaveLength(64);
  expect(tilesChangedBy(unionRects(FOG, [{ x: 44, y: 74, width: 2, height: 2 }]))).toBe(1);
  expect(tilesChangedBy(subtractRects(FOG, [{ x: 44, y: 34, width: 2, height: 2 }]))).toBe(1);
});

test("moving the picture under the fog changes the rows of tiles at the fog's edges", () => {
  expect(tilesChangedBy(FOG, { ...BACKDROP, y: -2 })).toBe(3 * 8);
});

test("what is painted out of a tile is the fog and a rim of three pixels", () => {
  const [place, length] = [fc.integer({ min: 0, max: 60 }), fc.integer({ min: 1, max: 20 })];
  const banks = fc.array(fc.record({ x: place, y: place, width: length, height: length }), { maxLength: 8 });
  const tile = { x: 20, y: 20, width: 30, height: 30 };
  const covered = (blocks) => cellsOf(tile).filter((pixel) => blocks.some((block) => contains(block, pixel)));
  fc.assert(
    fc.property(banks, (fog) => {
      const painted = foggedPixels(BACKDROP, fog, BACKDROP, tile);
      expect(covered(painted)).toEqual(covered(fog.map((bank) => grown(bank, 3))));
    }),
    { seed: 1, numRuns: 50 },
  );
});

function line() {
  const asked: any[] = [];
  const loader = new PictureLoader((request) => asked.push(request));
  const answer = (text) => {
    const bytes = text === null ? null : new TextEncoder().encode(text).buffer;
    loader.receive({ ...asked.shift(), size: 6, type: "image/png", bytes });
  };
  return { asked, loader, answer };
}

test("after a break, a picture goes on from the piece that was lost", async () => {
  const { asked, loader, answer } = line();
  const picture = loader.load("portrait");
  answer("abc");
  await vi.waitFor(() => expect(asked).toMatchObject([{ from: 3 }]));
  asked.length = 0;
  loader.resume();
  expect(asked).toMatchObject([{ from: 3 }]);
  answer("def");
  expect(await (await picture)!.text()).toBe("abcdef");
});

test("only a few pieces are on the line at once, and a picture that is withheld holds up no other", async () => {
  const { asked, loader, answer } = line();
  const [withheld] = Array.from({ length: 20 }, (_, place) => loader.load(`portrait ${place}`));
  expect(asked).toHaveLength(CHUNKS_AT_ONCE);
  answer(null);
  expect(await withheld).toBeUndefined();
  expect(asked.at(-1).id).toBe(`portrait ${CHUNKS_AT_ONCE}`);
});
