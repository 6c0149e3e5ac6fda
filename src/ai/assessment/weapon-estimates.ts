import { isSeen } from "../../battle/battle.ts";
import { ridersOf } from "../../battle/spatial-queries.ts";
import { type Arc, crewOf, isAbleToFight, type Unit, type Weapon } from "../../battle/unit.ts";
import { meanRoll } from "../../dice/notation.ts";
import type { Dice } from "../../dice/notation.ts";
import { type Facing, outward, runsEastWest } from "../../grid/facing.ts";
import type { Rect } from "../../grid/rect.ts";
import { runLength } from "../../rules/actions/multiattack.ts";
import { weaponFor } from "../../rules/actions/reach.ts";
import { weaponAttacks } from "../../rules/actions/use-order.ts";
import type { meanLoss } from "../../rules/combat/damage-rolls.ts";
import { damageTaken } from "../../rules/combat/damage.ts";
import { readyBatteriesOf } from "../../rules/combat/plan-volley.ts";
import { bookOf, isAnimal, type ReadyBattery, type Scene, turnRulesOf } from "../../rules/rulebook.ts";

// Quick estimates of what weapons can do, for comparing many moves. The rules still check every real shot.

/** The value of a shot at long range, where one at normal range is 1. */
export const LONG_SHOT_QUALITY = 0.55;

export const TYPICAL_HIT_RATE = 0.5;
/** Four equally likely rolls, in standard deviations. */
const SAMPLE_Z_SCORES = [-1.15, -0.32, 0.32, 1.15];

/** Weapons of one kind in one arc. */
export interface GunGroup {
  readonly weapon: Weapon;
  readonly arc: Arc;
  readonly count: number;
  /** The mean of all their dice. */
  readonly damage: number;
}

function sampleRoll(dice: Dice, zScore: number): number {
  return Math.round(meanRoll(dice) + zScore * Math.sqrt((dice.count * (dice.sides ** 2 - 1)) / 12));
}

/** About what `meanLoss` gives, from a few rolls and not from all. */
export const roughLoss: typeof meanLoss = ({ amount: main, type, siege, extra }, target, change) => {
  let sum = 0;
  for (const zScore of SAMPLE_Z_SCORES) {
    const others = extra?.map((each) => ({ amount: Math.max(0, sampleRoll(each.amount, zScore)), type: each.type }));
    const amount = (others ?? []).reduce((total, each) => total + each.amount, Math.max(0, sampleRoll(main, zScore)));
    sum += target.lossFrom(change({ amount, type, siege, extra: others }));
  }
  return sum / SAMPLE_Z_SCORES.length;
};

/** About what one hit does to a hull, after its threshold and resistances. */
export function damagePerHit(
  scene: Scene,
  { damage, damageType: type, style, doubleToObjects }: Weapon,
  target: Unit,
): number {
  let sum = 0;
  for (const zScore of SAMPLE_Z_SCORES) {
    const amount = sampleRoll(damage, zScore);
    sum += damageTaken(scene, target, { amount, type, siege: style === "siege", doubleToObjects });
  }
  return sum / SAMPLE_Z_SCORES.length;
}

export function mainGun(guns: readonly GunGroup[]): GunGroup | undefined {
  return guns.reduce<GunGroup | undefined>((best, gun) => (best && best.damage >= gun.damage ? best : gun), undefined);
}

function toGunGroups(batteries: readonly ReadyBattery[]): GunGroup[] {
  const guns: GunGroup[] = [];
  for (const { battery, ready } of batteries)
    if (ready.length > 0) {
      const { weapon, arc } = battery;
      guns.push({ weapon, arc, count: ready.length, damage: ready.length * meanRoll(weapon.damage) });
    }
  return guns;
}

/** A creature's strongest attack in melee and at range, each as often as one action allows. */
function attacksAsGuns(unit: Unit): GunGroup[] {
  return (["reach", "range"] as const).flatMap((key) => {
    const guns = weaponAttacks(unit)
      .filter(({ action }) => action[key] !== undefined && action.damage)
      .map((known): GunGroup => {
        const weapon = weaponFor({ known, action: known.action }, key === "reach", Number(known.action.attack) || 0);
        const count = runLength(unit, known.action.name);
        return { weapon, arc: "all", count, damage: count * meanRoll(weapon.damage) };
      });
    return mainGun(guns) ?? [];
  });
}

