import { cachedFilter } from "../../battle/unit-groups.ts";
import type { Unit } from "../../battle/unit.ts";
import type { Scene } from "../rulebook.ts";

const involvedIn = cachedFilter(
  (_: Scene, { design, effects, thisTurn, deathSaves, fires, fireShip }) =>
    !!(design.abilities ?? deathSaves) || !!effects?.length || !!thisTurn?.length || !!fires?.length || !!fireShip,
);

/**
 * Finds units by a test that only one with actions, effects, death saves or fires, or a fire ship, can pass. All such
 * tests share one cache, since each cache costs a little after every order, even in a battle of ships alone.
 */
export function involvedFilter(test: (unit: Unit) => boolean): (scene: Scene) => Unit[] {
  return (scene) => involvedIn(scene).filter(test);
}
