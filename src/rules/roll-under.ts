import { dice } from "../dice/notation.ts";
import { chanceOfAtLeast } from "../dice/odds.ts";
import type { Trial } from "./rulebook.ts";
import { allOf } from "./words.ts";

/** A d20 at or under a target. With a hindrance, the higher of two counts. */
export function rollUnder(name: string, target: number, hindrances: readonly string[] = []): Trial {
  const edge = hindrances.length > 0 ? "advantage" : null;
  return {
    chance: 1 - chanceOfAtLeast(target + 1, 20, edge),
    roll(play) {
      const { natural } = play.roll({ purpose: `${name}, ${target} or under`, dice: dice(1, 20), edge });
      const why = edge ? ` (the higher of two: ${allOf(hindrances)})` : "";
      const passed = natural <= target;
      return {
        passed,
        working: [`${name}: ${natural}${why}, needing ${target} or under, ${passed ? "made" : "failed"}.`],
      };
    },
  };
}
