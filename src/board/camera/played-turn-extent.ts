import type { TimelineEntry } from "../../battle/timeline.ts";
import { footprint } from "../../grid/hull.ts";
import { cellRect, enclosing, grown, type Rect } from "../../grid/rect.ts";
import { type BattleView, unitViewIn } from "../../view/battle-view.ts";
import { actorOf } from "../animation/schedule.ts";

const MARGIN_FEET = 30;

/** The area in which an entry of one turn plays: its unit's path, and as many of its shots' targets as `fits` allows. */
export function playedTurnExtent(before: BattleView, entry: TimelineEntry, fits: (area: Rect) => boolean): Rect | null {
  const unit = unitViewIn(before, entry.map(actorOf).find(Boolean));
  if (!unit) return null;
  const withMargin = (area: Rect): Rect => grown(area, MARGIN_FEET / before.chart.scale);
  const path = entry
    .flatMap((event) => (event.was === "moved" && event.id === unit.id ? event.legs : []))
    .map((leg) => footprint({ ...unit, ...leg }))
    .reduce(enclosing, footprint(unit));
  return entry
    .flatMap((event) => (event.was === "fired" ? withMargin(cellRect(event.at)) : []))
    .reduce((area, impact) => (fits(enclosing(area, impact)) ? enclosing(area, impact) : area), withMargin(path));
}
