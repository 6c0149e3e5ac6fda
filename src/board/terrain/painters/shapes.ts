import { type Context2D, paintCanvas } from "../../canvas.ts";
import { hashAt } from "../../noise.ts";
import type { TerrainSampler } from "../terrain-sampler.ts";

export type Rgb = readonly [number, number, number];
type Rgba = readonly [...Rgb, number];

/** Lays a picture with one pixel for each sample over the area, smoothly enlarged. */
export function paintSamples(context: Context2D, sampler: TerrainSampler, colourAt: (index: number) => Rgba): void {
  const { area, columns, rows } = sampler;
  const image = new ImageData(columns, rows);
  const { data } = image;
  for (let index = 0, at = 0; at < data.length; index++) {
    const colour = colourAt(index);
    for (let channel = 0; channel < 4; channel++) data[at++] = colour[channel] ?? 0;
  }
  const picture = paintCanvas(columns, rows, (small) => small.putImageData(image, 0, 0));
  context.drawImage(picture, area.x, area.y, area.width, area.height);
}

/** Fills a region over its own shadow, which falls to the south-east. */
export function fillWithShadow(context: Context2D, region: Path2D, colour: string, height: number): void {
  context.translate(height, height);
  context.fillStyle = "#0b1c2742";
  context.fill(region, "evenodd");
  context.translate(-height, -height);
  context.fillStyle = colour;
  context.fill(region, "evenodd");
}

export function paintStone(context: Context2D, x: number, y: number, radius: number, colour: string): void {
  const corners = Array.from({ length: 6 }, (_, corner): [number, number] => {
    const angle = corner * 1.05 + x * 7;
    const reach = radius * (0.75 + 0.35 * hashAt(Math.round(x * 9), Math.round(y * 9), corner));
    return [x + reach * Math.cos(angle), y + reach * Math.sin(angle)];
  });
  for (const [fill, shrink, shift] of [
    ["#0b1c2755", 1, 0.22],
    [colour, 1, 0],
    ["#ffffff30", 0.55, -0.2],
  ] as const) {
    context.beginPath();
    for (const [cx, cy] of corners)
      context.lineTo(x + (cx - x) * shrink + shift * radius, y + (cy - y) * shrink + shift * radius);
    context.fillStyle = fill;
    context.fill();
  }
}