const workingGunsCache = new WeakMap<object, Pick<Unit, "design" | "spent"> & { crew: number; guns: GunGroup[] }>();

/** Its weapons that are whole and have something to fire, loaded or not. */
export function workingGuns(scene: Scene, unit: Unit): readonly GunGroup[] {
  const { design, partDamage, spent } = unit;
  const [{ turns }, crew] = [bookOf(scene, unit), crewOf(unit)];
  // Unless the book says that readiness depends on more, the guns change only with its crew, shot and damage. The key
  // is then `partDamage`, which stays the same object from move to move.
  const key = turns?.readyBatteries && !turns.readinessIgnoresMoves ? unit : partDamage;
  const cached = workingGunsCache.get(key);
  if (cached?.design === design && cached.crew === crew && cached.spent === spent) return cached.guns;
  const loaded = { ...unit, loading: unit.loading.map(() => 0), fired: [] };
  const guns = toGunGroups(turns?.readyBatteries?.(scene, turns.atNextTurn(loaded)) ?? readyBatteriesOf(loaded));
  if (design.abilities?.actions) guns.push(...attacksAsGuns(unit));
  workingGunsCache.set(key, { design, crew, spent, guns });
  return guns;
}

/** Its weapons or, if it has none or is only a mount, those of the people whom it carries. */
export function effectiveGuns(scene: Scene, unit: Unit): readonly GunGroup[] {
  const guns = workingGuns(scene, unit);
  if (guns.length > 0 && !isAnimal(scene, unit)) return guns;
  const carried = ridersOf(scene.battle, unit)
    .filter((rider) => rider.side === unit.side && isAbleToFight(rider) && isSeen(scene.battle, rider))
    .flatMap((rider) => workingGuns(scene, rider));
  return carried.length > 0 ? carried : guns;
}

/** The weapons that it could fire now. */
export function readyGuns(scene: Scene, unit: Unit): readonly GunGroup[] {
  const turns = turnRulesOf(scene, unit);
  if (unit.loading.length === 0 || turns.fireRefusal(scene, unit)) return [];
  const isUntouched = !unit.fired?.length && unit.loading.every((owed) => owed === 0);
  if (isUntouched && (!turns.readyBatteries || turns.readinessIgnoresMoves)) return workingGuns(scene, unit);
  return toGunGroups(turns.readyBatteries?.(scene, unit) ?? readyBatteriesOf(unit));
}

/** The most damage that can be brought to bear on one target. */
export function broadsideDamage(guns: readonly GunGroup[]): number {
  let most = 0;
  for (const { arc } of guns) {
    let damage = 0;
    for (const gun of guns) if (gun.arc === arc || gun.arc === "all") damage += gun.damage;
    most = Math.max(most, damage);
  }
  return most;
}

function isInArc(from: Rect, toward: Facing, to: Rect): boolean {
  const west = from.x - to.x;
  const east = to.x + to.width - from.x - from.width;
  const north = from.y - to.y;
  const south = to.y + to.height - from.y - from.height;
  return runsEastWest(toward)
    ? (toward === "east" ? east : west) >= Math.max(1, Math.max(north, south) - to.height + 1)
    : (toward === "south" ? south : north) >= Math.max(1, Math.max(east, west) - to.width + 1);
}

/** 1 at normal range, less at long range, and 0 if the target is out of range or arc. */
export function shotQuality(
  { weapon: { range }, arc }: GunGroup,
  from: Rect,
  facing: Facing,
  to: Rect,
  feet: number,
): number {
  if (feet > range.long || feet < range.least) return 0;
  if (arc !== "all" && !isInArc(from, outward(facing, arc), to)) return 0;
  return feet > range.normal ? LONG_SHOT_QUALITY : 1;
}

/** Firepower times hit points, for comparing one unit with another. */
export function fightingStrength(scene: Scene, unit: Unit): number {
  return broadsideDamage(effectiveGuns(scene, unit)) * (unit.hp ?? 0);
}
