import type { TerrainPatch } from "../../battle/battle.ts";
import type { Cell } from "../../grid/facing.ts";
import { clamp, type Rect } from "../../grid/rect.ts";
import { MAX_PATCHES } from "../../rules/limits.ts";
import { FileError } from "../file-error.ts";
import { wholeCells } from "./map-grid.ts";
import { passagesIn, type WallEdge } from "./narrow-passages.ts";
import { patchesFromSamples, type SampleGrid, sampleGridOver } from "./sample-grid.ts";

/** A line through points, given as shares of the picture's width and height. */
export type Wall = readonly Cell[];

const MAX_SAMPLES = 1_000_000;
/** Rounding leaves a wall that was drawn on a line of the grid very slightly to one side of it. */
const EPSILON = 1e-6;

/** Where along a segment, from 0 to 1, it crosses the lines from 0 to `last` of one axis. */
function crossings(from: number, to: number, last: number): number[] {
  const first = Math.max(0, Math.ceil(Math.min(from, to) + EPSILON));
  const count = Math.min(last, Math.floor(Math.max(from, to) - EPSILON)) - first + 1;
  return Array.from({ length: Math.max(0, count) }, (_, index) => (first + index - from) / (to - from));
}

function isOnLine(at: number, last: number): boolean {
  return Math.abs(at - Math.round(at)) < EPSILON && at > EPSILON && at < last - EPSILON;
}

/**
 * Fills the samples that a wall passes through, and lists those that it runs between. At the picture's edge it takes
 * those inside.
 */
function trace({ columns, rows }: SampleGrid, solid: Uint8Array, edges: WallEdge[], from: Cell, to: Cell): void {
  if (from.x === to.x && from.y === to.y) return;
  const cuts = [0, ...crossings(from.x, to.x, columns), ...crossings(from.y, to.y, rows), 1].sort((a, b) => a - b);
  cuts.forEach((cut, index) => {
    const next = cuts[index + 1] ?? cut;
    if (next - cut < EPSILON ** 2) return;
    const along = (axis: "x" | "y"): number => from[axis] + ((to[axis] - from[axis]) * (cut + next)) / 2;
    const [x, y] = [along("x"), along("y")];
    if (x < -EPSILON || y < -EPSILON || x > columns + EPSILON || y > rows + EPSILON) return;
    const sample =
      clamp(Math.floor(y + EPSILON), 0, rows - 1) * columns + clamp(Math.floor(x + EPSILON), 0, columns - 1);
    if (isOnLine(x, columns)) edges.push([sample - 1, sample]);
    else if (isOnLine(y, rows)) edges.push([sample - columns, sample]);
    else solid[sample] = 1;
  });
}

/** The later of two samples, unless that alone would fill a passage. */
function sideOf([first, second]: WallEdge, passages: ReadonlySet<number>): number {
  return passages.has(second) && !passages.has(first) ? first : second;
}

/** Nothing may slip between two samples that meet only at a corner. */
function sealCorners({ columns }: SampleGrid, solid: Uint8Array, passages: ReadonlySet<number>): void {
  for (let index = 0; index < solid.length - columns; index++) {
    if ((index + 1) % columns === 0) continue;
    const [here, east, south, beyond] = [
      solid[index],
      solid[index + 1],
      solid[index + columns],
      solid[index + columns + 1],
    ];
    const gap: WallEdge | null =
      east && south && !here && !beyond
        ? [index, index + columns + 1]
        : here && beyond && !east && !south
          ? [index + columns, index + 1]
          : null;
    if (!gap) continue;
    const plug = sideOf(gap, passages);
    solid[plug] = 1;
    // The earlier sample may make another such corner, among those already passed.
    if (plug === gap[0]) index = Math.max(-1, index - columns - 2);
  }
}

/** The cells that walls pass through, on a picture that covers `place`. What lies off the picture is left out. */
export function wallPatches(walls: readonly Wall[], place: Rect): TerrainPatch[] {
  if (walls.length === 0) return [];
  const sampleGrid = sampleGridOver(wholeCells(place), MAX_SAMPLES);
  const { area, grain, columns, rows } = sampleGrid;
  const solid = new Uint8Array(columns * rows);
  const edges: WallEdge[] = [];
  for (const wall of walls) {
    const points = wall.map(({ x, y }) => ({
      x: (place.x + x * place.width - area.x) / grain,
      y: (place.y + y * place.height - area.y) / grain,
    }));
    points.forEach((to, index) => trace(sampleGrid, solid, edges, points[index - 1] ?? to, to));
  }
  const passages = passagesIn(columns, edges);
  for (const edge of edges) solid[sideOf(edge, passages)] = 1;
  sealCorners(sampleGrid, solid, passages);
  const patches = patchesFromSamples(
    sampleGrid,
    Array.from(solid, (sample) => (sample ? "wall" : null)),
  );
  if (patches.length > MAX_PATCHES)
    throw new FileError(`Its walls come to more than the limit of ${MAX_PATCHES.toLocaleString("en")} patches.`);
  return patches;
}
