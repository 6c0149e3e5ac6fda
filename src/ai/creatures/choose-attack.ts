import type { ActionCost } from "../../battle/action.ts";
import type { Unit } from "../../battle/unit.ts";
import { meleeOf } from "../../rules/boarding/find-grapples.ts";
import { volleyOdds } from "../../rules/combat/fire-volley.ts";
import { HIRELINGS } from "../../rules/combat/targets.ts";
import { postedWeapon } from "../../rules/crew/posts.ts";
import { bookOf, isAnimal, turnRulesOf } from "../../rules/rulebook.ts";
import { hpLeft } from "../../rules/units/parts.ts";
import { visibleFighters } from "../assessment/fight-estimates.ts";
import { targetValue } from "../assessment/targeting.ts";
import { type AiContext, feetTo, legalPlan, mustReachArea } from "../context.ts";
import type { WeighedTarget } from "./action-candidates.ts";
import { HULL_WEIGHT } from "./action-value.ts";
import { bestAction, type CreatureChoice } from "./choose-action.ts";
import { friendsOf } from "./company.ts";
import { reachableDecks } from "./walking.ts";

/** An attack that does less than this on average is not worth making. */
const MIN_DAMAGE = 0.1;
/** A horse or a cart is easy to kill but a poor target, since it is the rider who fights. */
const CARRIER_WEIGHT = 0.1;
/** From outside a ship, killing one hireling is worth about this much damage to its hull. */
const HIRELING_WEIGHT = 6;
/** Killing a whole crew, or the part that moves a racing vehicle, is worth this share of destroying it. */
const CRIPPLING_SHARE = 0.5;

/**
 * A part of an enemy to aim at. `weight` is the value of a point of damage to it, or of a kill, where a point of damage
 * to the hull is 1.
 */
interface AimPoint {
  readonly part?: string;
  readonly weight: number;
}

export interface AttackChoice extends CreatureChoice {
  /** What it is worth in points of damage to a hull, where that is known. */
  readonly hullPoints?: number;
}

function aimPointsOn(context: AiContext, enemy: Unit): AimPoint[] {
  const { battle } = context;
  const hp = enemy.hp ?? 0;
  const isPerson = bookOf(context, context.unit).creature?.gait(context.unit).walks;
  const fightsCrew = enemy.crew > 0 && meleeOf(battle, enemy.id)?.melee !== "aside";
  const crew = (weight: number): AimPoint[] => (fightsCrew ? [{ part: HIRELINGS, weight }] : []);
  // A boarder has come to take the ship, and not to sink it.
  if (reachableDecks(context).includes(enemy.id)) return crew((CRIPPLING_SHARE * hp) / enemy.crew);
  // A racing vehicle is stopped sooner by killing what moves it, such as its team, than by damaging its body.
  const isRacing = mustReachArea(context, enemy);
  const parts = (isRacing ? (bookOf(context, enemy).ship?.parts(enemy) ?? []) : [])
    .filter((part) => hpLeft(enemy, part) > 0)
    .map((part) => ({ part: part.id, weight: (CRIPPLING_SHARE * hp) / hpLeft(enemy, part) }));
  const onlyCarries =
    isAnimal(context, enemy) ||
    (isPerson && !isRacing && enemy.design.batteries.length === 0 && visibleFighters(context, enemy).length > 0);
  return [{ weight: onlyCarries ? CARRIER_WEIGHT : 1 }, ...parts, ...crew(HIRELING_WEIGHT)];
}

/** With its plain weapons, or with the one of its ship's that it mans. */
function bestShot(context: AiContext, enemies: readonly Unit[]): AttackChoice | null {
  const { battle, unit } = context;
  const posted = postedWeapon(context, unit)?.station.battery;
  // One with actions of its own has already weighed its weapons among them.
  const batteries = [...(unit.design.abilities ? [] : unit.design.batteries), ...(posted ? [posted] : [])];
  if (batteries.length === 0 || turnRulesOf(context, unit).fireRefusal(context, unit)) return null;
  const feet = posted ? Infinity : Math.max(...batteries.map(({ weapon }) => weapon.range.long)) + battle.chart.scale;
  const attacks = enemies
    .filter((enemy) => feetTo(context, enemy) <= feet)
    .flatMap((enemy) =>
      aimPointsOn(context, enemy).flatMap(({ part, weight }) => {
        const order = { do: "fire", unit: unit.id, at: enemy.id, part } as const;
        const volley = legalPlan(context, order)?.volley;
        const damage = volley ? volleyOdds(volley).damage : 0;
        if (!volley || damage < MIN_DAMAGE) return [];
        const close = volley.salvos.some(({ battery }) => battery.weapon.style === "melee");
        const hullPoints = (damage * weight) / (bookOf(context, enemy).creature ? HULL_WEIGHT : 1);
        return { order, close, hullPoints, value: damage * targetValue(context, enemy) * weight };
      }),
    );
  return attacks.sort((a, b) => b.value - a.value)[0] ?? null;
}

/** For a creature with actions or effects of its own. It goes for a ship only when no creature is in reach. */
export function bestOwnAction(
  context: AiContext,
  enemies: readonly Unit[],
  costs?: readonly ActionCost[],
): AttackChoice | null {
  const { design, effects } = context.unit;
  if (!design.abilities && !effects?.length) return null;
  const among = (alive: boolean): WeighedTarget[] =>
    enemies
      .filter((enemy) => !!bookOf(context, enemy).creature === alive)
      .flatMap((enemy) => aimPointsOn(context, enemy).map((point) => ({ ...point, enemy })));
  const onCreatures = bestAction(context, { enemies: among(true), friends: friendsOf(context) }, costs);
  const onHulls = onCreatures ? null : bestAction(context, { enemies: among(false), friends: [] }, costs);
  return onCreatures ?? (onHulls && { ...onHulls, atHull: true, hullPoints: onHulls.value / HULL_WEIGHT });
}

/** The best that it can do from where it stands. */
export function bestFromHere(context: AiContext, enemies: readonly Unit[]): AttackChoice | null {
  return bestOwnAction(context, enemies) ?? bestShot(context, enemies);
}
