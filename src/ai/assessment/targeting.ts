import { terrainOf, unitsWithin } from "../../battle/spatial-queries.ts";
import { hasCondition, isGone, type Unit } from "../../battle/unit.ts";
import { cellsFor, footprint } from "../../grid/hull.ts";
import { enclosing, grown, overlaps } from "../../grid/rect.ts";
import { findLineOfFire } from "../../rules/combat/line-of-fire.ts";
import { namedTarget } from "../../rules/combat/plan-volley.ts";
import type { UnitOrder } from "../../rules/orders.ts";
import { isRefusal } from "../../rules/refusal.ts";
import { bookOf } from "../../rules/rulebook.ts";
import { type AiContext, feetTo, legalPlan } from "../context.ts";
import { boardingWinChance, hullShareLostPerRound } from "./fight-estimates.ts";
import {
  broadsideDamage,
  damagePerHit,
  effectiveGuns,
  type GunGroup,
  meanRoll,
  shotQuality,
  workingGuns,
} from "./weapon-estimates.ts";

const BARRIER_FEET = 200;
/** Even an unarmed enemy counts for this much damage a round. */
const LEAST_THREAT = 10;
const WANTED = 4;
const FLEEING = 0.5;
/** Only sinking a ship ends a fight, so its weapons must be a far better mark than its hull. */
const DISARMING = 0.35;
/** The share of a hull that a round of fire takes, below which sinking it is slow work. */
const SLOW_SINKING = 1 / 30;
const GLANCING = 0.6;

/** What a point of damage to it is worth. The dangerous and the nearly sunk come first, which concentrates fire. */
export function targetValue(context: AiContext, foe: Unit): number {
  const threat = LEAST_THREAT + broadsideDamage(effectiveGuns(context, foe));
  const interest = foe === context.priorityTarget ? WANTED : hasCondition(foe, "fleeing") ? FLEEING : 1;
  return (interest * threat) / Math.max(1, foe.hp ?? Infinity);
}

/** A thing that can be broken is in the way only of a side that has somewhere to go. */
export function barriersNear(context: AiContext): Unit[] {
  const { battle, unit } = context;
  if (!context.goals.some(({ side, reach }) => reach && side === unit.side)) return [];
  return unitsWithin(battle, grown(footprint(unit), cellsFor(BARRIER_FEET, battle.chart.scale))).filter(
    (other) =>
      other.side === null && !!other.hp && !isGone(other) && bookOf(context, other).bodyKind(other) === "solid",
  );
}

export function candidateTargets({ foes, priorityTarget: wanted }: AiContext): readonly Unit[] {
  return wanted && !foes.includes(wanted) ? [wanted, ...foes] : foes;
}

/**
 * Whether to shoot an enemy's weapons away. That is for a weapon that can be aimed and a hull that would take an age to
 * sink, and only if most shots glance off that hull or the enemy could not then board.
 */
function isBestDisarmed(context: AiContext, { weapon }: GunGroup, foe: Unit): boolean {
  const theirs = workingGuns(context, foe);
  if (foe === context.priorityTarget || weapon.lobs || theirs[0]?.weapon.style !== "siege") return false;
  const hits = theirs.reduce((hp, gun) => hp + gun.weapon.hp * gun.count, 0) / meanRoll(weapon.damage);
  const bite = damagePerHit(context, weapon, foe);
  if (hits * bite >= DISARMING * (foe.hp ?? 0) || hullShareLostPerRound(context, context.unit, foe) >= SLOW_SINKING)
    return false;
  return bite < GLANCING * meanRoll(weapon.damage) || boardingWinChance(context, foe, context.unit) === 0;
}

/** With no land, height or odd diagonal to allow for, `bearing` is exact. */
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
function isClear(context: AiContext, { weapon, arc }: GunGroup, order: UnitOrder, target: Unit): boolean {
  const named = namedTarget(context, context.unit, { ...order, part: undefined });
  if (isRefusal(named) || named.unit !== target) return legalPlan(context, order) !== null;
  return isOpenWater(context, target) || typeof findLineOfFire(context, context.unit, weapon, arc, target) !== "string";
}

/** The best legal shot by these ready guns, of at least this quality as `bearing` gives it. */
export function bestShot(
  context: AiContext,
  guns: readonly GunGroup[],
  least: number,
  weapon?: string,
): UnitOrder | null {
  if (guns.length === 0) return null;
  const { unit, stance } = context;
  const hull = footprint(unit);
  const options: { target: Unit; gun: GunGroup; worth: number }[] = [];
  for (const target of candidateTargets(context).concat(barriersNear(context))) {
    const rect = footprint(target);
    const feet = feetTo(context, target, hull, rect);
    let gun: GunGroup | undefined;
    let quality = 0;
    for (const each of guns) {
      const bears = shotQuality(each, hull, unit.facing, rect, feet);
      if (bears > quality) [gun, quality] = [each, bears];
    }
    if (!gun || quality < least) continue;
    const isOrdered = target.id === stance?.at || target.side === null;
    options.push({ target, gun, worth: quality * (isOrdered ? Number.MAX_VALUE : targetValue(context, target)) });
  }
  for (const { target, gun } of options.sort((a, b) => b.worth - a.worth)) {
    const part = isBestDisarmed(context, gun, target) ? "weapon" : undefined;
    const order = { do: "fire", unit: unit.id, at: target.id, weapon, part } as const;
    if (isClear(context, gun, order, target)) return order;
  }
  return null;
}
