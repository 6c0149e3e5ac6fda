import { unitWithChanges } from "../battle/apply.ts";
import { type Goal, isSeen, unitIn } from "../battle/battle.ts";
import { areEnemies, isBeaten, type Stance, type Unit } from "../battle/unit.ts";
import { footprint } from "../grid/hull.ts";
import { distance, type Rect } from "../grid/rect.ts";
import type { UnitOrder } from "../rules/orders.ts";
import { isRefusal } from "../rules/refusal.ts";
import type { OrderPlan, Scene } from "../rules/rulebook.ts";
import { planOrder } from "../rules/turns/plan-order.ts";
import { foesNear } from "./assessment/nearby-foes.ts";

/** What a captain knows as it gives one order. Its battle is the one that its side sees. */
export interface AiContext extends Scene {
  readonly unit: Unit;
  /** `null` leaves it to do what best serves its side. */
  readonly stance: Stance | null;
  /** The nearest first. */
  readonly foes: readonly Unit[];
  /** Those that the GM has not played past. */
  readonly goals: readonly Goal[];
  /** The enemy that its stance or its side's goals pick out. */
  readonly priorityTarget: Unit | undefined;
  /** The goal whose area it is to get into. */
  readonly raceGoal: Goal | undefined;
}

/** Whether a stance leaves it to the captain how to beat the enemy. */
export function isAttacking(stance: Stance | null): boolean {
  return !stance || stance.kind === "engage";
}

export function aiContextFor({ battle: whole, books }: Scene, unit: Unit, given: Stance | null): AiContext {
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
    priorityTarget: foe(stance?.at) ?? marked.map(foe).find(Boolean),
    raceGoal: isAttacking(stance) ? goals.find(runs) : undefined,
  };
}

/** Whether a goal names this unit as the one that must reach an area. */
export function mustReachArea({ goals }: AiContext, { id }: Unit): boolean {
  return goals.some(({ reach, unit }) => reach && unit === id);
}

export function legalPlan(context: AiContext, order: UnitOrder): OrderPlan | null {
  const plan = planOrder(context, context.unit, order);
  return isRefusal(plan) ? null : plan;
}

/** The order, if the unit may give it now. */
export function orderIfLegal(
  context: AiContext,
  verb: UnitOrder["do"],
  details?: Partial<UnitOrder>,
): UnitOrder | null {
  const order = { do: verb, unit: context.unit.id, ...details };
  return legalPlan(context, order) && order;
}

/** The watch as it would be once an order had been paid for. */
export function contextAfter(context: AiContext, order: UnitOrder): AiContext | null {
  const plan = legalPlan(context, order);
  return plan && { ...context, unit: unitWithChanges(context.unit, plan.changes) };
}

/** The range to another unit, from where the unit is or from another place. */
export function feetTo(
  { battle, unit }: AiContext,
  other: Unit,
  from: Rect = footprint(unit),
  to: Rect = footprint(other),
): number {
  const flat = distance(from, to, battle.settings.diagonals) * battle.chart.scale;
  return Math.max(flat, Math.abs(unit.altitude - other.altitude));
}
