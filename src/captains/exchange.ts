import type { Unit } from "../battle/unit.ts";
import { footprint } from "../grid/hull.ts";
import { armsOf, bearing, broadsideOf, type Gun } from "./guns.ts";
import type { Move } from "./moves.ts";
import { feetTo, type Watch } from "./watch.ts";

const MOST_WEIGHED = 3;
/** Next turn's fire is less sure than this turn's, since the enemy moves in between. */
const NEXT_TURN = 0.5;
const RETURN_FIRE = 0.4;
/** Fire at anyone but the quarry. */
const STRAY = 0.8;

/** Gives, for a move, the fire that it could give from the end of it less the fire that it would take, in broadsides. */
export function exchangeOf(watch: Watch, ready: readonly Gun[], quarry: Unit | undefined): (move: Move) => number {
  const guns = armsOf(watch, watch.unit);
  const others = watch.foes.filter((foe) => foe !== quarry);
  const foes = (quarry ? [quarry, ...others] : others).slice(0, MOST_WEIGHED).map((unit) => ({
    unit,
    rect: footprint(unit),
    guns: armsOf(watch, unit),
    weight: unit === quarry ? 1 : STRAY,
    feet: 0,
  }));
  const ours = Math.max(1, broadsideOf(guns));
  const theirs = Math.max(ours, ...foes.map((foe) => broadsideOf(foe.guns)));
  const fire = (battery: readonly Gun[], { end, facing }: Move): number => {
    let sum = 0;
    for (const gun of battery) {
      let best = 0;
      for (const { rect, feet, weight } of foes) best = Math.max(best, weight * bearing(gun, end, facing, rect, feet));
      sum += best * gun.damage;
    }
    return sum;
  };
  return (move) => {
    let taken = 0;
    for (const foe of foes) {
      foe.feet = feetTo(watch, foe.unit, move.end, foe.rect);
      for (const gun of foe.guns) taken += gun.damage * bearing(gun, foe.rect, foe.unit.facing, move.end, foe.feet);
    }
    const later = fire(guns, move);
    return (
      ((ready === guns ? later : fire(ready, move)) + NEXT_TURN * later) / ours -
      (RETURN_FIRE * taken) / theirs / Math.sqrt(foes.length || 1)
    );
  };
}
