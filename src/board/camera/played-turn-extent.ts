import type { TimelineEntry } from "../../battle/timeline.ts";
import { footprint } from "../../grid/hull.ts";
import { cellRect, enclosing, grown, type Rect } from "../../grid/rect.ts";
import { type BattleView, unitViewIn } from "../../view/battle-view.ts";
import { actorOf } from "../animation/schedule.ts";

const MARGIN_FEET = 30;

/** Where an entry's one turn is played: the way that its unit goes, and such of its marks as leave an area that `fits`. */
export function playedTurnExtent(before: BattleView, entry: TimelineEntry, fits: (area: Rect) => boolean): Rect | null {
  const unit = unitViewIn(before, entry.map(actorOf).find(Boolean));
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
