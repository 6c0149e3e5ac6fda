import type { Unit } from "../../battle/unit.ts";
import { footprint } from "../../grid/hull.ts";
import { broadsideDamage, effectiveGuns, type GunGroup, shotQuality } from "../assessment/weapon-estimates.ts";
import { type AiContext, feetTo } from "../context.ts";
import type { CandidateMove } from "./candidate-moves.ts";

const MOST_WEIGHED = 3;
/** Next turn's fire is less sure than this turn's, since the enemy moves in between. */
const NEXT_TURN = 0.5;
const RETURN_FIRE = 0.4;
/** Fire at anyone but the quarry. */
const STRAY = 0.8;

/** Gives, for a move, the fire that it could give from the end of it less the fire that it would take, in broadsides. */
export function firingPositionScorer(
  context: AiContext,
  ready: readonly GunGroup[],
  quarry: Unit | undefined,
): (move: CandidateMove) => number {
  const guns = effectiveGuns(context, context.unit);
  const others = context.foes.filter((foe) => foe !== quarry);
  const foes = (quarry ? [quarry, ...others] : others).slice(0, MOST_WEIGHED).map((unit) => ({
    unit,
    rect: footprint(unit),
    guns: effectiveGuns(context, unit),
    weight: unit === quarry ? 1 : STRAY,
    feet: 0,
  }));
  const ours = Math.max(1, broadsideDamage(guns));
  const theirs = Math.max(ours, ...foes.map((foe) => broadsideDamage(foe.guns)));
  const fire = (battery: readonly GunGroup[], { end, facing }: CandidateMove): number => {
    let sum = 0;
    for (const gun of battery) {
      let best = 0;
      for (const { rect, feet, weight } of foes)
        best = Math.max(best, weight * shotQuality(gun, end, facing, rect, feet));
      sum += best * gun.damage;
    }
    return sum;
  };
  return (move) => {
    let taken = 0;
    for (const foe of foes) {
      foe.feet = feetTo(context, foe.unit, move.end, foe.rect);
      for (const gun of foe.guns) taken += gun.damage * shotQuality(gun, foe.rect, foe.unit.facing, move.end, foe.feet);
    }
    const later = fire(guns, move);
    return (
      ((ready === guns ? later : fire(ready, move)) + NEXT_TURN * later) / ours -
      (RETURN_FIRE * taken) / theirs / Math.sqrt(foes.length || 1)
    );
  };
}
