import type { DamageRoll } from "../../battle/battle.ts";
import { memoizeByText } from "../../battle/memoize-by-text.ts";
import { DAMAGE_TYPES, type DamageType, isGone, type Unit } from "../../battle/unit.ts";
import { type DiceTerm, readDiceTerms } from "../../dice/damage-notation.ts";
import { dice, type Dice, type DiceSum, parseDice, parseDiceSum } from "../../dice/notation.ts";
import { bookOf } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import { hasFlag } from "./bearing.ts";

// The written amounts of actions and effects, which their schemas have already checked.

export const damageTerms = memoizeByText((text): readonly DiceTerm<DamageType>[] => {
  const terms = readDiceTerms(text, DAMAGE_TYPES);
  if ("problem" in terms) throw new Error(`"${text}" is not damage: ${terms.problem}`);
  return terms;
});

export const diceIn = memoizeByText((text): Dice => {
  const amount = parseDice(text);
  if (!amount) throw new Error(`"${text}" is not dice`);
  return amount;
});

const diceSumIn = memoizeByText((text): DiceSum => {
  const sum = parseDiceSum(text);
  if (!sum) throw new Error(`"${text}" is not dice`);
  return sum;
});

/** The dice with every one at its highest face. */
export function maximised({ count, sides, bonus }: Dice): Dice {
  return dice(0, 1, count * sides + bonus);
}

/** Healing or temporary hit points, which may mix their dice. With `isBest`, every die shows its highest face. */
export function healingIn(text: string, isBest: boolean = false): DiceSum {
  const sum = diceSumIn(text);
  const [first, ...more] = sum;
  return isBest ? [maximised(first), ...more.map(maximised)] : sum;
}

/** Several texts as one roll, or `null` for none. Dice with no type take the first type, and a critical hit doubles all. */
export function damageRollOf(texts: readonly (string | undefined)[], critical: boolean = false): DamageRoll | null {
  const terms = texts.flatMap((text) => (text === undefined ? [] : damageTerms(text)));
  const usual = terms.find(({ type }) => type)?.type ?? "bludgeoning";
  const [main, ...extra] = terms.map(({ amount: { count, sides, bonus }, type }) => ({
    amount: dice(critical ? 2 * count : count, sides, bonus),
    type: type ?? usual,
  }));
  return main ? { ...main, siege: false, ...(extra.length > 0 && { extra }) } : null;
}

/** Says whether the unit could be healed at all. */
export function regainHp(tx: Transaction, target: Unit, amount: number): boolean {
  const unit = tx.latest(target);
  const book = bookOf(tx, unit);
  if (unit.hp === null || isGone(unit) || hasFlag(unit, "no healing")) return false;
  const to = Math.min(book.maxHp(unit, tx.battle.settings) ?? 0, unit.hp + amount);
  if (to <= unit.hp) return true;
  tx.emit({ was: "damaged", id: unit.id, from: unit.hp, to });
  book.updateConditions(tx, tx.latest(unit));
  return true;
}

/** Temporary hit points do not add up: the unit keeps the greater. */
export function gainTempHp(tx: Transaction, unit: Unit, amount: number): void {
  if (hasFlag(unit, "no temporary hit points")) return;
  tx.changeUnit(unit, { tempHp: Math.max(tx.latest(unit).tempHp, amount) });
}
