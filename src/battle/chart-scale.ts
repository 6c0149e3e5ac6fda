import { DECK_SCALE } from "../grid/deck.ts";
import type { Rect } from "../grid/rect.ts";
import type { Chart, Scale } from "./battle.ts";

export function isEpicScale({ scale }: Chart): boolean {
  return scale !== DECK_SCALE;
}

const otherScales = new WeakMap<Chart, Chart>();

/** It returns the same object each time, since the terrain's indexes and the painted tiles are cached by chart. */
export function atScale(chart: Chart, scale: Scale): Chart {
  if (scale === chart.scale) return chart;
  const other = otherScales.get(chart) ?? { ...chart, scale };
  otherScales.set(chart, other).set(other, chart);
  return other;
}

/** A block as it was drawn, in cells of the present scale. However small, it keeps one cell. */
export function toCurrentScale<Block extends Rect>({ scale, drawnAt }: Chart, block: Block): Block {
  if (scale === drawnAt) return block;
  const stretch = (from: number, size: number): [number, number] => {
    const [first, next] = [Math.round((from * drawnAt) / scale), Math.round(((from + size) * drawnAt) / scale)];
    return next > first ? [first, next - first] : [Math.floor(((from + size / 2) * drawnAt) / scale), 1];
  };
  const [[x, width], [y, height]] = [stretch(block.x, block.width), stretch(block.y, block.height)];
  return { ...block, x, y, width, height };
}
