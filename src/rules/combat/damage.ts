import type { Unit } from "../../battle/unit.ts";
import { orderBonus } from "../crew/offices.ts";
import { actionRulesOf, bookOf, type CheckRoll, isAnimal, type Scene } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import type { Damage, DamagePortion, DamageResult } from "../types/damage.ts";
import { onlyStrings } from "../words.ts";
import { mapPortions, portionsOf } from "./damage-rolls.ts";

export function half(amount: number): number {
  return Math.floor(amount / 2);
}

/** What is left of damage that a save halves. */
export function afterSave(total: number, { evasion = false }: Pick<CheckRoll, "evasion">, passed: boolean): number {
  if (evasion) return passed ? 0 : half(total);
  return passed ? half(total) : total;
}

/** Objects ignore poison and psychic damage, and take double from some weapons. */
export function damageToObject(given: Damage): { damage: Damage; working: string[] } {
  if (!given.extra && !given.doubleToObjects && !isLostOnObjects(given)) return { damage: given, working: [] };
  const effective = mapPortions(given, (portion) => (isLostOnObjects(portion) ? 0 : portion.amount));
  const damage = given.doubleToObjects ? mapPortions(effective, ({ amount }) => 2 * amount) : effective;
  const lost = portionsOf(given).find(isLostOnObjects);
  const working = onlyStrings([
    lost && `but ${lost.type} damage does nothing to it`,
    damage.amount > effective.amount && `doubled to ${damage.amount}`,
  ]);
  return { damage, working };
}

function isLostOnObjects({ type }: DamagePortion): boolean {
  return type === "poison" || type === "psychic";
}

function afterDefences(scene: Scene, unit: Unit, given: Damage): { amount: number; working: readonly string[] } {
  const book = bookOf(scene, unit);
  if (given.settled && book.creature) return { amount: given.amount, working: [] };
  const { damage, working } =
    book.creature || isAnimal(scene, unit) ? { damage: given, working: [] } : damageToObject(given);
  if (damage.amount === 0 && working.length > 0) return { amount: 0, working };
  const reduced = book.reduceDamage(unit, damage);
  const soaked = damage.direct ? 0 : Math.min(reduced.amount, orderBonus(unit, "soaks"));
  const steps = [...working, ...reduced.working];
  return { amount: reduced.amount - soaked, working: soaked > 0 ? [...steps, `less ${soaked} for bracing`] : steps };
}

/** The hit points that the damage would cost after defences, even if the unit has fewer left. */
export function damageTaken(scene: Scene, unit: Unit, damage: Damage): number {
  return unit.hp === null ? 0 : afterDefences(scene, unit, damage).amount;
}

export function damageResult(amount: number, steps: readonly string[], from: number): DamageResult {
  const change = amount > 0 ? `: ${from} to ${Math.max(0, from - amount)} hit points` : "";
  return { amount, working: `${steps.map((step) => `, ${step}`).join("")}${change}.` };
}

export function dealDamage(tx: Transaction, target: Unit, damage: Damage): DamageResult {
  const unit = tx.latest(target);
  if (unit.hp === null) return { amount: 0, working: ", but it cannot be damaged." };
  const { amount: full, working } = afterDefences(tx, unit, damage);
  const amount = damage.leavesOneHp ? Math.min(full, unit.tempHp + Math.max(0, unit.hp - 1)) : full;
  const absorbed = Math.min(unit.tempHp, amount);
  const { creature } = bookOf(tx, unit);
  const endures = unit.hp > 0 && amount - absorbed >= unit.hp && creature?.endures(tx, unit, damage, amount);
  const lost = endures ? unit.hp - 1 : amount - absorbed;
  if (absorbed > 0) tx.changeUnit(unit, { tempHp: unit.tempHp - absorbed });
  const unshown = amount - Math.min(lost, unit.hp);
  if (unshown > 0) tx.emit({ was: "harmed", id: unit.id, amount: unshown });
  if (lost > 0) {
    tx.emit({ was: "damaged", id: unit.id, from: unit.hp, to: Math.max(0, unit.hp - lost) });
    bookOf(tx, unit).updateConditions(tx, tx.latest(unit), {
      amount: lost,
      from: unit.hp,
      overflow: Math.max(0, lost - unit.hp),
    });
    actionRulesOf(tx)?.hazards.afterDamage(tx, unit, damage, lost);
  }
  creature?.afterDamage(tx, unit, damage, amount);
  const steps = absorbed > 0 ? [...working, `${absorbed} off temporary hit points`] : working;
  return { amount, working: damageResult(lost, steps, unit.hp).working };
}
