import type { Ability } from "../battle/unit.ts";
import type { Roll } from "../dice/cup.ts";
import { dice, signed } from "../dice/notation.ts";
import { chanceOfAtLeast, type Edge, edgeOf, expected } from "../dice/odds.ts";
import { clamp } from "../grid/rect.ts";
import type { Attack, AttackTrial, Trial } from "./rulebook.ts";
import { allOf, capitalised } from "./words.ts";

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

function shown({ faces, natural, total }: Roll, edge: Edge, reasons: readonly string[]): string {
  const bonus = total - natural;
  const pair = faces.length === 2 ? `${faces.join(" and ")}, ` : "";
  const why = edge ? ` (${pair}${edge}: ${allOf(reasons)})` : "";
  return `${natural}${why} ${bonus < 0 ? "−" : "+"} ${Math.abs(bonus)}`;
}

/** A fifth-edition attack roll against an armour class. On a `helpless` target every hit is critical. */
export function attackAgainst(
  ac: number,
  { bonus, cover, hindrances, aids = [] }: Attack,
  helpless: boolean = false,
): AttackTrial {
  const edge = edgeOf(aids.length > 0, hindrances.length > 0);
  const least = clamp(ac + cover - bonus, 2, 20);
  const leastCritical = helpless ? least : 20;
  return {
    hit: chanceOfAtLeast(least, 20, edge),
    critical: chanceOfAtLeast(leastCritical, 20, edge),
    difficulties: cover ? [...hindrances, cover > HALF_COVER ? "three-quarters cover" : "half cover"] : hindrances,
    roll(play, purpose) {
      const roll = play.roll({ purpose, dice: dice(1, 20, bonus), edge });
      const result = roll.natural >= leastCritical ? "critical" : roll.natural >= least ? "hit" : "miss";
      const against = `AC ${ac}${cover ? ` + ${cover} for cover` : ""}`;
      const verdict = result === "critical" ? "critical hit" : result;
      return {
        result,
        working: `${shown(roll, edge, edge === "advantage" ? aids : hindrances)} against ${against}: ${verdict}.`,
      };
    },
  };
}

/** For a target that has no armour class. */
export const CERTAIN_HIT: AttackTrial = {
  hit: 1,
  critical: 0,
  difficulties: [],
  roll: () => ({ result: "hit", working: "No roll is needed: hit." }),
};

export interface Test {
  /** "Gull's Constitution save" */
  readonly name: string;
  readonly bonus: number;
  readonly dc: number;
  /** The reasons for advantage, and for disadvantage. */
  readonly aids: readonly string[];
  readonly hindrances: readonly string[];
}

/** A fifth-edition save or check. */
export function testAgainst({ name, bonus, dc, aids, hindrances }: Test): Trial {
  const edge = edgeOf(aids.length > 0, hindrances.length > 0);
  return {
    chance: chanceOfAtLeast(dc - bonus, 20, edge),
    roll(play) {
      const roll = play.roll({ purpose: `${name}, DC ${dc}`, dice: dice(1, 20, bonus), edge });
      const passed = roll.total >= dc;
      const sum = shown(roll, edge, edge === "advantage" ? aids : hindrances);
      return { passed, working: [`${name}: ${sum} against DC ${dc}, ${passed ? "made" : "failed"}.`] };
    },
  };
}

export function certainFailure(working: string): Trial {
  return { chance: 0, roll: () => ({ passed: false, working: [working] }) };
}

/** One trial, whose result picks the next. */
export function followedBy(first: Trial, next: (passed: boolean) => Trial): Trial {
  return {
    chance: first.chance * next(true).chance + (1 - first.chance) * next(false).chance,
    roll(play) {
      const opening = first.roll(play);
      const { passed, working } = next(opening.passed).roll(play);
      return { passed, working: [...opening.working, ...working] };
    },
  };
}

export interface Contestant {
  readonly name: string;
  readonly bonus: number;
}

/** Two d20s against each other, the challenger's first. A tie goes to the defender. */
export function contestOf(what: string, challenger: Contestant, defender: Contestant): Trial {
  const lead = challenger.bonus - defender.bonus;
  return {
    chance: expected(dice(1, 20), (face) => chanceOfAtLeast(face - lead + 1, 20, null)),
    roll(play) {
      const attempt = ({ name, bonus }: Contestant): [number, string] => {
        const roll = play.roll({ purpose: `${what} for ${name}`, dice: dice(1, 20, bonus) });
        return [roll.total, `${name}: ${shown(roll, null, [])} = ${roll.total}.`];
      };
      const [[ours, first], [theirs, second]] = [attempt(challenger), attempt(defender)];
      return { passed: ours > theirs, working: [first, second] };
    },
  };
}
