import type { Cell } from "../../grid/facing.ts";
import { cellsFor, footprint } from "../../grid/hull.ts";
import { cellRect, distance, enclosing, grown, type Rect } from "../../grid/rect.ts";
import type { BattleView, UnitView } from "../../view/battle-view.ts";
import type { Screen } from "../../view/screen.ts";
import { placeOfBackdrop } from "../terrain/backdrop/backdrop.ts";

const MARGIN_FEET = 55;
const EMPTY_SEA_FEET = 250;
/** An enemy this near to where a creature can get is as good as in reach. */
const NEARBY_FEET = 30;

export function boundsOf(points: readonly Cell[]): Rect {
  return points.map(({ x, y }) => ({ x, y, width: 0, height: 0 })).reduce(enclosing);
}

/** The active unit, or its ship if it is not drawn itself. */
export function activeOnMap({ units, active }: BattleView): UnitView | undefined {
  const unit = units.find(({ id }) => id === active);
  return unit?.aboard && !unit.shown ? units.find(({ id }) => id === unit.aboard?.ship) : unit;
}

function isFoe(unit: UnitView, { side, beaten }: UnitView): boolean {
  return side !== null && side !== unit.side && !beaten;
}

/** The area round every unit still afloat and every goal, with a margin. With none, it is the map's picture. */
export function battleExtent({ units, goals, chart }: BattleView, marginFeet: number = MARGIN_FEET): Rect {
  const rects = [...units.filter(({ gone }) => !gone).map(footprint), ...goals.flatMap(({ reach }) => reach ?? [])];
  return rects.length > 0
    ? grown(rects.reduce(enclosing), cellsFor(marginFeet, chart.scale))
    : (placeOfBackdrop(chart) ?? grown(cellRect({ x: 0, y: 0 }), cellsFor(EMPTY_SEA_FEET, chart.scale)));
}

/** The area round the active unit, the ends of its move, and as many of its nearest targets as `fits` allows. */
export function turnExtent({ battle, marks, turn }: Screen, fits: (area: Rect) => boolean): Rect | null {
  const active = activeOnMap(battle);
  if (!active) return null;
  const { scale } = battle.chart;
  const margin = (turn?.creature ? 5 : 20) / scale;
  const hull = footprint(active);
  const move = marks.map(cellRect).reduce(enclosing, hull);
  const targetIds = new Set(turn?.aims.map(({ target }) => target));
  const isNearby = (unit: UnitView): boolean =>
    active.creature && isFoe(active, unit) && distance(move, footprint(unit)) * scale <= NEARBY_FEET;
  return battle.units
    .filter((unit) => unit.shown && (targetIds.has(unit.id) || isNearby(unit)))
    .map(footprint)
    .sort((a, b) => distance(hull, a) - distance(hull, b))
    .reduce(
      (area, target) => {
        const wider = enclosing(area, grown(target, margin));
        return fits(wider) ? wider : area;
      },
      grown(move, margin),
    );
}

/** The enemy nearest to the active unit. */
export function nearestFoe({ units, active }: BattleView): UnitView | undefined {
  const unit = units.find(({ id }) => id === active);
  if (!unit) return undefined;
  const hull = footprint(unit);
  const gap = (other: UnitView): number => distance(hull, footprint(other));
  const foes = units.filter((other) => isFoe(unit, other));
  return foes.length > 0 ? foes.reduce((a, b) => (gap(b) < gap(a) ? b : a)) : undefined;
}

/** The area round the active unit and the enemy nearest to it. */
export function activeAndFoeExtent(battle: BattleView): Rect | null {
  const unit = battle.units.find(({ id }) => id === battle.active);
  return unit ? enclosing(footprint(unit), footprint(nearestFoe(battle) ?? unit)) : null;
}
