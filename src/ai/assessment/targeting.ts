import { terrainOf, unitsWithin } from "../../battle/spatial-queries.ts";
import { hasCondition, isGone, type Unit } from "../../battle/unit.ts";
import { meanRoll } from "../../dice/notation.ts";
import { cellsFor, footprint } from "../../grid/hull.ts";
import { enclosing, grown, overlaps } from "../../grid/rect.ts";
import { findLineOfFire } from "../../rules/combat/line-of-fire.ts";
import { namedTarget } from "../../rules/combat/plan-volley.ts";
import type { OrderOf, UnitOrder } from "../../rules/orders.ts";
import { isRefusal } from "../../rules/refusal.ts";
import { bookOf } from "../../rules/rulebook.ts";
import { type AiContext, feetTo, legalPlan } from "../context.ts";
import { boardingWinChance, hullShareLostPerRound } from "./fight-estimates.ts";
import { partThatStops } from "./stopping-shot.ts";
import {
  broadsideDamage,
  damagePerHit,
  effectiveGuns,
  type GunGroup,
  LONG_SHOT_QUALITY,
  shotQuality,
  workingGuns,
} from "./weapon-estimates.ts";

const BARRIER_FEET = 200;
/** Even an unarmed enemy counts for this much damage a round. */
const MIN_THREAT = 10;
const PRIORITY_TARGET_WEIGHT = 4;
const FLEEING_TARGET_WEIGHT = 0.5;
/** Only sinking a ship ends a fight, so disarming it must take less than this share of the shots that would sink it. */
const MAX_DISARM_COST_SHARE = 0.35;
/** The share of a hull that a round of fire takes, below which sinking it is slow work. */
const SLOW_SINKING = 1 / 30;
const GLANCING_DAMAGE_SHARE = 0.6;

/** What a point of damage to it is worth. The dangerous and the nearly sunk come first, which concentrates fire. */
export function targetValue(context: AiContext, foe: Unit): number {
  const threat = MIN_THREAT + broadsideDamage(effectiveGuns(context, foe));
  const weight =
    foe === context.priorityTarget ? PRIORITY_TARGET_WEIGHT : hasCondition(foe, "fleeing") ? FLEEING_TARGET_WEIGHT : 1;
  return (weight * threat) / Math.max(1, foe.hp ?? Infinity);
}

/** The solid objects nearby that can be shot away. They matter only to a side that must reach an area. */
export function barriersNear(context: AiContext): Unit[] {
  const { battle, unit } = context;
  if (!context.goals.some(({ side, reach }) => reach && side === unit.side)) return [];
  return unitsWithin(battle, grown(footprint(unit), cellsFor(BARRIER_FEET, battle.chart.scale))).filter(
    (other) =>
      other.side === null && !!other.hp && !isGone(other) && bookOf(context, other).bodyKind(other) === "solid",
  );
}

export function candidateTargets({ foes, priorityTarget }: AiContext): readonly Unit[] {
  return priorityTarget && !foes.includes(priorityTarget) ? [priorityTarget, ...foes] : foes;
}

/**
 * Whether to aim at an enemy's weapons and not its hull. It needs a weapon that can be aimed and a hull that would be
 * slow to sink, and also that most shots glance off that hull or that the enemy could not then board.
 */
function isBestDisarmed(context: AiContext, { weapon }: GunGroup, foe: Unit): boolean {
  const theirs = workingGuns(context, foe);
  if (foe === context.priorityTarget || weapon.lobs || theirs[0]?.weapon.style !== "siege") return false;
  // A weapon may be a small target, which has the disadvantage that a long shot has.
  const quality = context.battle.settings.armament ? LONG_SHOT_QUALITY : 1;
  const hitsToDisarm =
    theirs.reduce((hp, gun) => hp + gun.weapon.hp * gun.count, 0) / meanRoll(weapon.damage) / quality;
  const hullDamage = damagePerHit(context, weapon, foe);
  if (hitsToDisarm * hullDamage >= MAX_DISARM_COST_SHARE * (foe.hp ?? 0)) return false;
  const glancesOff = hullDamage < GLANCING_DAMAGE_SHARE * meanRoll(weapon.damage);
  if (!glancesOff && boardingWinChance(context, foe, context.unit) > 0) return false;
  // This is the slowest test, and every shot asks, so it comes last.
  return hullShareLostPerRound(context, context.unit, foe) < SLOW_SINKING;
}

/** Whether no land, height or diagonal rule can affect the shot, so that `shotQuality` is exact. */
function isOpenWater({ battle: { chart, settings }, unit }: AiContext, target: Unit): boolean {
  const [from, to] = [footprint(unit), footprint(target)];
  const isFlat = unit.altitude === target.altitude && settings.diagonals === "equal" && !overlaps(from, to);
  return isFlat && !terrainOf(chart).hasPatchIn(enclosing(from, to)) && chart.ground === "water";
}

/** Whether a cliff or a wall keeps a weapon from an enemy that is within its range. */
export function isBlockedByTerrain(context: AiContext, { weapon }: GunGroup, foe: Unit): boolean {
  const between = enclosing(footprint(context.unit), footprint(foe));
  return (
    terrainOf(context.battle.chart).some(between, (kind) => kind === "cliff" || kind === "wall") &&
    findLineOfFire(context, context.unit, weapon, "all", foe) === "behind a cliff or wall"
  );
}

/** One ready gun's line of fire is enough, and far quicker to find than the plan of the whole volley. */
function hasLineOfFire(context: AiContext, { weapon, arc }: GunGroup, order: OrderOf<"fire">, target: Unit): boolean {
  const named = namedTarget(context, context.unit, { ...order, part: undefined });
  if (isRefusal(named) || named.unit !== target) return legalPlan(context, order) !== null;
  return isOpenWater(context, target) || typeof findLineOfFire(context, context.unit, weapon, arc, target) !== "string";
}

/** The best legal shot by these ready guns, of at least this quality as `shotQuality` gives it. */
export function bestShot(
  context: AiContext,
  guns: readonly GunGroup[],
  minQuality: number,
  weapon?: string,
): UnitOrder | null {
  if (guns.length === 0) return null;
  const { unit, stance } = context;
  const hull = footprint(unit);
  const options: { target: Unit; gun: GunGroup; value: number }[] = [];
  for (const target of candidateTargets(context).concat(barriersNear(context))) {
    const rect = footprint(target);
    const feet = feetTo(context, target, hull, rect);
    let gun: GunGroup | undefined;
    let quality = 0;
    for (const each of guns) {
      const gunQuality = shotQuality(each, hull, unit.facing, rect, feet);
      if (gunQuality > quality) [gun, quality] = [each, gunQuality];
    }
    if (!gun || quality < minQuality) continue;
    const isOrdered = target.id === stance?.at || target.side === null;
    options.push({ target, gun, value: quality * (isOrdered ? Number.MAX_VALUE : targetValue(context, target)) });
  }
  for (const { target, gun } of options.sort((a, b) => b.value - a.value)) {
    const part = isBestDisarmed(context, gun, target) ? "weapon" : partThatStops(context, gun, target);
    const order = { do: "fire", unit: unit.id, at: target.id, weapon, part } as const;
    if (hasLineOfFire(context, gun, order, target)) return order;
  }
  return null;
}
