import { isGone, type Unit } from "../../battle/unit.ts";
import { dice } from "../../dice/notation.ts";
import { expectedValue } from "../../dice/probability.ts";
import { type Scene, turnRulesOf } from "../rulebook.ts";
import { Transaction } from "../transaction.ts";
import { resolveCollision } from "./collisions.ts";
import { isGoneOrBroken } from "./perform-move.ts";
import type { Impact } from "./plot-move.ts";

export interface Breakthrough {
  readonly chance: number;
  /** The scene after the weakest roll that would break through. */
  readonly scene: Scene;
}

/** Binary search for the least total that passes. If none does, it gives `to + 1`. */
function leastTotal(from: number, to: number, passes: (total: number) => boolean): number {
  if (from > to) return from;
  const middle = Math.floor((from + to) / 2);
  return passes(middle) ? leastTotal(from, middle - 1, passes) : leastTotal(middle + 1, to, passes);
}

/** The chance that a mover destroys what it rams and goes on, found by trying damage totals on a copy of the battle. */
export function breakthroughOf(scene: Scene, mover: Unit, impact: Impact): Breakthrough | null {
  const { other, harmless } = impact;
  if (harmless || typeof other === "string") return null;
  const collision = turnRulesOf(scene, mover).collide(scene, mover, impact);
  if (collision.stopsDead || !collision.shares.some(({ own }) => !own)) return null;
  const after = (total: number): Transaction => {
    const tx = new Transaction(scene, {});
    resolveCollision(tx, mover, impact, { ...collision, dice: dice(0, 1, total) });
    return tx;
  };
  const { count, sides, bonus } = collision.dice;
  const most = count * sides + bonus;
  const destroys = leastTotal(count + bonus, most, (total) => isGone(after(total).latest(other)));
  const cripples = leastTotal(destroys, most, (total) => isGoneOrBroken(after(total).latest(mover)));
  if (cripples === destroys) return null;
  const chance = expectedValue(collision.dice, (total) => Number(total >= destroys && total < cripples));
  return { chance, scene: { ...scene, battle: after(destroys).battle } };
}
