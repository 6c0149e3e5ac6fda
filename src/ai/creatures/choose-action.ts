import type { Action, ActionCost } from "../../battle/action.ts";
import { actionOdds } from "../../rules/actions/action-odds.ts";
import { costOf } from "../../rules/actions/costs.ts";
import { type KnownAction, knownActions } from "../../rules/actions/known-actions.ts";
import { type ActionPlan, planAction } from "../../rules/actions/plan-action.ts";
import { type ReadyAction, readyAction } from "../../rules/actions/ready-action.ts";
import { leftOf, SLOT_LEVELS, slotsOf } from "../../rules/actions/resources.ts";
import { concentrationOf } from "../../rules/effects/bearing.ts";
import type { OrderOf, UnitOrder } from "../../rules/orders.ts";
import { isRefusal } from "../../rules/refusal.ts";
import { roughLoss } from "../assessment/weapon-estimates.ts";
import { type AiContext, legalPlan } from "../context.ts";
import { aimsFor, type PossibleTargets } from "./action-candidates.ts";
import { valueOfPlan, valueToTargets } from "./action-value.ts";
import { threatOf } from "./threat.ts";

/** An action that is worth less than this is not worth its cost. */
const MIN_VALUE = 0.02;
/** A melee fighter stays where it is for an action that is worth this many of its own rounds. */
const WORTH_A_CHARGE = 2;
/** Only so many of the best spells are weighed again with a higher slot. */
const MAX_UPCAST = 2;
const TURN_COSTS: readonly ActionCost[] = ["action", "bonus"];

export interface CreatureChoice {
  readonly order: UnitOrder;
  /** Going nearer would not make it any better. */
  readonly close: boolean;
  /** It is aimed at a ship or an object, for want of a creature. */
  readonly atHull?: boolean;
}

interface ActionChoice extends CreatureChoice {
  readonly value: number;
}

interface WeighedPlan {
  readonly plan: ActionPlan;
  readonly toTargets: number;
}

function hasResult(action: Action): boolean {
  const { damage, heal, tempHp, effect, selfEffect, onHit, cures, stabilises, kills } = action;
  return !!(damage ?? heal ?? tempHp ?? effect ?? selfEffect ?? onHit ?? cures ?? stabilises ?? kills);
}

type Way = Pick<OrderOf<"use">, "option" | "level">;

function optionsOf({ action }: KnownAction): Way[] {
  return [{}, ...(action.options?.slice(1).map(({ name }) => ({ option: name })) ?? [])];
}

/** The highest slot that is left, if that adds anything to the lowest. */
function higherSlotFor({ unit }: AiContext, { spell, innate }: KnownAction): number | undefined {
  if (!spell?.upcast || innate) return undefined;
  const slots = SLOT_LEVELS.filter((level) => level >= spell.level && leftOf(unit, slotsOf(unit, level)) > 0);
  return slots.length > 1 ? slots.at(-1) : undefined;
}

function isWorthWeighing(context: AiContext, ready: ReadyAction, costs: readonly ActionCost[]): boolean {
  const { cost = "action", concentration } = ready.action;
  // A second concentration would waste the first.
  if (!costs.includes(cost) || (concentration && !ready.isAgain && concentrationOf(context.unit))) return false;
  return hasResult(ready.action) && !isRefusal(costOf(context, context.unit, ready));
}

function weigh(context: AiContext, order: OrderOf<"use">, weight?: number): WeighedPlan | null {
  const plan = planAction(context, context.unit, order);
  return isRefusal(plan) ? null : { plan, toTargets: valueToTargets(context, plan, weight) };
}

/** As many of the best targets as it takes. Darts go to one target until that is likely to drop. */
function withMoreTargets(context: AiContext, ranked: readonly WeighedPlan[], best: WeighedPlan): WeighedPlan {
  const { area, darts, targets = 1 } = best.plan.action;
  if (area || (darts ?? targets) === 1) return best;
  const ids = ranked.slice(0, darts ?? targets).flatMap(({ plan, toTargets }) => {
    const [first] = darts ? actionOdds(context, plan, roughLoss).strikes : [];
    const needed = first ? Math.ceil((first.target.unit.hp ?? 1) / Math.max(1, first.damage)) : 1;
    return toTargets > 0 ? new Array(Math.min(needed, darts ?? 1)).fill(plan.order.targets?.[0]) : [];
  });
  return weigh(context, { ...best.plan.order, targets: ids.slice(0, darts ?? targets) }) ?? best;
}

/** Adds each rider that is worth what it uses up. */
function withRiders(context: AiContext, attack: WeighedPlan, weight: number | undefined): WeighedPlan {
  if (attack.plan.action.attack === undefined) return attack;
  return knownActions(context.unit)
    .filter(({ action }) => action.cost === "rider")
    .reduce((best, { action }) => {
      const { order } = best.plan;
      const added = weigh(context, { ...order, with: [...(order.with ?? []), action.name] }, weight);
      const gain = added ? valueOfPlan(added.plan, added.toTargets) - valueOfPlan(best.plan, best.toTargets) : 0;
      return added && gain > 0 ? added : best;
    }, attack);
}

function bestUse(
  context: AiContext,
  ready: ReadyAction,
  order: OrderOf<"use">,
  possible: PossibleTargets,
): ActionChoice | null {
  const ranked: WeighedPlan[] = [];
  for (const batch of aimsFor(context, ready, possible)) {
    if (ranked.some(({ toTargets }) => toTargets > 0)) break;
    for (const { weight, ...aim } of batch) {
      const weighed = weigh(context, { ...order, ...aim }, weight);
      if (weighed) ranked.push(withRiders(context, weighed, weight));
    }
  }
  ranked.sort((a, b) => b.toTargets - a.toTargets);
  if (!ranked[0]) return null;
  const { plan, toTargets } = withMoreTargets(context, ranked, ranked[0]);
  const value = valueOfPlan(plan, toTargets);
  const { isMelee, damage } = threatOf(context.unit);
  const takesAction = (plan.action.cost ?? "action") === "action";
  const isBlow = plan.strikes[0]?.attack?.melee ?? false;
  return { order: plan.order, value, close: !takesAction || !isMelee || isBlow || value > WORTH_A_CHARGE * damage };
}

/** The action or spell that is worth most, among those of these costs. */
export function bestAction(context: AiContext, possible: PossibleTargets, costs = TURN_COSTS): ActionChoice | null {
  const { unit } = context;
  const choiceFor = (known: KnownAction, way: Way): (ActionChoice & { known: KnownAction; way: Way })[] => {
    const ready = readyAction(unit, known, way);
    if (isRefusal(ready) || !isWorthWeighing(context, ready, costs)) return [];
    const choice = bestUse(context, ready, { do: "use", unit: unit.id, action: known.action.name, ...way }, possible);
    return choice ? [{ ...choice, known, way }] : [];
  };
  const plain = knownActions(unit)
    .flatMap((known) => optionsOf(known).flatMap((way) => choiceFor(known, way)))
    .sort((a, b) => b.value - a.value);
  const upcast = plain
    .flatMap(({ known, way }) => {
      const level = higherSlotFor(context, known);
      return level === undefined ? [] : { known, way: { ...way, level } };
    })
    .slice(0, MAX_UPCAST)
    .flatMap(({ known, way }) => choiceFor(known, way));
  const ranked = [...plain, ...upcast].filter(({ value }) => value >= MIN_VALUE).sort((a, b) => b.value - a.value);
  return ranked.find(({ order }) => legalPlan(context, order)) ?? null;
}
