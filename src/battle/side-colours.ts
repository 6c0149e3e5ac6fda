import type { Battle, SideColour } from "./battle.ts";
import { type ColourName, COLOURS, MAIN_COLOURS, SPARE_COLOURS } from "./colour-names.ts";
import { playerSightOf } from "./player-sight.ts";
import { isOnPlayersSide } from "./secrets.ts";
import type { Unit } from "./unit.ts";

function sidesAmong(units: readonly Pick<Unit, "side">[]): string[] {
  return [...new Set(units.map(({ side }) => side))].filter((side) => side !== null).sort();
}

/** The spare colours come in an order that depends on the name alone, and so tells nothing of any other side. */
function coloursForUnseenSide(side: string): ColourName[] {
  const first = Array.from(side).reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % SPARE_COLOURS.length;
  return [...SPARE_COLOURS.slice(first), ...SPARE_COLOURS.slice(0, first), ...MAIN_COLOURS.toReversed()];
}

/** A side that is named after a free colour gets it. The others take the first free one of their `choices`. */
function assignColours(
  given: readonly SideColour[],
  sides: readonly string[],
  choices: (side: string) => readonly ColourName[],
): SideColour[] {
  const assigned = new Map(given.map(({ side, colour }) => [side, colour]));
  const taken = new Set(assigned.values());
  const assign = (side: string, colour: ColourName | undefined): void => {
    if (!colour || assigned.has(side)) return;
    assigned.set(side, colour);
    taken.add(colour);
  };
  for (const colour of COLOURS) if (sides.includes(colour) && !taken.has(colour)) assign(colour, colour);
  for (const side of sides) {
    const wanted = choices(side);
    assign(side, wanted.find((colour) => !taken.has(colour)) ?? wanted[assigned.size % wanted.length]);
  }
  return Array.from(assigned, ([side, colour]) => ({ side, colour }));
}

/**
 * The colour of each side that is in the battle or has been, and of the sides that `newcomers` would bring.
 * Sides that the players know of choose first, as if there were no others, and the players' own prefer blue.
 */
export function sideColoursOf(battle: Battle, newcomers: readonly Unit[] = []): readonly SideColour[] {
  const { sideColours: given = [] } = battle;
  const coloured = new Set<string | null>([null, ...given.map(({ side }) => side)]);
  const waiting = [...battle.units, ...newcomers].filter(({ side }) => !coloured.has(side));
  if (waiting.length === 0) return given;
  const { seesUnit } = playerSightOf(battle);
  const ours = sidesAmong(waiting.filter((unit) => isOnPlayersSide(battle, unit)));
  const known = [...ours, ...sidesAmong(waiting.filter(seesUnit))];
  const withKnown = assignColours(given, known, (side) => (ours.includes(side) ? ["blue", ...COLOURS] : COLOURS));
  return assignColours(withKnown, sidesAmong(waiting), coloursForUnseenSide);
}
