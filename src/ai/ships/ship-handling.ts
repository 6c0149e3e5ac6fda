import { carrierOf } from "../../battle/spatial-queries.ts";
import { crewOf, hasCondition, isBeaten, type Unit } from "../../battle/unit.ts";
import { clamp } from "../../grid/rect.ts";
import { chainsOf } from "../../rules/combat/harpoons.ts";
import { roleRefusal } from "../../rules/crew/roles.ts";
import { FEET_STEP } from "../../rules/movement/course.ts";
import { fieldsOf, type Order, type UnitOrder } from "../../rules/orders.ts";
import { turnRulesOf } from "../../rules/rulebook.ts";
import type { HelmToggle } from "../../rules/types/helm.ts";
import { visibleFighters } from "../assessment/fight-estimates.ts";
import { effectiveGuns } from "../assessment/weapon-estimates.ts";
import { type AiContext, contextAfter, isAttacking, legalPlan, mustReachArea, orderIfLegal } from "../context.ts";
import { wantsToBoard } from "./boarding.ts";

/** An aircraft keeps at least this high, and at most twice this above its enemy. */
const CRUISING_FEET = 30;

/** Sails or oars, whichever is the faster on this heading. */
function fasterPropulsionOrder(context: AiContext, toggles: readonly HelmToggle[]): UnitOrder | null {
  const { unit } = context;
  const speedOf = (each: AiContext | null): number =>
    each ? turnRulesOf(each, unit).fullSpeed(each, each.unit, unit.facing) : 0;
  const faster = toggles.find(
    ({ on, order }) => !on && order.do === "propel" && speedOf(contextAfter(context, order)) > speedOf(context),
  );
  return faster?.order ?? null;
}

function altitudeOrder(context: AiContext, toggles: readonly HelmToggle[]): UnitOrder | null {
  const { unit, foes } = context;
  const climbs = toggles.filter(({ order }) => order.do === "climb");
  if (climbs.length === 0 || climbs.some(({ on }) => on)) return null;
  if (turnRulesOf(context, unit).fullSpeed(context, unit, unit.facing) === 0) return null;
  const ceiling = (foes[0]?.altitude ?? Infinity) + 2 * CRUISING_FEET;
  const floor = Math.max(CRUISING_FEET, foes[0]?.altitude ?? 0);
  const boardingTarget = foes.slice(0, 1).find((foe) => wantsToBoard(context, foe));
  const isHarmless = (each: Unit): boolean => effectiveGuns(context, each).length === 0;
  // With no way to fight and nothing to fear, there is no reason to stay up.
  const isIdle =
    isAttacking(context.stance) && !context.raceGoal && foes.length > 0 && [unit, ...foes].every(isHarmless);
  if (isIdle && !boardingTarget) return null;
  const riseWanted = (boardingTarget?.altitude ?? clamp(unit.altitude, floor, ceiling)) - unit.altitude;
  for (let feet = Math.min(Math.abs(riseWanted), 2 * CRUISING_FEET); feet > 0; feet -= FEET_STEP) {
    const order = orderIfLegal(context, "climb", { rise: Math.sign(riseWanted) * feet });
    if (order) return order;
  }
  return null;
}

/** Loads harpoons against an enemy that is racing for a goal, until a chain holds it. */
function loadHarpoonOrder(context: AiContext, toggles: readonly HelmToggle[]): UnitOrder | null {
  const { battle, priorityTarget } = context;
  if (!priorityTarget || !context.goals.some(({ unit }) => unit === priorityTarget.id)) return null;
  if (battle.tethers.some(({ on }) => on === priorityTarget.id)) return null;
  return toggles.find(({ order }) => fieldsOf(order).ammo === "harpoons" && legalPlan(context, order))?.order ?? null;
}

/** A change of propulsion, height or ammunition. These cost no action, and are best made before the move. */
export function freeAdjustmentOrder(context: AiContext): UnitOrder | null {
  if (isBeaten(context.unit)) return null;
  const toggles = turnRulesOf(context, context.unit).toggles(context, context.unit);
  return (
    fasterPropulsionOrder(context, toggles) ?? altitudeOrder(context, toggles) ?? loadHarpoonOrder(context, toggles)
  );
}

/** Gets rid of a chain that keeps it from its best move, unless that holds an enemy who wants to get away. */
export function looseChainOrder(context: AiContext, other: Unit): UnitOrder | null {
  const isRunning = !isBeaten(other) && (mustReachArea(context, other) || hasCondition(other, "fleeing"));
  return isRunning ? null : orderIfLegal(context, "cut-chain", { at: other.id });
}

/** Rights a toppled vehicle, mends a leak, or cuts a chain that holds it back. */
export function recoveryOrder(context: AiContext): UnitOrder | null {
  const { battle, unit, raceGoal } = context;
  const isRunning = !!raceGoal || hasCondition(unit, "fleeing");
  const chain = chainsOf(battle, unit).find(({ tether, other }) =>
    tether.on === unit.id ? isRunning : isBeaten(other),
  );
  return (
    (hasCondition(unit, "toppled") ? orderIfLegal(context, "right") : null) ??
    (hasCondition(unit, "leaking") ? orderIfLegal(context, "mend") : null) ??
    (chain ? orderIfLegal(context, "cut-chain", { at: chain.other.id }) : null)
  );
}

/** A passenger takes over a vehicle that has lost its last hand. */
export function takeOverOrder(context: AiContext): Order | null {
  const { battle, unit } = context;
  const ship = carrierOf(battle, unit) ?? unit;
  if (crewOf(ship) > 0 || isBeaten(ship) || hasCondition(ship, "grappled") || battle.settings.crewRules !== "standard")
    return null;
  // Working it takes up a person's action, so a lone fighter does so only to win a race.
  const fighters = visibleFighters(context, ship);
  if (fighters.length < 2 && !mustReachArea(context, ship)) return null;
  // The computer gives no order to a character whom the GM has not handed over to it.
  const hand = fighters.find(
    (rider) => (rider.stance !== null || unit.stance === null) && !roleRefusal(context, rider, "crew"),
  );
  return hand ? { do: "role", unit: hand.id, role: "crew" } : null;
}
