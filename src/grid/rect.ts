import type { Cell } from "./facing.ts";

/** A block of cells, placed by its north-west cell. */
export interface Rect extends Cell {
  readonly width: number;
  readonly height: number;
}

/** How a diagonal is counted: as one cell, or as one and two by turns (5-10-5). */
export const DIAGONALS = ["equal", "alternating"] as const;
export type Diagonals = (typeof DIAGONALS)[number];

export function cellRect(cell: Cell): Rect {
  return square(cell, 1);
}

export function centreOf(rect: Rect): Cell {
  return { x: rect.x + rect.width / 2, y: rect.y + rect.height / 2 };
}

export function overlaps(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function contains(rect: Rect, { x, y }: Cell): boolean {
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

export function containsRect(outer: Rect, inner: Rect): boolean {
  return contains(outer, inner) && contains(outer, { x: inner.x + inner.width - 1, y: inner.y + inner.height - 1 });
}

export function square({ x, y }: Cell, span: number): Rect {
  return { x, y, width: span, height: span };
}

export function intersection(a: Rect, b: Rect): Rect | null {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : null;
}

export function enclosing(a: Rect, b: Rect): Rect {
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  return {
    x,
    y,
    width: Math.max(a.x + a.width, b.x + b.width) - x,
    height: Math.max(a.y + a.height, b.y + b.height) - y,
  };
}

export function grown(rect: Rect, by: number): Rect {
  return { x: rect.x - by, y: rect.y - by, width: rect.width + 2 * by, height: rect.height + 2 * by };
}

/** A rectangle in other units. It divides last, so that a result that should be whole has no rounding error. */
export function scaled({ x, y, width, height }: Rect, times: number, over: number = 1): Rect {
  const by = (figure: number): number => (figure * times) / over;
  return { x: by(x), y: by(y), width: by(width), height: by(height) };
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** Steps on each axis between the nearest cells of two blocks. */
export function separation(a: Rect, b: Rect): Cell {
  return {
    x: Math.max(0, a.x - (b.x + b.width - 1), b.x - (a.x + a.width - 1)),
    y: Math.max(0, a.y - (b.y + b.height - 1), b.y - (a.y + a.height - 1)),
  };
}

export function stepsAcross(a: number, b: number, diagonals: Diagonals): number {
  return Math.max(a, b) + (diagonals === "alternating" ? Math.floor(Math.min(a, b) / 2) : 0);
}

/** Cells between the nearest cells of two blocks: neighbours are one apart. */
export function distance(a: Rect, b: Rect, diagonals: Diagonals = "equal"): number {
  const { x, y } = separation(a, b);
  return stepsAcross(x, y, diagonals);
}

export function cellsOf(rect: Rect): Cell[] {
  return Array.from({ length: rect.width * rect.height }, (_, index) => ({
    x: rect.x + (index % rect.width),
    y: rect.y + Math.floor(index / rect.width),
  }));
}

/** The cells on the edge of a block. */
export function edgeCellsOf({ x, y, width, height }: Rect): Cell[] {
  const rim: Cell[] = [];
  for (let row = 0; row < height; row++)
    for (let column = 0; column < width; column += row === 0 || row === height - 1 ? 1 : Math.max(1, width - 1))
      rim.push({ x: x + column, y: y + row });
  return rim;
}
