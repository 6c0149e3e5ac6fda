import type { Ability } from "../../battle/unit.ts";
import { BY_RULING } from "../../dice/adjustment.ts";
import { dice, signed } from "../../dice/notation.ts";
import { chanceOfAtLeast, expectedValue, type RollMode, rollModeOf } from "../../dice/probability.ts";
import { plusInWords, type Roll } from "../../dice/roller.ts";
import { clamp } from "../../grid/rect.ts";
import type { AttackRoll, CheckRoll } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import type { AttackModifiers, BonusDice, D20Check, Inspiration } from "../types/rolls.ts";
import { capitalised, joinWithAnd } from "../words.ts";

export type { D20Check };

export const HALF_COVER = 2;

export function modifier(score: number): number {
  return Math.floor((score - 10) / 2);
}

export function proficiencyAt(levelOrChallenge: number): number {
  return Math.floor((Math.max(1, levelOrChallenge) + 7) / 4);
}

/** A vehicle has no mind, so a score that is not given is 0. */
export function modifierIn(scores: Readonly<Partial<Record<Ability, number>>>, ability: Ability): number {
  return modifier(scores[ability] ?? 0);
}

/** "Str 16 (+3), Dex 8 (−1)" */
export function scoresInWords(scores: Readonly<Partial<Record<Ability, number>>>): string {
  return Object.entries(scores)
    .map(([ability, score]) => `${capitalised(ability.slice(0, 3))} ${score} (${signed(modifier(score))})`)
    .join(", ");
}

type Reasons = Partial<Pick<D20Check, "advantages" | "disadvantages">>;

export function edgeOf({ advantages, disadvantages }: Reasons): RollMode {
  return rollModeOf(!!advantages?.length, !!disadvantages?.length);
}

function rollInWords({ faces, natural, total, edge, added, isCalledOut }: Roll, reasons: Reasons): string {
  const own = added.reduce((left, { value }) => left - value, total);
  const pair = faces.length === 2 ? `${faces.join(" and ")}, ` : "";
  const why = edge
    ? ` (${pair}${edge}: ${joinWithAnd((edge === edgeOf(reasons) && reasons[`${edge}s`]) || [BY_RULING])})`
    : "";
  const sum = isCalledOut ? `${own} as called out${why}` : `${natural}${why}${plusInWords(own - natural)}`;
  return added.reduce((words, { name, value }) => `${words}${plusInWords(value)} (${name})`, sum);
}

/** The mean of `chance` over all that the bonus dice can add. */
function overBonusDice(all: readonly BonusDice[], chance: (added: number) => number, added: number = 0): number {
  const [first] = all;
  if (!first) return chance(added);
  return expectedValue(first.dice, (total) => overBonusDice(all.slice(1), chance, added + first.sign * total));
}

function inspired(tx: Transaction, roll: Roll, needed: number, purpose: string, inspiration?: Inspiration): Roll {
  const more = roll.total < needed && inspiration?.(tx, needed - roll.total, purpose);
  return more ? { ...roll, total: roll.total + more.value, added: [...roll.added, more] } : roll;
}

const NO_DICE: readonly BonusDice[] = [];

/** Lets the target answer a hit that beats its AC by `margin`. It gives the name of what turned the hit aside. */
export type HitAnswer = (tx: Transaction, margin: number, attack: string) => string | null;

/** A fifth-edition attack roll against an armour class. On a `helpless` target every hit is critical. */
export function d20Attack(
  armour: number,
  {
    bonus,
    bonusDice = NO_DICE,
    acBonus = 0,
    cover,
    disadvantages,
    advantages = [],
    inspiration,
    critOn = 20,
  }: AttackModifiers,
  helpless: boolean = false,
  answer?: HitAnswer,
): AttackRoll {
  const ac = armour + acBonus;
  const edge = rollModeOf(advantages.length > 0, disadvantages.length > 0);
  const least = (added: number): number => clamp(ac + cover - bonus - added, 2, critOn);
  const hit = overBonusDice(bonusDice, (added) => chanceOfAtLeast(least(added), 20, edge));
  return {
    hit,
    critical: helpless ? hit : chanceOfAtLeast(critOn, 20, edge),
    edge,
    difficulties: cover
      ? [...disadvantages, cover > HALF_COVER ? "three-quarters cover" : "half cover"]
      : disadvantages,
    roll(tx, purpose, by) {
      const plain = tx.roll({ purpose, dice: dice(1, 20, bonus), bonusDice, edge, by });
      const isCritical = plain.natural >= critOn;
      const roll = plain.natural > 1 && !isCritical ? inspired(tx, plain, ac + cover, purpose, inspiration) : plain;
      const margin = roll.total - ac - cover;
      const reaches = isCritical || (roll.natural > 1 && margin >= 0);
      const turnedBy = reaches && !isCritical && answer?.(tx, margin, purpose);
      const result = !reaches || turnedBy ? "miss" : helpless || isCritical ? "critical" : "hit";
      const against = `AC ${ac}${cover ? ` + ${cover} for cover` : ""}`;
      const verdict = turnedBy ? `turned aside by ${turnedBy}` : result === "critical" ? "critical hit" : result;
      const d20 = { natural: roll.natural, first: roll.faces[0] ?? roll.natural, margin };
      return {
        result,
        d20,
        working: `${rollInWords(roll, { advantages, disadvantages })} against ${against}: ${verdict}.`,
      };
    },
  };
}

