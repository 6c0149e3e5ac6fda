import type { Action } from "../../battle/action.ts";
import { areEnemies, hasCondition, isDying, isGone, type Unit } from "../../battle/unit.ts";
import { actionOdds, type StrikeOdds } from "../../rules/actions/action-odds.ts";
import { runLength } from "../../rules/actions/multiattack.ts";
import { contentsOf } from "../../rules/actions/placing.ts";
import type { ActionPlan } from "../../rules/actions/plan-action.ts";
import type { ReadyAction } from "../../rules/actions/ready-action.ts";
import { bookOf } from "../../rules/rulebook.ts";
import { roughLoss } from "../assessment/weapon-estimates.ts";
import type { AiContext } from "../context.ts";
import { conditionLoss, effectGain, ROUNDS_AHEAD } from "./effect-value.ts";
import { meanDamage, threatOf } from "./threat.ts";

// What a use of an action is worth to its user's side, in hit points.

/** Harm to a friend counts this many times against an action. */
const FRIENDLY_FIRE_WEIGHT = 3;
/** A point of damage to a hull or an object, where a point to a creature is about 1. */
export const HULL_WEIGHT = 0.25;
/** Healing someone who is still standing is a poor use of a turn. */
const TOP_UP_WEIGHT = 0.6;
/** What a life is worth, besides the blows that its owner will go on to strike. */
const LIFE_VALUE = 20;
const SLOT_COST_PER_LEVEL = 2.5;
const LIMITED_USE_COST = 1;
/** How many times a lasting area is expected to strike those who are in it now. */
const LASTING_AREA_STRIKES = 1.5;
/** A further save that a hit calls for is failed about half of the time. */
const FURTHER_SAVE_CHANCE = 0.5;

/** Damage beyond its hit points is wasted, and the dangerous and the nearly dead come first. */
function lossFromDamage(unit: Unit, damage: number, chance: number): number {
  const hp = Math.max(1, (unit.hp ?? 0) + unit.tempHp);
  const dealt = Math.min(damage, hp * Math.max(chance, 0.5));
  return (dealt * (1 + (ROUNDS_AHEAD * threatOf(unit).damage) / hp)) / 2;
}

function gainFromHealing(context: AiContext, action: Action, unit: Unit, healing: number): number {
  if (unit.hp === 0) {
    if (healing > 0 && (!isGone(unit) || action.revives)) return LIFE_VALUE + ROUNDS_AHEAD * threatOf(unit).damage;
    return action.stabilises && isDying(unit) ? LIFE_VALUE / 2 : 0;
  }
  const most = bookOf(context, unit).maxHp(unit, context.battle.settings) ?? 0;
  const missing = most - (unit.hp ?? 0);
  const shield = Math.max(0, meanDamage(action.tempHp) - unit.tempHp);
  return TOP_UP_WEIGHT * (shield + (missing > most / 2 ? Math.min(healing, missing) : 0));
}

/** What the target gains, which is below 0 if it is harmed. */
function gainOfCreature(context: AiContext, { action, user }: ActionPlan, odds: StrikeOdds): number {
  const { unit } = odds.target;
  const healed = gainFromHealing(context, action, unit, odds.healing);
  if (unit.hp === 0) return healed - (areEnemies(user, unit) ? 0 : Math.min(odds.damage, LIFE_VALUE));
  const isTooStrong = action.hpAtMost !== undefined && (unit.hp ?? 0) > action.hpAtMost;
  if (isTooStrong) return 0;
  const cured = action.cures?.filter((condition) => hasCondition(unit, condition)) ?? [];
  const onSuccess =
    effectGain(action.effect, action, unit, user) +
    FURTHER_SAVE_CHANCE * effectGain(action.onHit?.effect, action, unit, user) +
    conditionLoss(unit, cured) -
    (action.kills ? lossFromDamage(unit, Infinity, 1) : 0);
  return healed + odds.chance * onSuccess - lossFromDamage(unit, odds.damage, odds.chance);
}

function valueOfGain(user: Unit, other: Unit, gain: number): number {
  if (areEnemies(user, other)) return -gain;
  if (gain < 0) return other.side === null ? 0 : FRIENDLY_FIRE_WEIGHT * gain;
  return other.side === user.side ? gain : 0;
}

/** A lasting area that does nothing as it appears is judged by who stands in it now. */
function withContents(context: AiContext, plan: ActionPlan): ActionPlan {
  const { area, user, action } = plan;
  if (!area || area.contents || !action.area?.lasts?.length) return plan;
  return { ...plan, area: { ...area, contents: contentsOf(context, user, action, area) } };
}

/** Darts at one target count as one blow, so that it is not killed several times over. */
function byTarget(strikes: readonly StrikeOdds[]): StrikeOdds[] {
  const merged = new Map<Unit, StrikeOdds>();
  for (const odds of strikes) {
    const { unit } = odds.target;
    merged.set(unit, { ...odds, damage: odds.damage + (merged.get(unit)?.damage ?? 0) });
  }
  return [...merged.values()];
}

/** What it does to those whom it reaches. `hullWeight` is the worth of a point of damage to a ship or part that it is aimed at. */
export function valueToTargets(context: AiContext, plan: ActionPlan, hullWeight: number = 1): number {
  const { user, action } = plan;
  const { strikes, things } = actionOdds(context, withContents(context, plan), roughLoss);
  const toTargets = byTarget(strikes).reduce((sum, odds) => {
    const { unit } = odds.target;
    const gain = bookOf(context, unit).creature
      ? gainOfCreature(context, plan, odds)
      : -odds.damage * HULL_WEIGHT * hullWeight;
    return sum + (unit.side === null && !bookOf(context, unit).creature ? -gain : valueOfGain(user, unit, gain));
  }, 0);
  const toThings = things.reduce((sum, { group, weight }) => {
    const ship = "ship" in group ? group.ship : group.targets[0]?.unit;
    return sum + (ship ? valueOfGain(user, ship, -weight * HULL_WEIGHT) : 0);
  }, 0);
  return (toTargets + toThings) * (action.area?.lasts ? LASTING_AREA_STRIKES : 1);
}

function priceOf({ action, known: { innate }, level = 0, isAgain }: ReadyAction): number {
  const slot = innate || isAgain ? 0 : level * SLOT_COST_PER_LEVEL;
  return slot + ((action.uses ?? innate?.uses) ? LIMITED_USE_COST : 0);
}

/** The whole worth of a use, with the attacks that it opens and less what it uses up. */
export function valueOfPlan(plan: ActionPlan, toTargets: number): number {
  const { user, action, known, isAgain, riders } = plan;
  const repeats = action.cost === "legendary" ? 1 : runLength(user, action.name);
  const laterUses = known.action.again && !isAgain ? 1 : 0;

  return (
    toTargets * (repeats + laterUses) +
    effectGain(action.selfEffect, action, user, user) -
    [plan, ...riders].reduce((sum, each) => sum + priceOf(each), 0)
  );
}
