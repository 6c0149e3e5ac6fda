import type { Unit } from "../../battle/unit.ts";
import { footprint } from "../../grid/hull.ts";
import { broadsideDamage, effectiveGuns, type GunGroup, shotQuality } from "../assessment/weapon-estimates.ts";
import { type AiContext, feetTo } from "../context.ts";
import type { CandidateMove } from "./candidate-moves.ts";

const MAX_FOES_WEIGHED = 3;
/** Next turn's fire is less sure than this turn's, since the enemy moves in between. */
const NEXT_TURN_WEIGHT = 0.5;
const RETURN_FIRE_WEIGHT = 0.4;
/** Fire at any enemy but the target counts for less. */
const OTHER_FOE_WEIGHT = 0.8;

/**
 * Returns a scorer of moves: the damage that the unit could deal from the end of a move, less the damage that it would
 * take there, in broadsides.
 */
export function firingPositionScorer(
  context: AiContext,
  ready: readonly GunGroup[],
  target: Unit | undefined,
): (move: CandidateMove) => number {
  const guns = effectiveGuns(context, context.unit);
  const others = context.foes.filter((foe) => foe !== target);
  const foes = (target ? [target, ...others] : others).slice(0, MAX_FOES_WEIGHED).map((unit) => ({
    unit,
    rect: footprint(unit),
    guns: effectiveGuns(context, unit),
    weight: unit === target ? 1 : OTHER_FOE_WEIGHT,
    feet: 0,
  }));
  const ourBroadside = Math.max(1, broadsideDamage(guns));
  const theirBroadside = Math.max(ourBroadside, ...foes.map((foe) => broadsideDamage(foe.guns)));
  const damageDealt = (firingGuns: readonly GunGroup[], { end, facing }: CandidateMove): number => {
    let sum = 0;
    for (const gun of firingGuns) {
      let best = 0;
      for (const { rect, feet, weight } of foes)
        best = Math.max(best, weight * shotQuality(gun, end, facing, rect, feet));
      sum += best * gun.damage;
    }
    return sum;
  };
  return (move) => {
    let damageTaken = 0;
    for (const foe of foes) {
      foe.feet = feetTo(context, foe.unit, move.end, foe.rect);
      for (const gun of foe.guns)
        damageTaken += gun.damage * shotQuality(gun, foe.rect, foe.unit.facing, move.end, foe.feet);
    }
    const dealtNextTurn = damageDealt(guns, move);
    return (
      ((ready === guns ? dealtNextTurn : damageDealt(ready, move)) + NEXT_TURN_WEIGHT * dealtNextTurn) / ourBroadside -
      (RETURN_FIRE_WEIGHT * damageTaken) / theirBroadside / Math.sqrt(foes.length || 1)
    );
  };
}
