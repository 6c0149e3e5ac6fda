import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import * as z from "zod/mini";
import type { Backdrop, Battle } from "../../../battle/battle.ts";
import { fogOver } from "../../../battle/secrets.ts";
import { cellsOf, grown, intersection, type Rect } from "../../../grid/rect.ts";

// The players get the map's picture as tiles with the fog painted out, so that a stroke of fog changes only a few.

/** In pixels: what a phone or a TV's browser can hold. */
const LONGEST_SIDE = 4096;
const TILE_PIXELS = 512;
/** Tiles overlap by so many pixels, or a hairline would show between them. */
const OVERLAP = 16;
/** Reducing a picture smears what is under the fog this many pixels past its edge. */
const SMEAR = 3;

const size = { width: z.number(), height: z.number() };

export const tileListShape = z.object({
  ...size,
  tiles: z.array(z.object({ id: z.string(), x: z.number(), y: z.number(), ...size })),
});

/** In pixels. A tile's id changes with what it shows, and only then. */
export type TileList = z.infer<typeof tileListShape>;
export type MapTile = TileList["tiles"][number];

type Size = Pick<Rect, "width" | "height">;

function digestOf(value: unknown): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(value))));
}

/** A screen requests the list by this id, as it would a picture. */
export function tileListId(backdrop: Backdrop, fog: Battle["fog"]): string {
  return digestOf([backdrop, fog]);
}

/**
 * The same area as horizontal bands, whatever rectangles it came in. A stroke of the brush splits fog rectangles far
 * from itself, and that must not change the ids of the tiles there.
 */
function inBands(blocks: readonly Rect[]): Rect[] {
  const edges = [...new Set(blocks.flatMap(({ y, height }) => [y, y + height]))].sort((a, b) => a - b);
  const fromLeft = [...blocks].sort((a, b) => a.x - b.x);
  const bands: { readonly y: number; readonly spans: [left: number, right: number][] }[] = [];
  for (const y of edges) {
    const spans: [number, number][] = [];
    for (const { x, width } of fromLeft.filter((block) => block.y <= y && y < block.y + block.height)) {
      const last = spans.at(-1);
      if (last && x <= last[1]) last[1] = Math.max(last[1], x + width);
      else spans.push([x, x + width]);
    }
    if (spans.join() !== bands.at(-1)?.spans.join()) bands.push({ y, spans });
  }
  return bands.flatMap(({ y, spans }, place) =>
    spans.map(([x, right]) => ({ x, y, width: right - x, height: (bands[place + 1]?.y ?? y) - y })),
  );
}

/** The whole pixels of a tile that are to be painted out. */
export function foggedPixels(backdrop: Backdrop, fog: Battle["fog"], map: Size, tile: Rect): Rect[] {
  const [pixelsPerColumn, pixelsPerRow] = [map.width / backdrop.width, map.height / backdrop.height];
  const near = grown(tile, SMEAR + 1);
  const [x, y] = [backdrop.x + near.x / pixelsPerColumn, backdrop.y + near.y / pixelsPerRow];
  const blocks = fogOver(fog, {
    x,
    y,
    width: near.width / pixelsPerColumn,
    height: near.height / pixelsPerRow,
  }).flatMap((fogged) => {
    const [left, top] = [
      Math.floor((fogged.x - backdrop.x) * pixelsPerColumn),
      Math.floor((fogged.y - backdrop.y) * pixelsPerRow),
    ];
    const width = Math.ceil((fogged.x + fogged.width - backdrop.x) * pixelsPerColumn) - left;
    const height = Math.ceil((fogged.y + fogged.height - backdrop.y) * pixelsPerRow) - top;
    return intersection(grown({ x: left, y: top, width, height }, SMEAR), tile) ?? [];
  });
  return inBands(blocks);
}

export function tileList(backdrop: Backdrop, fog: Battle["fog"], picture: Size): TileList {
  const reduction = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const map = { width: Math.ceil(picture.width * reduction), height: Math.ceil(picture.height * reduction) };
  const tileGrid = {
    x: 0,
    y: 0,
    width: Math.ceil(map.width / TILE_PIXELS),
    height: Math.ceil(map.height / TILE_PIXELS),
  };
  const tiles = cellsOf(tileGrid).map((cell) => {
    const [x, y, side] = [cell.x * TILE_PIXELS, cell.y * TILE_PIXELS, TILE_PIXELS + OVERLAP];
    const tile = { x, y, width: Math.min(side, map.width - x), height: Math.min(side, map.height - y) };
    return { ...tile, id: digestOf([backdrop.picture, tile, foggedPixels(backdrop, fog, map, tile)]) };
  });
  return { ...map, tiles };
}
