import type { UnitChanges } from "../../battle/events.ts";
import type { Unit } from "../../battle/unit.ts";
import type { OrderOf } from "../orders.ts";
import { isRefusal, type Refusal } from "../refusal.ts";
import type { OrderPlan, Scene } from "../rulebook.ts";
import type { AttackOdds } from "../types/shot.ts";
import { joinWithAnd } from "../words.ts";
import { actionOdds } from "./action-odds.ts";
import { type KnownAction, knownActions, nameKey } from "./known-actions.ts";
import { actionInWords, performAction } from "./perform-action.ts";
import { type ActionPlan, planAction } from "./plan-action.ts";
import { usesOf } from "./resources.ts";
import { missingOpening } from "./riders.ts";

/** It changes only what has been spent, so it is a plan in any book. */
export interface UsePlan extends Pick<OrderPlan, "title" | "free" | "outOfTurn" | "effect" | "attackOdds"> {
  readonly changes: Pick<UnitChanges, "spent" | "thisTurn" | "state">;
}

function meanDamageOf(scene: Scene, plan: ActionPlan): number {
  return actionOdds(scene, plan).strikes.reduce((sum, { damage }) => sum + damage, 0);
}

function attackOddsOf(scene: Scene, plan: ActionPlan): UsePlan["attackOdds"] {
  const [{ target, attack } = {}, ...others] = plan.strikes;
  if (!target || !attack || others.some((other) => other.target.unit !== target.unit)) return undefined;
  return (): AttackOdds => ({
    target: target.unit.id,
    name: target.name,
    measure: target.measure,
    weapons: joinWithAnd([plan, ...plan.riders].map(({ action }) => action.name)),
    shots: plan.strikes.length,
    hit: attack.roll.hit,
    damage: meanDamageOf(scene, plan),
    feet: attack.line.feet,
    difficulties: attack.roll.difficulties,
    lines: [attack.line],
  });
}

export function asOrderPlan(scene: Scene, plan: ActionPlan): UsePlan {
  const { user, action, known, isAgain, strikes, cost } = plan;
  const targets = [...new Set(strikes.flatMap(({ target }) => (target.unit.id === user.id ? [] : target.name)))];
  const verb = (known.escapes ?? known.office) ? "" : known.spell && !isAgain ? "Cast " : "Use ";
  const riders = plan.riders.map((rider) => rider.action.name);
  return {
    title: `${verb}${joinWithAnd([actionInWords(plan), ...riders])}${targets.length > 0 ? ` on ${joinWithAnd(targets)}` : ""}`,
    changes: cost,
    free: action.cost === "free",
    outOfTurn: scene.battle.active !== user.id,
    attackOdds: attackOddsOf(scene, plan),
    effect: { perform: (tx) => performAction(tx, plan) },
  };
}

export function planUse(scene: Scene, unit: Unit, order: OrderOf<"use">): UsePlan | Refusal {
  const plan = planAction(scene, unit, order);
  return isRefusal(plan) ? plan : asOrderPlan(scene, plan);
}

/** The attacks that take an action and that never run out. */
export function weaponAttacks(unit: Unit): KnownAction[] {
  return knownActions(unit).filter(
    ({ spell, action: { attack, area, cost = "action", uses, recharge } }) =>
      attack !== undefined && cost === "action" && !(spell ?? area ?? uses ?? recharge),
  );
}

/** The cantrips that are attacks, which a caster uses as another would a weapon. */
export function attackCantrips(unit: Unit): KnownAction[] {
  return knownActions(unit).filter(
    ({ spell, innate, action: { attack, damage, cost = "action" } }) =>
      spell?.level === 0 && attack !== undefined && damage && cost === "action" && !innate?.uses,
  );
}

/** The riders that cost nothing and that the rules allow on this attack, which nobody would leave out: Sneak Attack. */
export function freeRidersOn(scene: Scene, { user, order, strikes: [strike] }: ActionPlan): string[] {
  if (!strike?.attack) return [];
  return knownActions(user).flatMap((known) => {
    const { action } = known;
    if (action.cost !== "rider" || usesOf(known) || (known.spell ?? action.slot)) return [];
    // One with no opening to look for may have a condition that only the table knows.
    const isAllowed =
      (action.needsOpening ?? nameKey(action.name) === "sneakattack") && !missingOpening(scene, user, action, strike);
    return isAllowed && !isRefusal(planAction(scene, user, { ...order, with: [action.name] })) ? action.name : [];
  });
}

/** Of these orders, the one that is expected to deal the most damage, or why the last is not allowed. */
export function strongestOf(
  scene: Scene,
  unit: Unit,
  orders: readonly OrderOf<"use">[],
): ActionPlan | Refusal | undefined {
  const plans = orders.map((order) => planAction(scene, unit, order));
  const ranked = plans.flatMap((plan) => (isRefusal(plan) ? [] : { plan, damage: meanDamageOf(scene, plan) }));
  return ranked.sort((a, b) => b.damage - a.damage)[0]?.plan ?? plans.at(-1);
}
