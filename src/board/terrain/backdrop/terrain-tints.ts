import type { Chart, Terrain } from "../../../battle/battle.ts";
import { terrainOf } from "../../../battle/spatial-queries.ts";
import type { Rect } from "../../../grid/rect.ts";
import { type Context2D, paintCanvas } from "../../canvas.ts";
import { FOAM } from "../../colours.ts";

/** Red, green, blue and opacity. Open water is left clear. */
const TINTS: Readonly<Record<Terrain, readonly number[]>> = {
  water: [0, 0, 0, 0],
  shallows: [255, 240, 90, 110],
  land: [235, 50, 70, 115],
  sand: [255, 130, 50, 115],
  road: [255, 130, 190, 115],
  woods: [150, 20, 110, 140],
  reef: [190, 60, 255, 140],
  cliff: [70, 0, 30, 160],
  wall: [70, 0, 30, 190],
};

/** A line wherever two kinds meet, since a tint alone is lost on a picture of its own colour. */
function outline(context: Context2D, kinds: readonly Terrain[], columns: number, area: Rect): void {
  const side = area.width / columns;
  context.beginPath();
  kinds.forEach((kind, dot) => {
    const [x, y] = [area.x + (dot % columns) * side, area.y + Math.floor(dot / columns) * side];
    if (dot % columns > 0 && kinds[dot - 1] !== kind) {
      context.moveTo(x, y);
      context.lineTo(x, y + side);
    }
    if (dot >= columns && kinds[dot - columns] !== kind) {
      context.moveTo(x, y);
      context.lineTo(x + side, y);
    }
  });
  const lineWidth = Math.min(side / 4, 1.5 / context.getTransform().a);
  Object.assign(context, { strokeStyle: FOAM, lineWidth, lineCap: "butt" }).stroke();
}

/** Tints an area by the kinds of its dots, which are given row by row. */
export function tint(context: Context2D, kinds: readonly Terrain[], columns: number, area: Rect): void {
  const { x, y, width, height } = area;
  const image = new ImageData(columns, kinds.length / columns);
  kinds.forEach((kind, index) => image.data.set(TINTS[kind], index * 4));
  context.imageSmoothingEnabled = false;
  context.drawImage(
    paintCanvas(image.width, image.height, (small) => small.putImageData(image, 0, 0)),
    x,
    y,
    width,
    height,
  );
  context.imageSmoothingEnabled = true;
  outline(context, kinds, columns, area);
}

export function tintChart(context: Context2D, chart: Chart, area: Rect, pixelsPerCell: number): void {
  const stride = 2 ** Math.max(0, Math.ceil(Math.log2(2 / pixelsPerCell)));
  const [columns, rows] = [Math.ceil(area.width / stride) + 3, Math.ceil(area.height / stride) + 3];
  const start = (from: number): number => (Math.floor(from / stride) - 1) * stride;
  const sampled = { x: start(area.x), y: start(area.y), width: columns * stride, height: rows * stride };
  tint(context, terrainOf(chart).sample(sampled, stride), columns, sampled);
}
