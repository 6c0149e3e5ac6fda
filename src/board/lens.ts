import type { Cell } from "../grid/facing.ts";
import { centreOf, clamp, type Rect } from "../grid/rect.ts";

/** How the map lies on the screen: `k` pixels to a cell, with the origin at `x`, `y`. */
export interface Lens extends Cell {
  readonly k: number;
  /** For what is drawn upright over a map that has been turned about a pixel. */
  readonly turn?: Cell & { readonly angle: number };
}

export function toScreen({ x: left, y: top, k, turn }: Lens, { x, y }: Cell): Cell {
  const pixel = { x: left + x * k, y: top + y * k };
  if (!turn) return pixel;
  const [across, down, sin, cos] = [pixel.x - turn.x, pixel.y - turn.y, Math.sin(turn.angle), Math.cos(turn.angle)];
  return { x: turn.x + cos * across - sin * down, y: turn.y + sin * across + cos * down };
}

/** The upright box around a block that has been turned about its middle. */
export function turnedBox(block: Rect, angle: number): Rect {
  const [sin, cos, { x, y }] = [Math.abs(Math.sin(angle)), Math.abs(Math.cos(angle)), centreOf(block)];
  const [width, height] = [cos * block.width + sin * block.height, sin * block.width + cos * block.height];
  return { x: x - width / 2, y: y - height / 2, width, height };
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
