import { isEpicScale } from "../../battle/chart-scale.ts";
import { ridersOf } from "../../battle/spatial-queries.ts";
import { areEnemies, hasCondition, isAbleToFight, isGone, type Unit } from "../../battle/unit.ts";
import { meleeOf } from "../boarding/find-grapples.ts";
import { swallowerOf } from "../creatures/holding.ts";
import { HIRELING_AC, killsHirelings, loseHirelings, toughnessOf } from "../crew/hirelings.ts";
import { hasFlag } from "../effects/bearing.ts";
import { type Refusal, refuse } from "../refusal.ts";
import { type AttackRoll, type AttackTarget, bookOf, type Scene } from "../rulebook.ts";
import type { Damage } from "../types/damage.ts";
import type { AttackModifiers } from "../types/rolls.ts";
import type { ShipPart } from "../types/ship-part.ts";
import { hpLeft, partsOf, withPartHp } from "../units/parts.ts";
import { CERTAIN_HIT, d20Attack } from "./d20.ts";
import { damageResult, damageTaken, damageToObject, dealDamage } from "./damage.ts";

/** What an order names as its `part` to aim at a ship's untracked crew. */
export const HIRELINGS = "crew";

export function unitTarget(scene: Scene, unit: Unit): AttackTarget {
  return {
    unit,
    name: unit.name,
    measure: "damage",
    attackRoll: (attack) => bookOf(scene, unit).attackRollAgainst(unit, attack),
    lossFrom: (damage) => damageTaken(scene, unit, damage),
    takeDamage: (tx, damage) => dealDamage(tx, unit, damage),

    isFinished: (tx) => isGone(tx.latest(unit)),
  };
}

/** A ship's dodging also protects its parts and its hirelings. */
function attackAboard(scene: Scene, ship: Unit, ac: number | null, attack: AttackModifiers): AttackRoll {
  if (ac === null) return CERTAIN_HIT;
  const dodging = bookOf(scene, ship).ship?.attackerDisadvantages(ship) ?? [];
  return d20Attack(ac, { ...attack, disadvantages: [...attack.disadvantages, ...dodging] });
}

export function partTarget(scene: Scene, unit: Unit, part: ShipPart): AttackTarget {
  const name = `${unit.name}'s ${part.name}`;
  const afterDefences = (given: Damage): { amount: number; working: readonly string[] } => {
    const { damage, working } = damageToObject(given);
    return part.soak?.(given) ?? { amount: damage.amount, working };
  };
  const isSmall = scene.battle.settings.armament && (part.kind === "helm" || part.kind === "weapon");
  const atRange = (attack: AttackModifiers): AttackModifiers =>
    isSmall && !attack.melee ? { ...attack, disadvantages: [...attack.disadvantages, "a small target"] } : attack;
  return {
    unit,
    part,
    name,
    measure: "damage",
    attackRoll: (attack) => attackAboard(scene, unit, part.ac, atRange(attack)),
    lossFrom: (damage) => afterDefences(damage).amount,
    takeDamage(tx, given) {
      const { working, ...damage } = afterDefences(given);
      const from = hpLeft(tx.latest(unit), part);
      tx.changeUnit(unit, withPartHp(tx.latest(unit), part, Math.max(0, from - damage.amount)));
      if (damage.amount > 0) tx.emit({ was: "harmed", id: unit.id, amount: damage.amount });
      if (from > 0 && damage.amount >= from) {
        tx.log({ tone: "fate", id: unit.id, text: `${unit.name} loses its ${part.name}.` });
        bookOf(tx, unit).ship?.onPartLost?.(tx, tx.latest(unit));
      }
      return damageResult(damage.amount, working, from);
    },

    isFinished: (tx) => hpLeft(tx.latest(unit), part) === 0,
  };
}

export function hirelingsTarget(scene: Scene, unit: Unit): AttackTarget {
  const { battle } = scene;
  const kills = ({ amount }: Damage): number =>
    meleeOf(battle, unit.id)?.melee === "minions"
      ? Math.max(Math.min(amount, 1), Math.floor(amount / toughnessOf(unit)))
      : Number(killsHirelings(battle, unit, amount));
  return {
    unit,
    name: `${unit.name}'s hirelings`,
    measure: "killed",
    attackRoll: (attack) => attackAboard(scene, unit, unit.hirelingAc ?? HIRELING_AC, attack),
    lossFrom: kills,
    takeDamage: (tx, damage) => loseHirelings(tx, unit, kills(damage)),

    isFinished: (tx) => tx.latest(unit).crew === 0,
  };
}

/** The part that an order names: by its id, or the first of that kind that passes the test. Rigging means sails. */
export function partNamed(
  scene: Scene,
  unit: Unit,
  named: string,
  suits: (part: ShipPart) => boolean,
): ShipPart | Refusal {
  const kindNamed = named === "rigging" ? "sails" : named;
  const parts = partsOf(scene, unit).filter(({ id, kind }) => kind === kindNamed || `${id}-`.startsWith(`${named}-`));
  return parts.find(suits) ?? parts[0] ?? refuse(`${unit.name} has no ${named} that can be targeted.`);
}

export function targetOf(scene: Scene, unit: Unit, named: string | undefined): AttackTarget | Refusal {
  if (isGone(unit)) return refuse(`${unit.name} is already gone.`);
  if (named === undefined || named === "hull") return unitTarget(scene, unit);
  if (named === HIRELINGS)
    return unit.crew > 0 ? hirelingsTarget(scene, unit) : refuse(`${unit.name} has no hirelings.`);
  const part = partNamed(scene, unit, named, (each) => hpLeft(unit, each) > 0);
  if ("refused" in part) return part;
  return hpLeft(unit, part) > 0
    ? partTarget(scene, unit, part)
    : refuse(`${unit.name} has already lost its ${part.name}.`);
}

/** Shelter holds while the ship floats and is not being boarded. */
export function isSheltered({ battle }: Scene, unit: Unit): boolean {
  if (unit.aboard?.role !== "sheltering") return false;
  const { ship } = unit.aboard;
  const boarded = meleeOf(battle, ship) !== undefined || battle.boarding?.ships.includes(ship) === true;
  return !boarded && !ridersOf(battle, { id: ship }).some((other) => areEnemies(unit, other) && isAbleToFight(other));
}

/** Why one unit cannot get at another, wherever the two stand. */
export function unreachableRefusal(
  scene: Scene,
  from: Unit,
  { unit, measure }: Pick<AttackTarget, "unit" | "measure">,
): Refusal | null {
  const level = ({ aboard }: Unit): string | null => (aboard?.below ? aboard.ship : null);
  const away = [unit, from].find((each) => each.effects?.length && hasFlag(each, "absent"));
  if (away) return refuse(`${away.name} is on another plane.`);
  const inside = [unit, from].find((each) => ![undefined, unit.id, from.id].includes(swallowerOf(each)));
  if (inside) return refuse(`${inside.name} has been swallowed.`);
  if (hasCondition(unit, "docked")) return refuse(`${unit.name} is docked, and out of reach.`);
  if (isEpicScale(scene.battle.chart) && (unit.aboard || measure === "killed"))
    return refuse("At epic scale, only a ship and its parts can be targeted.");
  if (isSheltered(scene, unit)) return refuse(`${unit.name} is sheltering.`);
  return level(from) === level(unit) ? null : refuse(`${(level(unit) ? unit : from).name} is below deck.`);
}
