import type { Cell } from "../../grid/facing.ts";
import type { Rect } from "../../grid/rect.ts";
import type { PictureSize } from "./picture-header.ts";

/** The most squares along a picture's side. */
export const MAX_SQUARES = 2000;
/** With squares finer than this, two numbers in a name are taken for something else, such as a size in pixels. */
const MIN_SQUARE_PIXELS = 10;
/** The fraction by which a square's sides may differ, as when a picture has been cropped by a few pixels. */
const ASPECT_TOLERANCE = 0.03;

/** How a picture is divided into squares. Neither count need be whole. */
export interface MapGrid {
  readonly columns: number;
  readonly rows: number;
  /** How far the first lines lie from the picture's left and top edges, in squares. */
  readonly left: number;
  readonly top: number;
}

export function gridOfSquares({ width, height }: PictureSize, pixelsPerSquare: number): MapGrid {
  return { columns: width / pixelsPerSquare, rows: height / pixelsPerSquare, left: 0, top: 0 };
}

function fitsPicture({ columns, rows }: MapGrid, { width, height }: PictureSize): boolean {
  const [across, down] = [width / columns, height / rows];
  const likely = across >= MIN_SQUARE_PIXELS && Math.max(columns, rows) <= MAX_SQUARES;
  return likely && Math.min(columns, rows) >= 1 && Math.abs(across / down - 1) <= ASPECT_TOLERANCE;
}

const COUNTS = /(?<!\d)(\d+(?:\.\d+)?)[\s_]*[x×][\s_]*(?=(\d+(?:\.\d+)?))/gi;
const DENSITY = /(?<!\d)(\d+(?:\.\d+)?)[\s_-]*(?:[dp]pi|ppg|px)(?![a-z])|(?<![a-z])[dp]pi[\s_-]*(\d+)/gi;

/**
 * The grid that a name such as "River [10x15].png" or "Bay_200ppi.webp" gives, if it suits the picture.
 * Counts outrank a density, since they stay true when a picture is resized.
 */
export function gridInName(fileName: string, size: PictureSize): MapGrid | null {
  const counts = [...fileName.matchAll(COUNTS)].map(([, first, second]) => [Number(first), Number(second)] as const);
  // Some makers give the rows first, and some pictures have been turned.
  const counted = [...counts, ...counts.map(([first, second]) => [second, first] as const)];
  const grids = [
    ...counted.map(([columns, rows]) => ({ columns, rows, left: 0, top: 0 })),
    ...[...fileName.matchAll(DENSITY)].map(([, before, after]) => gridOfSquares(size, Number(before ?? after))),
  ];
  return grids.find((grid) => fitsPicture(grid, size)) ?? null;
}

/** A name for the battle: the file's, less its ending and what it says of the grid. */
export function mapTitle(fileName: string): string {
  const title = fileName
    .replace(/\.\w+$/, "")
    .replaceAll(/\d+[\s_]*[x×][\s_]*\d+(?:px)?|grid(?:less|ded)/gi, " ")
    .replaceAll(DENSITY, " ")
    .replaceAll(/[[(][\s_,-]*[\])]|[\s_-]+/g, " ")
    .replaceAll(/\s+/g, " ")
    .trim();
  return title.charAt(0).toUpperCase() + title.slice(1) || "Map";
}

/** The cells that a picture covers, with its first whole square at `corner`. */
export function cellsUnder(grid: MapGrid, cellsPerSquare: number, corner: Cell = { x: 0, y: 0 }): Rect {
  return {
    x: corner.x - grid.left * cellsPerSquare,
    y: corner.y - grid.top * cellsPerSquare,
    width: grid.columns * cellsPerSquare,
    height: grid.rows * cellsPerSquare,
  };
}

/** The whole cells whose middles lie on the picture. */
export function wholeCells({ x, y, width, height }: Rect): Rect {
  const [left, top] = [Math.round(x) || 0, Math.round(y) || 0];
  return {
    x: left,
    y: top,
    width: Math.max(1, Math.round(x + width) - left),
    height: Math.max(1, Math.round(y + height) - top),
  };
}
