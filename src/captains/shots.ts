import { has, isGone, type Unit } from "../battle/unit.ts";
import { terrainOf, unitsWithin } from "../battle/whereabouts.ts";
import { cellsFor, footprint } from "../grid/hull.ts";
import { enclosing, grown, overlaps } from "../grid/rect.ts";
import type { UnitOrder } from "../rules/orders.ts";
import { isRefusal } from "../rules/refusal.ts";
import { bookOf } from "../rules/rulebook.ts";
import { sight } from "../rules/targeting.ts";
import { namedTarget } from "../rules/volley.ts";
import { armsOf, bearing, biteOf, broadsideOf, type Gun, gunsOf, meanOf } from "./guns.ts";
import { boardingChance, rateOfFire } from "./prospects.ts";
import { feetTo, planOf, type Watch } from "./watch.ts";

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
export function worthOf(watch: Watch, foe: Unit): number {
  const threat = LEAST_THREAT + broadsideOf(armsOf(watch, foe));
  const interest = foe === watch.wanted ? WANTED : has(foe, "fleeing") ? FLEEING : 1;
  return (interest * threat) / Math.max(1, foe.hp ?? Infinity);
}

/** A thing that can be broken is in the way only of a side that has somewhere to go. */
export function barriersNear(watch: Watch): Unit[] {
  const { battle, unit } = watch;
  if (!watch.goals.some(({ side, reach }) => reach && side === unit.side)) return [];
  return unitsWithin(battle, grown(footprint(unit), cellsFor(BARRIER_FEET, battle.chart.scale))).filter(
    (other) => other.side === null && !!other.hp && !isGone(other) && bookOf(watch, other).body(other) === "solid",
  );
}

export function targetsOf({ foes, wanted }: Watch): readonly Unit[] {
  return wanted && !foes.includes(wanted) ? [wanted, ...foes] : foes;
}

/**
 * Whether to shoot an enemy's weapons away. That is for a weapon that can be aimed and a hull that would take an age to
 * sink, and only if most shots glance off that hull or the enemy could not then board.
 */
function isBestDisarmed(watch: Watch, { weapon }: Gun, foe: Unit): boolean {
  const theirs = gunsOf(watch, foe);
  if (foe === watch.wanted || weapon.lobs || theirs[0]?.weapon.style !== "siege") return false;
  const hits = theirs.reduce((hp, gun) => hp + gun.weapon.hp * gun.count, 0) / meanOf(weapon.damage);
  const bite = biteOf(watch, weapon, foe);
  if (hits * bite >= DISARMING * (foe.hp ?? 0) || rateOfFire(watch, watch.unit, foe) >= SLOW_SINKING) return false;
  return bite < GLANCING * meanOf(weapon.damage) || boardingChance(watch, foe, watch.unit) === 0;
}

/** With no land, height or odd diagonal to allow for, `bearing` is exact. */
function isOpenWater({ battle: { chart, settings }, unit }: Watch, target: Unit): boolean {
  const [from, to] = [footprint(unit), footprint(target)];
  const isFlat = unit.altitude === target.altitude && settings.diagonals === "equal" && !overlaps(from, to);
  return isFlat && !terrainOf(chart).marks(enclosing(from, to)) && chart.ground === "water";
}

/** Whether a cliff or a wall keeps a weapon from an enemy that is within its range. */
export function isScreenedFrom(watch: Watch, { weapon }: Gun, foe: Unit): boolean {
  const between = enclosing(footprint(watch.unit), footprint(foe));
  return (
    terrainOf(watch.battle.chart).some(between, (kind) => kind === "cliff" || kind === "wall") &&
    sight(watch, watch.unit, weapon, "all", foe) === "behind a cliff or wall"
  );
}

/** One ready gun's line of fire is enough, and far quicker to find than the plan of the whole volley. */
function isClear(watch: Watch, { weapon, arc }: Gun, order: UnitOrder, target: Unit): boolean {
  const named = namedTarget(watch, watch.unit, { ...order, part: undefined });
  if (isRefusal(named) || named.unit !== target) return planOf(watch, order) !== null;
  return isOpenWater(watch, target) || typeof sight(watch, watch.unit, weapon, arc, target) !== "string";
}

/** The best legal shot by these ready guns, of at least this quality as `bearing` gives it. */
export function bestShot(watch: Watch, guns: readonly Gun[], least: number, weapon?: string): UnitOrder | null {
  if (guns.length === 0) return null;
  const { unit, stance } = watch;
  const hull = footprint(unit);
  const options: { target: Unit; gun: Gun; worth: number }[] = [];
  for (const target of targetsOf(watch).concat(barriersNear(watch))) {
    const rect = footprint(target);
    const feet = feetTo(watch, target, hull, rect);
    let gun: Gun | undefined;
    let quality = 0;
    for (const each of guns) {
      const bears = bearing(each, hull, unit.facing, rect, feet);
      if (bears > quality) [gun, quality] = [each, bears];
    }
    if (!gun || quality < least) continue;
    const isOrdered = target.id === stance?.at || target.side === null;
    options.push({ target, gun, worth: quality * (isOrdered ? Number.MAX_VALUE : worthOf(watch, target)) });
  }
  for (const { target, gun } of options.sort((a, b) => b.worth - a.worth)) {
    const part = isBestDisarmed(watch, gun, target) ? "weapon" : undefined;
    const order = { do: "fire", unit: unit.id, at: target.id, weapon, part } as const;
    if (isClear(watch, gun, order, target)) return order;
  }
  return null;
}
