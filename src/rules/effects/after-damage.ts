import type { ActiveEffect } from "../../battle/effect.ts";
import { type DamageType, isGone, isIncapacitated, type Unit } from "../../battle/unit.ts";
import { withSpent } from "../actions/resources.ts";
import { portionsOf } from "../combat/damage-rolls.ts";
import { dealDamage, half } from "../combat/damage.ts";
import { hurtFromInside } from "../creatures/victims.ts";
import { bookOf } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import type { Damage } from "../types/damage.ts";
import { regainHp } from "./amounts.ts";
import { concentrationOf, effectsOn, hasFlag, highestOf } from "./bearing.ts";
import { failDeathSaves } from "./dying.ts";
import { addSequel, breakEffects, endConcentration, endEffects, userOf } from "./set-effects.ts";
import { repeatSave } from "./turn-edges.ts";

const LEAST_CONCENTRATION_DC = 10;
const FORTITUDE_BASE_DC = 5;
export const RELENTLESS = "relentless";
export const ENDURANCE = "endurance";

/** Whether damage that would fell it leaves it with 1 hit point. */
export function endures(tx: Transaction, unit: Unit, damage: Damage, amount: number): boolean {
  const note = { tone: "fate", id: unit.id, text: `${unit.name} is left with 1 hit point.` } as const;
  if (endEffects(tx, unit, ({ effect }) => !!effect.flags?.includes("death ward"))) {
    tx.log(note);
    return true;
  }
  const isOutright = amount - unit.tempHp - (unit.hp ?? 0) >= (bookOf(tx, unit).maxHp(unit, tx.battle.settings) ?? 0);
  if (hasFlag(unit, "relentless") && !unit.spent?.[RELENTLESS] && !isOutright) {
    tx.changeUnit(unit, withSpent(tx.latest(unit), RELENTLESS, 1));
    tx.log(note);
    return true;
  }
  if (amount <= highestOf(unit, "enduresUpTo") && !unit.spent?.[ENDURANCE]) {
    tx.changeUnit(unit, withSpent(tx.latest(unit), ENDURANCE, 1));
    tx.log(note);
    return true;
  }
  if (!hasFlag(unit, "undead fortitude") || damage.critical) return false;
  if (portionsOf(damage).some(({ type }) => type === "radiant")) return false;
  const request = { ability: "constitution", dc: FORTITUDE_BASE_DC + amount } as const;
  const { passed, working } = bookOf(tx, unit).savingThrow(tx, unit, request).roll(tx);
  tx.log({ ...note, ...(!passed && { text: `${unit.name} fails the save to keep going.` }), working });
  return passed;
}

function saveToConcentrate(tx: Transaction, unit: Unit, amount: number): void {
  const upkeep = concentrationOf(unit);
  if (!upkeep) return;
  if (isGone(unit) || isIncapacitated(unit)) return endConcentration(tx, unit);
  const request = { ability: "constitution", dc: Math.max(LEAST_CONCENTRATION_DC, half(amount)) } as const;
  const { passed, working } = bookOf(tx, unit).savingThrow(tx, unit, request).roll(tx);
  const text = `${unit.name} ${passed ? "keeps" : "loses"} concentration on ${upkeep.name}.`;
  tx.log({ tone: "fate", id: unit.id, text, working });
  if (!passed) endConcentration(tx, unit);
}

function shareDamage(tx: Transaction, bearer: Unit, active: ActiveEffect, { type }: Damage, amount: number): void {
  const user = userOf(tx, active);
  if (!user || user.id === bearer.id || isGone(user)) return;
  tx.logAhead(() => {
    const { working } = dealDamage(tx, user, { amount, type, settled: true });
    const text = `${user.name} takes ${amount} damage through ${active.name}.`;
    return { tone: "gunnery", id: user.id, text, working: [`${amount}${working}`] };
  });
}

/** What damage of certain types does to a creature besides, or instead of, hurting it. */
function answerDamageTypes(tx: Transaction, unit: Unit, damage: Damage): void {
  for (const { name, absorbs, whenHurt } of effectsOn(unit)) {
    const amountOf = (types: readonly DamageType[] = []): number =>
      portionsOf(damage).reduce((sum, { type, amount }) => sum + (types.includes(type) ? amount : 0), 0);
    const healing = amountOf(absorbs);
    if (healing > 0 && regainHp(tx, unit, healing))
      tx.log({ tone: "gunnery", id: unit.id, text: `${name} heals ${unit.name} for ${healing}.` });
    if (whenHurt && amountOf(whenHurt.by) > 0 && !isGone(tx.latest(unit)))
      addSequel(tx, unit, { name, action: name, effect: {} }, whenHurt.effect);
  }
}

/** `before` is the creature as the damage found it. The amount includes what temporary hit points took. */
export function afterDamage(tx: Transaction, before: Unit, damage: Damage, amount: number): void {
  answerDamageTypes(tx, before, damage);
  if (amount === 0) return;
  hurtFromInside(tx, before, amount);
  if (before.hp === 0 && amount > before.tempHp && !isGone(tx.latest(before)))
    failDeathSaves(tx, before, damage.critical ? 2 : 1);
  const stoppers = effectsOn(before).flatMap(({ eachTurn }) => eachTurn?.stoppedBy ?? []);
  const types = portionsOf(damage).flatMap((portion) =>
    portion.amount > 0 && stoppers.includes(portion.type) ? portion.type : [],
  );
  if (types.length > 0) tx.changeUnit(before, { hurtBy: types });
  saveToConcentrate(tx, tx.latest(before), amount);
  breakEffects(tx, before, "takes damage");
  if (tx.latest(before).hp === 0) breakEffects(tx, before, "drops");
  for (const active of before.effects ?? []) {
    const { onDamage } = active.effect.repeatSave ?? {};
    if (onDamage) repeatSave(tx, before, active, onDamage === "advantage" ? ["just hurt"] : []);
    if (active.effect.flags?.includes("shares damage") && !damage.settled)
      shareDamage(tx, before, active, damage, amount);
  }
}
