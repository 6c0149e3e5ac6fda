import type { DamageRoll } from "../../battle/battle.ts";
import { hasCondition, type Unit } from "../../battle/unit.ts";
import type { Dice } from "../../dice/notation.ts";
import { rollAmount } from "../combat/damage-rolls.ts";
import { afterSave } from "../combat/damage.ts";
import { partNamed, targetOf } from "../combat/targets.ts";
import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import { type AttackTarget, bookOf } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import type { SaveRequest } from "../types/rolls.ts";
import { hpLeft, withPartHp } from "../units/parts.ts";
import { capitalised, counted } from "../words.ts";

// The damage, repairs, saves and checks that the GM calls for.

function rollAndDeal(
  tx: Transaction,
  target: AttackTarget,
  { amount, type, siege }: DamageRoll,
  left: (total: number) => number = (total) => total,
): [number, string] {
  const roll = rollAmount(tx, amount, `Damage to ${target.name}`);
  const dealt = left(roll.total);
  const effect = target.takeDamage(tx, { amount: dealt, type, siege });
  return [
    effect.amount,
    `${roll.working} ${type}${dealt === roll.total ? "" : `, ${dealt ? "halved to" : "evaded:"} ${dealt}`}${effect.working}`,
  ];
}

export function damageUnit(tx: Transaction, unit: Unit, roll: DamageRoll, part: string | undefined): Refusal | null {
  const target = targetOf(tx, unit, part);
  if (isRefusal(target)) return target;
  if (unit.hp === null) return refuse(`${unit.name} has no hit points.`);
  tx.logAhead(() => {
    const [amount, working] = rollAndDeal(tx, target, roll);
    const loss =
      target.measure === "killed" ? `${target.name} lose ${amount}` : `${target.name} takes ${amount} damage`;
    // When no damage gets through, the reason goes in the line itself, or it would look like a bug.
    return {
      tone: "gm",
      id: unit.id,
      text: amount ? `${loss}.` : `${target.name} takes no damage: ${working}`,
      working: amount ? [working] : [],
    };
  });
  return null;
}

export function healUnit(tx: Transaction, unit: Unit, amount: Dice): Refusal | null {
  const most = bookOf(tx, unit).maxHp(unit, tx.battle.settings);
  if (unit.hp === null || most === null) return refuse(`${unit.name} has no hit points.`);
  if (hasCondition(unit, "destroyed") || hasCondition(unit, "dead"))
    return refuse(
      `${unit.name} is ${hasCondition(unit, "dead") ? "dead" : "destroyed and cannot be repaired"}. Edit its hit points to overrule that.`,
    );
  if (unit.hp >= most) return refuse(`${unit.name} is undamaged.`);
  const roll = rollAmount(tx, amount, `Repairs to ${unit.name}`);
  const to = Math.min(most, unit.hp + roll.total);
  tx.emit({ was: "damaged", id: unit.id, from: unit.hp, to });
  logRepair(tx, unit, unit.name, roll.working, unit.hp, to);
  bookOf(tx, unit).updateConditions(tx, tx.latest(unit));
  return null;
}

function logRepair(tx: Transaction, { id }: Unit, name: string, working: string, from: number, to: number): void {
  tx.log({
    tone: "gm",
    id,
    text: `${name} regains ${to - from} hit points.`,
    working: [`${working}: ${from} to ${to}.`],
  });
}

export function repairPart(tx: Transaction, unit: Unit, named: string, amount: Dice): Refusal | null {
  const part = partNamed(tx, unit, named, (each) => hpLeft(unit, each) < each.hp);
  if (isRefusal(part)) return part;
  const [name, from] = [`${unit.name}'s ${part.name}`, hpLeft(unit, part)];
  if (from === part.hp) return refuse(`There is no damage to ${name}.`);
  const roll = rollAmount(tx, amount, `Repairs to ${name}`);
  const to = Math.min(part.hp, from + roll.total);
  tx.changeUnit(unit, withPartHp(unit, part, to));
  logRepair(tx, unit, name, roll.working, from, to);
  return null;
}

export function rollSave(
  tx: Transaction,
  unit: Unit,
  request: SaveRequest,
  roll: DamageRoll | undefined,
  part: string | undefined,
): Refusal | null {
  const target = targetOf(tx, unit, part);
  if (isRefusal(target)) return target;
  tx.logAhead(() => {
    const saveRoll = bookOf(tx, unit).savingThrow(tx, unit, request);
    const { passed, working } = saveRoll.roll(tx);
    const [amount, effect] = roll ? rollAndDeal(tx, target, roll, (total) => afterSave(total, saveRoll, passed)) : [];
    const result = `${unit.name} ${passed ? "makes" : "fails"} a DC ${request.dc} ${capitalised(request.ability)} save`;
    const loss =
      target.measure === "killed"
        ? `loses ${counted(amount ?? 0, "hireling")}`
        : `takes ${amount || "no"} damage${target.part ? ` to its ${target.part.name}` : ""}`;
    const text = effect ? `${result} and ${loss}.` : `${result}.`;
    return { tone: "gm", id: unit.id, text, working: effect ? [...working, effect] : working };
  });
  return null;
}

export function rollControlCheck(tx: Transaction, unit: Unit, dc: number): Refusal | null {
  const { ship } = bookOf(tx, unit);
  if (!ship) return refuse(`Nobody drives ${unit.name}.`);
  const { passed, working } = ship.controlCheck(tx, unit, dc).roll(tx);
  tx.log({
    tone: "gm",
    id: unit.id,
    text: `${unit.name}'s driver ${passed ? "makes" : "fails"} the check.`,
    working,
  });
  return null;
}
