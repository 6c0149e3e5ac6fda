import { type Cell, STEP } from "../grid/facing.ts";
import { footprint, type Hull } from "../grid/hull.ts";
import { centreOf } from "../grid/rect.ts";

/** Where a hull's centre is, and the angle of its bow from east, clockwise. */
export interface Bearing extends Cell {
  readonly angle: number;
}

export function bearingOf(hull: Hull & { readonly offset?: Cell }): Bearing {
  const { x, y } = centreOf(footprint(hull));
  const ahead = STEP[hull.facing];
  return { x: x + (hull.offset?.x ?? 0), y: y + (hull.offset?.y ?? 0), angle: Math.atan2(ahead.y, ahead.x) };
}

/** A point given ahead of a bearing and to starboard of it. */
export function offsetFrom({ x, y, angle }: Bearing, ahead: number, abeam: number = 0): Cell {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return { x: x + ahead * cos - abeam * sin, y: y + ahead * sin + abeam * cos };
}

/** Part of the way from one bearing to the next: in a straight line, or swinging about a pivot. */
export function between(from: Bearing, to: Bearing, pivot: Cell | undefined, share: number): Bearing {
  if (!pivot) return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share, angle: from.angle };
  const turn = Math.sign(Math.sin(to.angle - from.angle)) * (Math.PI / 2) * share;
  return { ...offsetFrom({ ...pivot, angle: turn }, from.x - pivot.x, from.y - pivot.y), angle: from.angle + turn };
}
