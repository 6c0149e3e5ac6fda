import { dice } from "../../dice/notation.ts";
import { chanceOfAtLeast } from "../../dice/probability.ts";
import type { CheckRoll } from "../rulebook.ts";
import { joinWithAnd } from "../words.ts";

/** A d20 at or under a target. With any disadvantage, the higher of two counts. */
export function rollUnder(name: string, target: number, disadvantages: readonly string[] = []): CheckRoll {
  const edge = disadvantages.length > 0 ? "advantage" : null;
  return {
    chance: 1 - chanceOfAtLeast(target + 1, 20, edge),
    roll(tx) {
      const { natural } = tx.roll({ purpose: `${name}, ${target} or under`, dice: dice(1, 20), edge });
      const why = edge ? ` (the higher of two: ${joinWithAnd(disadvantages)})` : "";
      const passed = natural <= target;
      return {
        passed,
        working: [`${name}: ${natural}${why}, needing ${target} or under, ${passed ? "made" : "failed"}.`],
      };
    },
  };
}