/** For a target that has no armour class. */
export const CERTAIN_HIT: AttackRoll = {
  hit: 1,
  critical: 0,
  difficulties: [],
  roll: () => ({ result: "hit", working: "No roll is needed: hit." }),
};

export interface D20Result {
  readonly natural: number;
  readonly total: number;
  /** "14 + 3 + 2 (Bless)" */
  readonly sum: string;
}

/** A d20 roll that has no DC of its own. */
export type Contestant = Pick<D20Check, "name" | "by" | "bonus" | "bonusDice"> & Reasons;

export function rollD20(tx: Transaction, check: Contestant & Partial<D20Check>, purpose: string): D20Result {
  const { name, by, bonus, bonusDice, dc = -Infinity, inspiration } = check;
  const plain = tx.roll({ purpose, dice: dice(1, 20, bonus), bonusDice, edge: edgeOf(check), by });
  const roll = inspired(tx, plain, dc, name, inspiration);
  return { natural: roll.natural, total: roll.total, sum: rollInWords(roll, check) };
}

export function chanceOfReaching(check: Contestant, dc: number): number {
  const edge = edgeOf(check);
  return overBonusDice(check.bonusDice ?? NO_DICE, (added) => chanceOfAtLeast(dc - check.bonus - added, 20, edge));
}

/** A fifth-edition save or check. */
export function d20Check(check: D20Check): CheckRoll {
  const { name, dc } = check;
  return {
    chance: chanceOfReaching(check, dc),
    d20: check,
    roll(tx) {
      const { total, sum } = rollD20(tx, check, `${name}, DC ${dc}`);
      const passed = total >= dc;
      return { passed, total, working: [`${name}: ${sum} against DC ${dc}, ${passed ? "made" : "failed"}.`] };
    },
  };
}

export function certainFailure(working: string): CheckRoll {
  return { chance: 0, roll: () => ({ passed: false, working: [working] }) };
}

/** Two rolls in a row, where the result of the first decides what the second is. */
export function followedBy(first: CheckRoll, next: (passed: boolean) => CheckRoll): CheckRoll {
  return {
    chance: first.chance * next(true).chance + (1 - first.chance) * next(false).chance,
    roll(tx) {
      const opening = first.roll(tx);
      const { passed, working } = next(opening.passed).roll(tx);
      return { passed, working: [...opening.working, ...working] };
    },
  };
}

/** The chance that the first rolls higher than the second. */
export function chanceOfBeating(first: Contestant, second: Contestant): number {
  const edge = edgeOf(second);
  const known = new Map<number, number>();
  const chanceAbove = (total: number): number => {
    const chance = known.get(total) ?? chanceOfReaching(first, total + 1);
    known.set(total, chance);
    return chance;
  };
  let chance = 0;
  for (let face = 1; face <= 20; face++)
    chance +=
      (chanceOfAtLeast(face, 20, edge) - chanceOfAtLeast(face + 1, 20, edge)) *
      overBonusDice(second.bonusDice ?? NO_DICE, (added) => chanceAbove(face + second.bonus + added));
  return chance;
}

/** Two d20s against each other, the challenger's first. A tie goes to the defender. */
export function d20Contest(what: string, challenger: Contestant, defender: Contestant): CheckRoll {
  return {
    chance: chanceOfBeating(challenger, defender),
    roll(tx) {
      const attempt = (contestant: Contestant): [number, string] => {
        const { total, sum } = rollD20(tx, contestant, `${what} for ${contestant.name}`);
        return [total, `${contestant.name}: ${sum} = ${total}.`];
      };
      const [[ours, first], [theirs, second]] = [attempt(challenger), attempt(defender)];
      return { passed: ours > theirs, working: [first, second] };
    },
  };
}
