import type { Battle } from "./battle.ts";
import { isPlayers } from "./secrets.ts";
import { sightOf } from "./sight.ts";
import type { Unit } from "./unit.ts";

/** For the sides that the players know of as the fight begins. */
export const MAIN_COLOURS = ["red", "blue", "green", "gold", "purple", "white"] as const;
/** For unseen sides and latecomers, so that those leave no gap among the main colours. */
const SPARE_COLOURS = ["orange", "teal", "pink", "lime"] as const;
export const COLOURS = [...MAIN_COLOURS, ...SPARE_COLOURS] as const;

export type Colour = (typeof COLOURS)[number];

export interface SideColour {
  readonly side: string;
  readonly colour: Colour;
}

function sidesAmong(units: readonly Pick<Unit, "side">[]): string[] {
  return [...new Set(units.map(({ side }) => side))].filter((side) => side !== null).sort();
}

/** The spare colours come in an order that depends on the name alone, and so tells nothing of any other side. */
function sparesFirst(side: string): Colour[] {
  const first = Array.from(side).reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % SPARE_COLOURS.length;
  return [...SPARE_COLOURS.slice(first), ...SPARE_COLOURS.slice(0, first), ...MAIN_COLOURS.toReversed()];
}

/** A side named for a free colour wears it. The others take the first free one of their `choices`. */
function withSides(
  given: readonly SideColour[],
  sides: readonly string[],
  choices: (side: string) => readonly Colour[],
): SideColour[] {
  const worn = new Map(given.map(({ side, colour }) => [side, colour]));
  const taken = new Set(worn.values());
  const wear = (side: string, colour: Colour | undefined): void => {
    if (!colour || worn.has(side)) return;
    worn.set(side, colour);
    taken.add(colour);
  };
  for (const colour of COLOURS) if (sides.includes(colour) && !taken.has(colour)) wear(colour, colour);
  for (const side of sides) {
    const wanted = choices(side);
    wear(side, wanted.find((colour) => !taken.has(colour)) ?? wanted[worn.size % wanted.length]);
  }
  return Array.from(worn, ([side, colour]) => ({ side, colour }));
}

/** The sides that the players know of choose as if there were no others, and the players' own prefer blue. */
function openingColours(battle: Battle, newcomers: readonly Unit[]): SideColour[] {
  const { seesUnit } = sightOf(battle);
  const known = sidesAmong([...battle.units, ...newcomers].filter((unit) => isPlayers(battle, unit) || seesUnit(unit)));
  const ours = known.filter((side) => isPlayers(battle, { side }));
  return withSides([], [...ours, ...known], (side) => (ours.includes(side) ? ["blue", ...COLOURS] : COLOURS));
}

/** The colour of each side that is in the battle or has been, and of the sides that `newcomers` would bring. */
export function sideColoursOf(battle: Battle, newcomers: readonly Unit[] = []): SideColour[] {
  return withSides(openingColours(battle, newcomers), sidesAmong([...battle.units, ...newcomers]), sparesFirst);
}
