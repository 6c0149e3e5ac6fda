import type { Roll } from "../dice/cup.ts";
import { dice } from "../dice/notation.ts";
import { chanceOfAtLeast, type Edge, edgeOf } from "../dice/odds.ts";
import { clamp } from "../grid/rect.ts";
import type { Attack, AttackTrial, Trial } from "./rulebook.ts";
import { allOf } from "./words.ts";

export function modifier(score: number): number {
  return Math.floor((score - 10) / 2);
}

function shown({ faces, natural, total }: Roll, edge: Edge, reasons: readonly string[]): string {
  const bonus = total - natural;
  const pair = faces.length === 2 ? `${faces.join(" and ")}, ` : "";
  const why = edge ? ` (${pair}${edge}: ${allOf(reasons)})` : "";
  return `${natural}${why} ${bonus < 0 ? "−" : "+"} ${Math.abs(bonus)}`;
}

/** A fifth-edition attack roll against an armour class. */
export function attackAgainst(ac: number, { bonus, cover, hindrances }: Attack): AttackTrial {
  const edge = edgeOf(false, hindrances.length > 0);
  const least = clamp(ac + cover - bonus, 2, 20);
  return {
    hit: chanceOfAtLeast(least, 20, edge),
    critical: chanceOfAtLeast(20, 20, edge),
    difficulties: cover ? [...hindrances, "half cover"] : hindrances,
    roll(play, purpose) {
      const roll = play.roll({ purpose, dice: dice(1, 20, bonus), edge });
      const result = roll.natural === 20 ? "critical" : roll.natural >= least ? "hit" : "miss";
      const against = `AC ${ac}${cover ? ` + ${cover} for cover` : ""}`;
      const verdict = result === "critical" ? "critical hit" : result;
      return { result, working: `${shown(roll, edge, hindrances)} against ${against}: ${verdict}.` };
    },
  };
}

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
