import type { Battle, Chart, Goal, Terrain } from "../../battle/battle.ts";
import { atScale, toCurrentScale } from "../../battle/chart-scale.ts";
import { terrainOf } from "../../battle/spatial-queries.ts";
import { isGone, type Unit } from "../../battle/unit.ts";
import type { Cell } from "../../grid/facing.ts";
import { footprint } from "../../grid/hull.ts";
import { cellRect, edgeCellsOf, grown, type Rect } from "../../grid/rect.ts";
import { contactResult, obstaclesIn } from "../movement/obstacles.ts";
import type { Scene } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import { isActor } from "../turns/turn-order.ts";

// A new map may put land where a ship or its goal is.

/** In cells. */
const MAX_MOVE_CELLS = 400;
/** The search doubles its stride each time that it gets this many strides from where it began. */
const STRIDES = 8;

/** Where to look for a free place, nearest first. */
export const OFFSETS: readonly Cell[] = Array.from({ length: Math.log2(MAX_MOVE_CELLS / STRIDES) + 2 }, (_, level) =>
  Array.from({ length: STRIDES }, (_ring, ring) => edgeCellsOf(grown({ x: 0, y: 0, width: 1, height: 1 }, ring + 1)))
    .slice(level === 0 ? 0 : STRIDES / 2)
    .flat()
    .map(({ x, y }) => ({ x: x * 2 ** level, y: y * 2 ** level })),
)
  .flat()
  .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));

function shifted<Block extends Cell>(block: Block, by: Cell): Block {
  return { ...block, x: block.x + by.x, y: block.y + by.y };
}

function canCross(scene: Scene, unit: Unit, terrain: Terrain): boolean {
  return contactResult(scene, unit, terrain) === "passes";
}

function isOpen(scene: Scene, unit: Unit, area: Rect): boolean {
  return terrainOf(scene.battle.chart)
    .within(area)
    .every(({ value }) => canCross(scene, unit, value));
}

/** Whether each piece of a goal's area is open to any of those who could win by it. */
function opennessTest(scene: Scene, { side, unit: runner }: Goal): (area: Rect) => boolean[] {
  const { chart, units } = scene.battle;
  const runners = units.filter((unit) => (runner ? unit.id === runner : unit.side === side && !unit.aboard));
  const kinds = [...new Map(runners.map((unit) => [unit.design.type, unit])).values()];
  const terrain = terrainOf(atScale(chart, chart.drawnAt));
  // If no unit could win by it, any terrain will do.
  const suits = (kind: Terrain): boolean => kinds.length === 0 || kinds.some((unit) => canCross(scene, unit, kind));
  return (area) => terrain.within(area).map(({ value }) => suits(value));
}

function terrainKindsIn(chart: Chart, area: Rect): string {
  const pieces = terrainOf(chart).within(area);
  return [...new Set(pieces.map(({ value }) => value))].sort().join();
}

/** The units and goals left on ground that they cannot use, counting only where the terrain has changed. */
export function blockedByNewTerrain(before: Battle, scene: Scene): { units: Unit[]; goals: Goal[] } {
  const { chart } = scene.battle;
  const isNew = (area: Rect): boolean => terrainKindsIn(chart, area) !== terrainKindsIn(before.chart, area);
  const isBlocked = (unit: Unit): boolean => !isOpen(scene, unit, footprint(unit)) && isNew(footprint(unit));
  const isOutOfReach = ({ reach, ...goal }: Goal): boolean =>
    !!reach && !opennessTest(scene, goal)(reach).includes(true) && isNew(toCurrentScale(chart, reach));
  return {
    units: scene.battle.units.filter(
      (unit) => !unit.aboard && !isGone(unit) && isActor(scene, unit) && isBlocked(unit),
    ),
    goals: scene.battle.goals.filter(isOutOfReach),
  };
}

function offsetToClearPlace(scene: Scene, unit: Unit): Cell | undefined {
  const hull = footprint(unit);
  // One cell rules out most places, at a fraction of the cost.
  const mayFit = (by: Cell): boolean => isOpen(scene, unit, cellRect({ x: hull.x + by.x, y: hull.y + by.y }));
  const offsetWith = (room: number): Cell | undefined =>
    OFFSETS.find((by) => mayFit(by) && obstaclesIn(scene, unit, grown(shifted(hull, by), room)).length === 0);
  return offsetWith(Math.ceil(unit.length / 2)) ?? offsetWith(0);
}

function isSisterNearby(a: Unit, b: Unit): boolean {
  return a.design.type === b.design.type && Math.hypot(a.x - b.x, a.y - b.y) < MAX_MOVE_CELLS / STRIDES;
}

function moveUnits(tx: Transaction, units: readonly Unit[]): void {
  // If one ship has found no place, the search is skipped for others of its type nearby.
  const unplaced: Unit[] = [];
  for (const unit of units) {
    const isHopeless = unplaced.some((other) => isSisterNearby(unit, other));
    const by = isHopeless ? undefined : offsetToClearPlace(tx, unit);
    if (by) tx.changeUnit(unit, { x: unit.x + by.x, y: unit.y + by.y, contacts: [] });
    else if (!isHopeless) unplaced.push(unit);
    const text = by ? `${unit.name} is moved clear.` : `The new map has no place for ${unit.name}.`;
    tx.log({ tone: "gm", id: unit.id, text });
  }
}

function goalMovedClear(scene: Scene, goal: Goal): Goal {
  const { reach } = goal;
  if (!reach) return goal;
  const opennessOf = opennessTest(scene, goal);
  const by =
    OFFSETS.find((each) => !opennessOf(shifted(reach, each)).includes(false)) ??
    OFFSETS.find((each) => opennessOf(shifted(reach, each)).includes(true));
  return by ? { ...goal, reach: shifted(reach, by) } : goal;
}

/** Moves those units and goals to the nearest place that suits them, with room to turn if there is any. */
export function moveOffNewTerrain(tx: Transaction, before: Battle): void {
  const { units, goals } = blockedByNewTerrain(before, tx);
  moveUnits(tx, units);
  if (goals.length > 0)
    tx.changeBattle({ goals: tx.battle.goals.map((goal) => (goals.includes(goal) ? goalMovedClear(tx, goal) : goal)) });
}
