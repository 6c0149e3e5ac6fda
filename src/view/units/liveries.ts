import type { Battle } from "../../battle/battle.ts";
import { COLOURS } from "../../battle/colour-names.ts";
import { sideColoursOf } from "../../battle/side-colours.ts";
import type { Unit } from "../../battle/unit.ts";

/** The place in `LIVERIES` of each side that is in the battle, has been, or is among `newcomers`, in alphabetical order. */
export function allLiveriesOf(battle: Battle, newcomers: readonly Unit[] = []): Map<string, number> {
  return new Map(
    sideColoursOf(battle, newcomers)
      .toSorted((a, b) => (a.side < b.side ? -1 : 1))
      .map(({ side, colour }) => [side, COLOURS.indexOf(colour)]),
  );
}

/** The same, for the sides that have a unit on the map or among `newcomers`. */
export function liveriesOf(battle: Battle, newcomers: readonly Unit[] = []): Map<string, number> {
  const present = new Set([...battle.units, ...newcomers].map(({ side }) => side));
  return new Map([...allLiveriesOf(battle, newcomers)].filter(([side]) => present.has(side)));
}
