import { type AreaTemplate, outlineOf } from "../../grid/area-template.ts";
import type { Cell } from "../../grid/facing.ts";
import type { Pen } from "../pen.ts";

export function outlineOnMap(template: AreaTemplate, scale: number): Cell[] {
  return outlineOf(template).map(({ x, y }) => ({ x: x / scale, y: y / scale }));
}

export function drawArea(pen: Pen, outline: readonly Cell[], color: string): void {
  pen
    .poly([...outline])
    .fill({ color, alpha: 0.36 })
    .stroke(pen.strokeStyleOf(color, 2, 0.95));
}
