import { blocksUnderBrush } from "./brush.ts";
import type { Cell, Facing } from "./facing.ts";
import type { Patch } from "./patch-layers.ts";
import type { Rect } from "./rect.ts";

/** A narrower oval is too coarse to pass for a round brush. */
const MIN_OVAL_WIDTH = 5;
const DABS_PER_WIDTH = 4;
/**
 * A line must lean this much more the other way before its heading changes, so that a shaky hand paints a steady
 * current.
 */
const HEADING_HYSTERESIS = 1.25;

/** The points that lie so far apart along a line, with both its ends. */
export function pointsAlong(line: readonly Cell[], spacing: number): Cell[] {
  const points = line.slice(0, 1);
  let untilNext = spacing;
  line.forEach((to, index) => {
    const from = line[index - 1] ?? to;
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    for (; untilNext <= length; untilNext += spacing)
      points.push({
        x: from.x + ((to.x - from.x) * untilNext) / length,
        y: from.y + ((to.y - from.y) * untilNext) / length,
      });
    untilNext -= length;
  });
  return untilNext < spacing ? [...points, ...line.slice(-1)] : points;
}

export function ovalAt({ x, y }: Cell, across: number, down: number = across): Patch {
  const [width, height] = [Math.max(1, Math.round(across)), Math.max(1, Math.round(down))];
  // Adding 0 turns a −0, which no save would keep, into 0.
  return { shape: "oval", x: Math.round(x - width / 2) + 0, y: Math.round(y - height / 2) + 0, width, height };
}

/** What a round brush so many cells wide covers along a line. The broader it is, the fewer patches that takes. */
export function patchesAlong(line: readonly Cell[], width: number): Patch[] {
  if (width >= MIN_OVAL_WIDTH) return pointsAlong(line, width / DABS_PER_WIDTH).map((point) => ovalAt(point, width));
  // Cells that met only at their corners would let a boat through a wall.
  const square = pointsAlong(line, 0.5).flatMap((to, index, all) => [{ x: to.x, y: (all[index - 1] ?? to).y }, to]);
  return blocksUnderBrush(square, (width - 1) / 2, 1);
}

/** The cells from the one under a line's first point to the one under its last. */
export function rectBetweenEnds(line: readonly Cell[]): Rect {
  const [from = { x: 0, y: 0 }, to = from] = [line[0], line.at(-1)];
  const [x, y] = [Math.floor(Math.min(from.x, to.x)), Math.floor(Math.min(from.y, to.y))];
  const [right, bottom] = [Math.floor(Math.max(from.x, to.x)), Math.floor(Math.max(from.y, to.y))];
  return { x, y, width: right - x + 1, height: bottom - y + 1 };
}

/** Cuts a line at its bends, and gives each run the compass direction that is nearest to it. */
export function splitByHeading(line: readonly Cell[], width: number): { toward: Facing; line: Cell[] }[] {
  const points = pointsAlong(line, Math.max(1, width / DABS_PER_WIDTH));
  const runs: { toward: Facing; line: Cell[] }[] = [];
  if (points.length < 2) return runs;
  points.forEach((point, index) => {
    const [from = point, to = point] = [points[Math.max(0, index - 2)], points[index + 2] ?? points.at(-1)];
    const run = { east: to.x - from.x, west: from.x - to.x, south: to.y - from.y, north: from.y - to.y };
    const along = run.east > 0 ? "east" : "west";
    const across = run.south > 0 ? "south" : "north";
    const toward = run[along] >= run[across] ? along : across;
    const last = runs.at(-1);
    last?.line.push(point);
    if (!last || run[toward] > HEADING_HYSTERESIS * run[last.toward]) runs.push({ toward, line: [point] });
  });
  return runs;
}
