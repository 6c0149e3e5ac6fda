import { unitWithChanges } from "../battle/apply.ts";
import { type Battle, type Goal, isSeen, unitIn } from "../battle/battle.ts";
import { incrementalCache } from "../battle/unit-list-cache.ts";
import { areEnemies, isBeaten, type Stance, type Unit } from "../battle/unit.ts";
import { footprint } from "../grid/hull.ts";
import { distance, type Rect } from "../grid/rect.ts";
import type { OrderOf, UnitOrder, UnitVerb } from "../rules/orders.ts";
import { isRefusal } from "../rules/refusal.ts";
import type { OrderPlan, Scene } from "../rules/rulebook.ts";
import { planOrder } from "../rules/turns/plan-order.ts";
import { foesNear } from "./assessment/nearby-foes.ts";
import { veiledFrom } from "./hazards/night.ts";

/** What a computer captain knows when it chooses one order. `battle` is the battle as its side sees it. */
export interface AiContext extends Scene {
  readonly unit: Unit;
  /** `null` lets the captain choose what best serves its side. */
  readonly stance: Stance | null;
  /** The nearest visible enemies, nearest first. */
  readonly foes: readonly Unit[];
  /** The victory goals, without those that the GM has waived. */
  readonly goals: readonly Goal[];
  /** The enemy that its stance or its side's goals pick out. */
  readonly priorityTarget: Unit | undefined;
  /** The goal that asks this unit to reach an area. */
  readonly raceGoal: Goal | undefined;
}

/** Whether a stance leaves it to the captain how to beat the enemy. */
export function isAttacking(stance: Stance | null): boolean {
  return !stance || stance.kind === "engage";
}

const hiddenUnits = incrementalCache<{ count: number }>({
  build: (units) => ({ count: units.filter(({ hidden }) => hidden).length }),
  update(tally, { before, after, indexes }) {
    for (const index of indexes) tally.count += Number(after[index]?.hidden) - Number(before[index]?.hidden);
    return true;
  },
});

/** With nothing hidden it is the battle itself, so that the rules find what was cached while the order was chosen. */
function asSeenBy(battle: Battle, side: string | null): Battle {
  return hiddenUnits(battle.units).count > 0 ? { ...battle, seenBy: side } : battle;
}

export function aiContextFor(
  { battle: fullBattle, books }: Scene,
  unit: Unit,
  orderedStance: Stance | null,
): AiContext {
  const stance = orderedStance?.kind === "auto" ? null : orderedStance;
  const battle = asSeenBy(veiledFrom(fullBattle, unit.side), unit.side);
  const validTarget = (id: string | undefined): Unit | undefined => {
    const other = id === undefined ? undefined : unitIn(battle, id);
    // Something of no side is a target only when it is picked.
    const isTargetable = other && (areEnemies(unit, other) || (other.side === null && id === stance?.at));
    return isTargetable && isSeen(battle, other) && !isBeaten(other) ? other : undefined;
  };
  const goals = battle.goals.filter(({ id }) => !battle.waived.includes(id));
  const goalTargetIds = goals
    .map(({ side, defeat }) => (side === unit.side ? defeat : undefined))
    .concat(goals.map(({ unit: runner }) => runner));
  const isOwnRace = ({ side, reach, unit: runner }: Goal): boolean =>
    side === unit.side && !!reach && (runner === undefined ? !stance : runner === unit.id);
  return {
    battle,
    books,
    unit,
    stance,
    foes: foesNear(battle, unit),
    goals,
    priorityTarget: validTarget(stance?.at) ?? goalTargetIds.map(validTarget).find(Boolean),
    raceGoal: isAttacking(stance) ? goals.find(isOwnRace) : undefined,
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
export function orderIfLegal<Verb extends UnitVerb>(
  context: AiContext,
  verb: Verb,
  details?: Partial<OrderOf<Verb>>,
): UnitOrder | null {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the details are this verb's own, and all optional
  const order = { do: verb, unit: context.unit.id, ...details } as UnitOrder;
  return legalPlan(context, order) && order;
}

/** The context as it would be once an order had been paid for, or `null` if the order is illegal. */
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
  const horizontal = distance(from, to, battle.settings.diagonals) * battle.chart.scale;
  return Math.max(horizontal, Math.abs(unit.altitude - other.altitude));
}
