import { memoizeByObject } from "../../battle/memoize-by-object.ts";
import type { Cell } from "../../grid/facing.ts";
import { type Geography, MOUNTAIN_HEIGHT } from "./geography.ts";
import { CHART_WIDTH, distanceBetween, GENERATED_HEIGHT, partWay } from "./voyage.ts";

export type Surface = "water" | "land";

const SQUARE = 8;
const COLUMNS = CHART_WIDTH / SQUARE;
const ROWS = GENERATED_HEIGHT / SQUARE;
/** A square counts only if its middle is this far above or below the shore, so that no step cuts a corner of it. */
const CLEARANCE = 0.035;
/** How far from open water or open ground a route may end, as it does at a port that is drawn on the shore. */
const LANDING_REACH = 4 * SQUARE;
const STEPS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].flatMap((y) => (x || y ? { x, y, cost: x && y ? 7 : 5 } : [])));

export function isOpen(height: number, surface: Surface, clearance: number = 0): boolean {
  return surface === "water" ? height < -clearance : height > clearance && height < MOUNTAIN_HEIGHT - clearance;
}

function middleOf(square: number): Cell {
  return { x: ((square % COLUMNS) + 0.5) * SQUARE, y: (Math.floor(square / COLUMNS) + 0.5) * SQUARE };
}

const heightsOf = memoizeByObject(({ heightAt }: Geography) =>
  Float32Array.from({ length: COLUMNS * ROWS }, (_, square) => heightAt(middleOf(square))),
);

function openSquares(geography: Geography, surface: Surface): Uint8Array {
  return Uint8Array.from(heightsOf(geography), (height) => Number(isOpen(height, surface, CLEARANCE)));
}

/** Nearest first. */
function squaresNear(open: Uint8Array, at: Cell): number[] {
  const near: number[] = [];
  for (const [square, isClear] of open.entries())
    if (isClear && distanceBetween(middleOf(square), at) <= LANDING_REACH) near.push(square);
  return near.sort((a, b) => distanceBetween(middleOf(a), at) - distanceBetween(middleOf(b), at));
}

/** For each square that can be reached from `start`, the one before it on the shortest way. */
function spread(open: Uint8Array, start: number): Map<number, number> {
  const before = new Map<number, number>();
  // Costs are small whole numbers, so a list for each cost serves as the queue.
  const queue: [square: number, from: number][][] = [[[start, start]]];
  for (let spent = 0; spent < queue.length; spent++)
    for (const [square, from] of queue[spent] ?? []) {
      if (before.has(square)) continue;
      before.set(square, from);
      for (const { x, y, cost } of STEPS) {
        const [column, next] = [(square % COLUMNS) + x, square + x + y * COLUMNS];
        if (column < 0 || column >= COLUMNS || before.has(next)) continue;
        if (open[next] && open[square + x] && open[square + y * COLUMNS])
          (queue[spent + cost] ??= []).push([next, square]);
      }
    }
  return before;
}

function isClearBetween({ heightAt }: Geography, surface: Surface, from: Cell, to: Cell): boolean {
  const samples = Math.ceil(distanceBetween(from, to) / 2);
  for (let sample = 1; sample < samples; sample++)
    if (!isOpen(heightAt(partWay(from, to, sample / samples)), surface, CLEARANCE / 2)) return false;
  return true;
}

/** Drops each point that a straight line can leave out. */
function straightened(geography: Geography, surface: Surface, from: Cell, points: readonly Cell[]): Cell[] {
  const corners: Cell[] = [];
  for (let next = 0; next < points.length; next++) {
    const last = corners.at(-1) ?? from;
    const farthest = points.findLastIndex((to, index) => index > next && isClearBetween(geography, surface, last, to));
    next = Math.max(next, farthest);
    corners.push(points[next] ?? last);
  }
  return corners;
}

/** The corners of a short way between two points, ending with `to`, or `null` if there is none. */
export function findWay(geography: Geography, surface: Surface, from: Cell, to: Cell): Cell[] | null {
  if (isClearBetween(geography, surface, from, to)) return [to];
  const open = openSquares(geography, surface);
  const [start] = squaresNear(open, from);
  if (start === undefined) return null;
  const before = spread(open, start);
  const end = squaresNear(open, to).find((square) => before.has(square));
  if (end === undefined) return null;
  const points = [to];
  for (let square = end; square !== start; square = before.get(square) ?? start) points.push(middleOf(square));
  return straightened(geography, surface, from, [middleOf(start), ...points.reverse()]);
}

/** Points all over the largest stretch of water or of open ground, any two of which have a way between them. */
export function largestExpanse(geography: Geography, surface: Surface): Cell[] {
  const open = openSquares(geography, surface);
  let largest: number[] = [];
  for (let start = open.indexOf(1); start >= 0; start = open.indexOf(1, start)) {
    const squares = [...spread(open, start).keys()];
    for (const square of squares) open[square] = 0;
    if (squares.length > largest.length) largest = squares;
  }
  return largest.map(middleOf);
}
