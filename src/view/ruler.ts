import type { Battle, Chart } from "../battle/battle.ts";
import type { Cell } from "../grid/facing.ts";
import { cellRect, centreOf, distance, type Rect, scaled } from "../grid/rect.ts";

/** The cell at a point that is given in feet. */
export function cellAt({ chart: { scale } }: Pick<Battle, "chart">, { x, y }: Cell): Rect {
  return cellRect({ x: Math.floor(x / scale), y: Math.floor(y / scale) });
}

export function inFeet({ scale }: Pick<Chart, "scale">, block: Rect): Rect {
  return scaled(block, scale);
}

/** A ruler between two points in feet. It runs from cell to cell, and counts as the rules do. */
export function rulerOf(
  battle: Pick<Battle, "chart" | "settings">,
  [start, end]: readonly [Cell, Cell],
): { readonly from: Cell; readonly to: Cell; readonly words: string } {
  const [from, to] = [cellAt(battle, start), cellAt(battle, end)];
  const feet = distance(from, to, battle.settings.diagonals) * battle.chart.scale;
  return { from: centreOf(from), to: centreOf(to), words: `${feet.toLocaleString("en")} ft` };
}
