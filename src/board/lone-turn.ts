import type { Entry } from "../battle/timeline.ts";
import { footprint } from "../grid/hull.ts";
import { cellRect, enclosing, grown, type Rect } from "../grid/rect.ts";
import { type BattleView, viewIn } from "../view/battle-view.ts";
import { doerOf } from "./schedule.ts";

const MARGIN_FEET = 30;

/** Where an entry's one turn is played: the way that its unit goes, and such of its marks as leave an area that `fits`. */
export function loneTurnExtent(before: BattleView, entry: Entry, fits: (area: Rect) => boolean): Rect | null {
  const unit = viewIn(before, entry.map(doerOf).find(Boolean));
  if (!unit) return null;
  const roomy = (area: Rect): Rect => grown(area, MARGIN_FEET / before.chart.scale);
  const way = entry
    .flatMap((event) => (event.was === "moved" && event.id === unit.id ? event.legs : []))
    .map((leg) => footprint({ ...unit, ...leg }))
    .reduce(enclosing, footprint(unit));
  return entry
    .flatMap((event) => (event.was === "fired" ? roomy(cellRect(event.at)) : []))
    .reduce((area, mark) => (fits(enclosing(area, mark)) ? enclosing(area, mark) : area), roomy(way));
}
