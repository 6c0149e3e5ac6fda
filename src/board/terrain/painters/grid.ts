import { clamp, type Rect } from "../../../grid/rect.ts";
import type { Context2D } from "../../canvas.ts";

export interface GridStyle {
  readonly colour: string;
  readonly alpha: number;
}

/** The grid fades out when its lines would crowd. Every sixty feet there is a firmer line. */
export function paintGrid(
  context: Context2D,
  area: Rect,
  scale: number,
  pixelsPerCell: number,
  lineWidth: number,
  style: GridStyle,
): void {
  context.fillStyle = style.colour;
  for (const every of [1, 60 / scale]) {
    context.globalAlpha = style.alpha * clamp((every * pixelsPerCell - 6) / 10, 0, 1);
    if (context.globalAlpha === 0) continue;
    const crisp = (place: number): number => Math.round(place / lineWidth) * lineWidth;
    for (let x = Math.floor(area.x / every) * every; x <= area.x + area.width; x += every)
      context.fillRect(crisp(x), area.y, lineWidth, area.height);
    for (let y = Math.floor(area.y / every) * every; y <= area.y + area.height; y += every)
      context.fillRect(area.x, crisp(y), area.width, lineWidth);
  }
  context.globalAlpha = 1;
}
