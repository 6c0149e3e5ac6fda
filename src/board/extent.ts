import { cellsFor, footprint } from "../grid/hull.ts";
import { cellRect, distance, enclosing, grown, type Rect } from "../grid/rect.ts";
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

/** The active unit and the ends of its move. */
export function turnExtent({ battle, marks, turn }: Screen): Rect | null {
  const active = battle.units.find(({ id }) => id === battle.active);
  const margin = (turn?.creature ? 5 : 20) / battle.chart.scale;
  return active ? grown(marks.map(cellRect).reduce(enclosing, footprint(active)), margin) : null;
}

/** The active unit and the enemy nearest to it. */
export function quarrelExtent({ units, active }: BattleView): Rect | null {
  const unit = units.find(({ id }) => id === active);
  if (!unit) return null;
  const hull = footprint(unit);
  const enemies = units.filter(({ side, beaten }) => side !== null && side !== unit.side && !beaten).map(footprint);
  return enclosing(
    hull,
    enemies.reduce((a, b) => (distance(hull, b) < distance(hull, a) ? b : a), enemies[0] ?? hull),
  );
}
