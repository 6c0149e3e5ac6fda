import type { Cell } from "../grid/facing.ts";
import { centreOf, clamp, type Rect } from "../grid/rect.ts";

/** How the map lies on the screen: `k` pixels to a cell, with the origin at `x`, `y`. */
export interface Lens extends Cell {
  readonly k: number;
}

export function toScreen(lens: Lens, { x, y }: Cell): Cell {
  return { x: lens.x + x * lens.k, y: lens.y + y * lens.k };
}

export function toMap(lens: Lens, { x, y }: Cell): Cell {
  return { x: (x - lens.x) / lens.k, y: (y - lens.y) / lens.k };
}

export function areaUnder(lens: Lens, pixels: Rect): Rect {
  return { ...toMap(lens, pixels), width: pixels.width / lens.k, height: pixels.height / lens.k };
}

/** The lens that shows an area in the middle of a frame, as large as fits. */
export function framing(area: Rect, frame: Rect, [least, most]: readonly [number, number]): Lens {
  const k = clamp(Math.min(frame.width / area.width, frame.height / area.height), least, most);
  const [middle, centre] = [centreOf(frame), centreOf(area)];
  return { k, x: middle.x - centre.x * k, y: middle.y - centre.y * k };
}
