import type { Cell } from "../../grid/facing.ts";
import { centreOf, clamp, type Rect } from "../../grid/rect.ts";

/** How the map lies on the screen. As in d3-zoom, `k` is pixels to a cell, and `x`, `y` is where the origin falls. */
export interface Viewport extends Cell {
  readonly k: number;
  /** Set when the map is turned about a pixel, for placing upright text over it. */
  readonly rotation?: Cell & { readonly angle: number };
}

export function toScreen({ x: left, y: top, k, rotation }: Viewport, { x, y }: Cell): Cell {
  const pixel = { x: left + x * k, y: top + y * k };
  if (!rotation) return pixel;
  const [across, down, sin, cos] = [
    pixel.x - rotation.x,
    pixel.y - rotation.y,
    Math.sin(rotation.angle),
    Math.cos(rotation.angle),
  ];
  return { x: rotation.x + cos * across - sin * down, y: rotation.y + sin * across + cos * down };
}

/** The upright box around a block that has been turned about its middle. */
export function rotatedBounds(block: Rect, angle: number): Rect {
  const [sin, cos, { x, y }] = [Math.abs(Math.sin(angle)), Math.abs(Math.cos(angle)), centreOf(block)];
  const [width, height] = [cos * block.width + sin * block.height, sin * block.width + cos * block.height];
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function toMap(viewport: Viewport, { x, y }: Cell): Cell {
  return { x: (x - viewport.x) / viewport.k, y: (y - viewport.y) / viewport.k };
}

export function areaUnder(viewport: Viewport, pixels: Rect): Rect {
  return { ...toMap(viewport, pixels), width: pixels.width / viewport.k, height: pixels.height / viewport.k };
}

/** The viewport that shows an area in the middle of a frame, as large as fits. */
export function viewportFitting(area: Rect, frame: Rect, [minZoom, maxZoom]: readonly [number, number]): Viewport {
  const k = clamp(Math.min(frame.width / area.width, frame.height / area.height), minZoom, maxZoom);
  const [middle, centre] = [centreOf(frame), centreOf(area)];
  return { k, x: middle.x - centre.x * k, y: middle.y - centre.y * k };
}
