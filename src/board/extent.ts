import { cellsFor, footprint } from "../grid/hull.ts";
import { cellRect, enclosing, grown, type Rect } from "../grid/rect.ts";
import type { BattleView } from "../view/battle-view.ts";
import type { Screen } from "../view/screen.ts";

const SEA_ROOM_FEET = 55;
const EMPTY_SEA_FEET = 250;

/** Every unit still afloat and every goal, with some sea room. */
export function battleExtent({ units, goals, chart }: BattleView): Rect {
  const rects = [...units.filter(({ gone }) => !gone).map(footprint), ...goals.flatMap(({ reach }) => reach ?? [])];
  return rects.length > 0
    ? grown(rects.reduce(enclosing), cellsFor(SEA_ROOM_FEET, chart.scale))
    : grown(cellRect({ x: 0, y: 0 }), cellsFor(EMPTY_SEA_FEET, chart.scale));
}

/** The active ship and the ends of its move. */
export function turnExtent({ battle, marks }: Screen): Rect | null {
  const active = battle.units.find(({ id }) => id === battle.active);
  return active ? grown(marks.map(cellRect).reduce(enclosing, footprint(active)), 20 / battle.chart.scale) : null;
}
