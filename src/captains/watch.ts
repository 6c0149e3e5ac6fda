import { changed } from "../battle/apply.ts";
import { type Goal, isSeen, unitIn } from "../battle/battle.ts";
import { areEnemies, isBeaten, type Stance, type Unit } from "../battle/unit.ts";
import { footprint } from "../grid/hull.ts";
import { distance, type Rect } from "../grid/rect.ts";
import type { UnitOrder } from "../rules/orders.ts";
import { planOrder } from "../rules/planning.ts";
import { isRefusal } from "../rules/refusal.ts";
import type { Plan, Scene } from "../rules/rulebook.ts";
import { foesNear } from "./lookout.ts";

/** What a captain knows as it gives one order. Its battle is the one that its side sees. */
export interface Watch extends Scene {
  readonly unit: Unit;
  /** `null` leaves it to do what best serves its side. */
  readonly stance: Stance | null;
  /** The nearest first. */
  readonly foes: readonly Unit[];
  /** Those that the GM has not played past. */
  readonly goals: readonly Goal[];
  /** The enemy that its stance or its side's goals pick out. */
  readonly wanted: Unit | undefined;
  /** The goal whose area it is to get into. */
  readonly race: Goal | undefined;
}

/** Whether a stance leaves it to the captain how to beat the enemy. */
export function isAttacking(stance: Stance | null): boolean {
  return !stance || stance.kind === "engage";
}

export function watchOf({ battle: whole, books }: Scene, unit: Unit, given: Stance | null): Watch {
  const stance = given?.kind === "auto" ? null : given;
  const battle = { ...whole, seenBy: unit.side };
  const foe = (id: string | undefined): Unit | undefined => {
    const other = id === undefined ? undefined : unitIn(battle, id);
    // Something of no side is a target only when it is picked.
    const isFair = other && (areEnemies(unit, other) || (other.side === null && id === stance?.at));
    return isFair && isSeen(battle, other) && !isBeaten(other) ? other : undefined;
  };
  const goals = battle.goals.filter(({ id }) => !battle.waived.includes(id));
  const marked = goals
    .map(({ side, defeat }) => (side === unit.side ? defeat : undefined))
    .concat(goals.map(({ unit: runner }) => runner));
  const runs = ({ side, reach, unit: runner }: Goal): boolean =>
    side === unit.side && !!reach && (runner === undefined ? !stance : runner === unit.id);
  return {
    battle,
    books,
    unit,
    stance,
    foes: foesNear(battle, unit),
    goals,
    wanted: foe(stance?.at) ?? marked.map(foe).find(Boolean),
    race: isAttacking(stance) ? goals.find(runs) : undefined,
  };
}

/** Whether a goal names this unit as the one that must reach an area. */
export function isRunner({ goals }: Watch, { id }: Unit): boolean {
  return goals.some(({ reach, unit }) => reach && unit === id);
}

export function planOf(watch: Watch, order: UnitOrder): Plan | null {
  const plan = planOrder(watch, watch.unit, order);
  return isRefusal(plan) ? null : plan;
}

/** The order, if the unit may give it now. */
export function ifLegal(watch: Watch, verb: UnitOrder["do"], details?: Partial<UnitOrder>): UnitOrder | null {
  const order = { do: verb, unit: watch.unit.id, ...details };
  return planOf(watch, order) && order;
}

/** The watch as it would be once an order had been paid for. */
export function supposing(watch: Watch, order: UnitOrder): Watch | null {
  const plan = planOf(watch, order);
  return plan && { ...watch, unit: changed(watch.unit, plan.changes) };
}

/** The range to another unit, from where the unit is or from another place. */
export function feetTo(
  { battle, unit }: Watch,
  other: Unit,
  from: Rect = footprint(unit),
  to: Rect = footprint(other),
): number {
  const flat = distance(from, to, battle.settings.diagonals) * battle.chart.scale;
  return Math.max(flat, Math.abs(unit.altitude - other.altitude));
}
