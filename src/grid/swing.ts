import { type Cell, type Facing, FACING_VECTORS, opposite, type Turn, turned } from "./facing.ts";
import { amidships, footprint, type Hull, hullAt, lastSection, longAxis, sectionOf } from "./hull.ts";
import { cellRect, cellsOf, centreOf, clamp, enclosing, grown, intersection, type Rect } from "./rect.ts";

export type QuarterTurn = Exclude<Turn, "about">;

/** The quarter circle that one end of a hull passes over. */
export interface Sweep {
  readonly from: Facing;
  readonly to: Facing;
  /** Kept squared, so that a cell on the rim is never lost to rounding. */
  readonly radiusSquared: number;
  readonly bounds: Rect;
}

/** One 90° turn about one section of the hull. */
export interface Swing {
  readonly turn: QuarterTurn;
  readonly section: number;
  readonly pivot: Cell;
  readonly hull: Hull;
  readonly sweeps: readonly Sweep[];
  readonly bounds: Rect;
}

function sweepOf(pivot: Cell, side: number, overhang: number, from: Facing, turn: QuarterTurn): Sweep {
  const to = turned(from, turn);
  const halfWidth = (side - 1) / 2;
  const radiusSquared = (overhang + halfWidth) ** 2 + halfWidth ** 2;
  const radius = Math.sqrt(radiusSquared);
  const cellsWithin = (centre: number, sign: number): [number, number] => {
    const first = Math.ceil(centre - 0.5 - (sign < 0 ? radius : 0));
    return [first, Math.floor(centre - 0.5 + (sign > 0 ? radius : 0)) - first + 1];
  };
  const [x, width] = cellsWithin(pivot.x, FACING_VECTORS[from].x + FACING_VECTORS[to].x);
  const [y, height] = cellsWithin(pivot.y, FACING_VECTORS[from].y + FACING_VECTORS[to].y);
  return { from, to, radiusSquared, bounds: { x, y, width, height } };
}

export function swing(before: Hull, turn: QuarterTurn, section: number = amidships(before)): Swing {
  const middle = sectionOf(before, section);
  const pivot = centreOf(middle);
  const unplaced = { x: 0, y: 0, facing: turned(before.facing, turn), length: before.length, beam: before.beam };
  const offset = sectionOf(unplaced, section);
  const hull = hullAt(unplaced, middle.x - offset.x, middle.y - offset.y);

  const sweeps: Sweep[] = [];
  const ahead = lastSection(before) - section;
  if (ahead > 0) sweeps.push(sweepOf(pivot, middle.width, ahead, longAxis(before), turn));
  if (section > 0) sweeps.push(sweepOf(pivot, middle.width, section, opposite(longAxis(before)), turn));
  const bounds = sweeps.reduce((all, sweep) => enclosing(all, sweep.bounds), footprint(hull));
  return { turn, section, pivot, hull, sweeps, bounds };
}

/**
 * The order in which a hull tries other sections to turn about when something is in the way: from amidships outward,
 * and the one nearer the stern first.
 */
export function sectionsByPreference(hull: Hull): number[] {
  const middle = amidships(hull);
  return Array.from({ length: lastSection(hull) + 1 }, (_, section) => section).sort(
    (a, b) => Math.abs(a - middle) - Math.abs(b - middle) || a - b,
  );
}

/** Everything that a turn about any section could touch. */
export function swingRoom(hull: Hull): Rect {
  return grown(footprint(hull), Math.max(hull.length, hull.beam));
}

/** Whether the turn passes over, or ends on, any cell of the block. */
export function swingTouches({ pivot, hull, sweeps }: Swing, block: Rect): boolean {
  if (intersection(footprint(hull), block)) return true;
  return sweeps.some(({ bounds, radiusSquared }) => {
    const part = intersection(bounds, block);
    if (!part) return false;
    const x = clamp(pivot.x, part.x + 0.5, part.x + part.width - 0.5);
    const y = clamp(pivot.y, part.y + 0.5, part.y + part.height - 0.5);
    return (x - pivot.x) ** 2 + (y - pivot.y) ** 2 <= radiusSquared;
  });
}

/** The cells of a block that are in the turn's way. */
export function touchedCells(turn: Swing, block: Rect): Cell[] {
  const part = intersection(turn.bounds, block);
  return part ? cellsOf(part).filter((cell) => swingTouches(turn, cellRect(cell))) : [];
}
