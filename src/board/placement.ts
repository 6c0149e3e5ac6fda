import { type Cell, FACING_VECTORS } from "../grid/facing.ts";
import { footprint, type Hull } from "../grid/hull.ts";
import { centreOf } from "../grid/rect.ts";

/** Where a hull's centre is, and the angle of its bow from east, clockwise. */
export interface Placement extends Cell {
  readonly angle: number;
}

export function placementOf(hull: Hull & { readonly offset?: Cell }): Placement {
  const { x, y } = centreOf(footprint(hull));
  const ahead = FACING_VECTORS[hull.facing];
  return { x: x + (hull.offset?.x ?? 0), y: y + (hull.offset?.y ?? 0), angle: Math.atan2(ahead.y, ahead.x) };
}

/** The point that lies so far ahead of a placement, and so far to starboard of it. */
export function offsetFrom({ x, y, angle }: Placement, ahead: number, abeam: number = 0): Cell {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return { x: x + ahead * cos - abeam * sin, y: y + ahead * sin + abeam * cos };
}

/** Part of the way from one placement to the next: in a straight line, or swinging about a pivot. */
export function placementBetween(from: Placement, to: Placement, pivot: Cell | undefined, share: number): Placement {
  if (!pivot) return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share, angle: from.angle };
  const turn = Math.sign(Math.sin(to.angle - from.angle)) * (Math.PI / 2) * share;
  return { ...offsetFrom({ ...pivot, angle: turn }, from.x - pivot.x, from.y - pivot.y), angle: from.angle + turn };
}
