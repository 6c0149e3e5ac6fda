import type { DamageRoll } from "../../battle/battle.ts";
import type { Weapon } from "../../battle/unit.ts";
import { dice, type Dice, formatDice } from "../../dice/notation.ts";
import { expectedValue } from "../../dice/probability.ts";
import type { Transaction } from "../transaction.ts";
import type { Damage, DamagePortion } from "../types/damage.ts";

/** A further roll with more totals than this counts at its mean in the odds, which would otherwise take too long. */
const MOST_TOTALS = 200;

export function rollAmount(tx: Transaction, amount: Dice, purpose: string): { total: number; working: string } {
  const total = Math.max(0, tx.roll({ purpose, dice: amount }).total);
  return { total, working: amount.count ? `${formatDice(amount)} = ${total}` : String(total) };
}

/** A critical hit doubles the dice. */
export function damageOf({ damage, damageType, extraDamage, style }: Weapon, critical: boolean = false): DamageRoll {
  const thrown = (amount: Dice): Dice => (critical ? { ...amount, count: 2 * amount.count } : amount);
  const roll = { amount: thrown(damage), type: damageType, siege: style === "siege" };
  return extraDamage
    ? { ...roll, extra: extraDamage.map(({ amount, type }) => ({ amount: thrown(amount), type })) }
    : roll;
}

/** A blow's damage by type, its main type first. */
export function portionsOf({ amount, type, extra = [] }: Damage): DamagePortion[] {
  return [{ amount: extra.reduce((left, portion) => left - portion.amount, amount), type }, ...extra];
}

function withExtra(blow: Damage, portion: DamagePortion): Damage {
  return { ...blow, amount: blow.amount + portion.amount, extra: [...(blow.extra ?? []), portion] };
}

/** The blow with each type of its damage changed by itself, as a save or a resistance does. */
export function mapPortions(blow: Damage, change: (portion: DamagePortion) => number): Damage {
  if (!blow.extra) return { ...blow, amount: change(blow) };
  const [main = blow, ...extra] = portionsOf(blow).map((portion) => ({ ...portion, amount: change(portion) }));
  return extra.reduce(withExtra, { ...blow, amount: main.amount, extra: [] });
}

/** The working names the types only where there are several. */
export function rollTypedDamage(
  tx: Transaction,
  { amount, extra, type, siege }: DamageRoll,
  purpose: string,
): { blow: Damage; working: string } {
  const main = rollAmount(tx, amount, purpose);
  const blow = { amount: main.total, type, siege };
  if (!extra) return { blow, working: main.working };
  const rolls = extra.map((each) => ({
    type: each.type,
    ...rollAmount(tx, each.amount, `${purpose} (${each.type})`),
  }));
  return {
    blow: rolls.reduce<Damage>((sum, roll) => withExtra(sum, { amount: roll.total, type: roll.type }), blow),
    working: [{ ...main, type }, ...rolls].map((roll) => `${roll.working} ${roll.type}`).join(" and "),
  };
}

/** The mean of `outcome` over every blow that the dice can give. */
export function meanOverDamage(
  { amount, extra = [], type, siege }: DamageRoll,
  outcome: (blow: Damage) => number,
): number {
  const onward = (blow: Damage, place: number, totals: number): number => {
    const roll = extra[place];
    if (!roll) return outcome(blow);
    const { count, sides, bonus } = roll.amount;
    const spread = totals * (count * (sides - 1) + 1);
    const counted = spread > MOST_TOTALS ? dice(0, 1, Math.floor((count * (sides + 1)) / 2) + bonus) : roll.amount;
    return expectedValue(counted, (total) =>
      onward(withExtra(blow, { amount: Math.max(0, total), type: roll.type }), place + 1, spread),
    );
  };
  return expectedValue(amount, (total) => onward({ amount: total, type, siege }, 0, 1));
}

/** "3d10 piercing and 2d6 fire" */
export function damageInWords({ extra = [], ...main }: DamageRoll): string {
  return [main, ...extra].map(({ amount, type }) => `${formatDice(amount)} ${type}`).join(" and ");
}
