import type { Ability } from "../../battle/unit.ts";
import { dice, signed } from "../../dice/notation.ts";
import { chanceOfAtLeast, expectedValue, type RollMode, rollModeOf } from "../../dice/probability.ts";
import type { Roll } from "../../dice/roller.ts";
import { clamp } from "../../grid/rect.ts";
import type { AttackRoll, CheckRoll } from "../rulebook.ts";
import type { AttackModifiers } from "../types/rolls.ts";
import { capitalised, joinWithAnd } from "../words.ts";

export const HALF_COVER = 2;

export function modifier(score: number): number {
  return Math.floor((score - 10) / 2);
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

function rollInWords({ faces, natural, total }: Roll, edge: RollMode, reasons: readonly string[]): string {
  const bonus = total - natural;
  const pair = faces.length === 2 ? `${faces.join(" and ")}, ` : "";
  const why = edge ? ` (${pair}${edge}: ${joinWithAnd(reasons)})` : "";
  return `${natural}${why} ${bonus < 0 ? "−" : "+"} ${Math.abs(bonus)}`;
}

/** A fifth-edition attack roll against an armour class. On a `helpless` target every hit is critical. */
export function d20Attack(
  ac: number,
  { bonus, cover, disadvantages, advantages = [] }: AttackModifiers,
  helpless: boolean = false,
): AttackRoll {
  const edge = rollModeOf(advantages.length > 0, disadvantages.length > 0);
  const least = clamp(ac + cover - bonus, 2, 20);
  const leastCritical = helpless ? least : 20;
  return {
    hit: chanceOfAtLeast(least, 20, edge),
    critical: chanceOfAtLeast(leastCritical, 20, edge),
    difficulties: cover
      ? [...disadvantages, cover > HALF_COVER ? "three-quarters cover" : "half cover"]
      : disadvantages,
    roll(tx, purpose) {
      const roll = tx.roll({ purpose, dice: dice(1, 20, bonus), edge });
      const result = roll.natural >= leastCritical ? "critical" : roll.natural >= least ? "hit" : "miss";
      const against = `AC ${ac}${cover ? ` + ${cover} for cover` : ""}`;
      const verdict = result === "critical" ? "critical hit" : result;
      return {
        result,
        working: `${rollInWords(roll, edge, edge === "advantage" ? advantages : disadvantages)} against ${against}: ${verdict}.`,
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

export interface D20Check {
  /** "Gull's Constitution save" */
  readonly name: string;
  readonly bonus: number;
  readonly dc: number;
  /** The reasons for advantage, and for disadvantage. */
  readonly advantages: readonly string[];
  readonly disadvantages: readonly string[];
}

/** A fifth-edition save or check. */
export function d20Check({ name, bonus, dc, advantages, disadvantages }: D20Check): CheckRoll {
  const edge = rollModeOf(advantages.length > 0, disadvantages.length > 0);
  return {
    chance: chanceOfAtLeast(dc - bonus, 20, edge),
    roll(tx) {
      const roll = tx.roll({ purpose: `${name}, DC ${dc}`, dice: dice(1, 20, bonus), edge });
      const passed = roll.total >= dc;
      const sum = rollInWords(roll, edge, edge === "advantage" ? advantages : disadvantages);
      return { passed, working: [`${name}: ${sum} against DC ${dc}, ${passed ? "made" : "failed"}.`] };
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

export interface Contestant {
  readonly name: string;
  readonly bonus: number;
}

/** Two d20s against each other, the challenger's first. A tie goes to the defender. */
export function d20Contest(what: string, challenger: Contestant, defender: Contestant): CheckRoll {
  const lead = challenger.bonus - defender.bonus;
  return {
    chance: expectedValue(dice(1, 20), (face) => chanceOfAtLeast(face - lead + 1, 20, null)),
    roll(tx) {
      const attempt = ({ name, bonus }: Contestant): [number, string] => {
        const roll = tx.roll({ purpose: `${what} for ${name}`, dice: dice(1, 20, bonus) });
        return [roll.total, `${name}: ${rollInWords(roll, null, [])} = ${roll.total}.`];
      };
      const [[ours, first], [theirs, second]] = [attempt(challenger), attempt(defender)];
      return { passed: ours > theirs, working: [first, second] };
    },
  };
}
