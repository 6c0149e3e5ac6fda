// Duels of twins with disasters on, played turn by turn so that what befell each can be counted.
import { computerCaptain, isFighting, playTurnWithSeededDice } from "../../src/ai/play-turn.ts";
import { ROUND_LIMIT } from "../../src/ai/simulation/round-limit.ts";
import { rngStateFromSeed } from "../../src/dice/roller.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { decide } from "../../src/rules/decide.ts";
import { isAfloat } from "../../src/rules/disasters/afloat.ts";
import { ARMED, duel, OPEN } from "./duels.ts";

export { medianRounds } from "./duels.ts";

export const WARSHIPS = ARMED.filter((type) => {
  const battle = duel(type, "abeam");
  return isAfloat({ battle, books: BOOKS }, battle.units[0]!);
});

const ON_SCREEN = { armament: true, officers: true, morale: true, disasters: true };

function played(start, seed) {
  let battle = { ...start, rngState: rngStateFromSeed(seed) };
  for (const verb of ["roll-initiative", "begin"] as const)
    ({ battle } = decide({ battle, books: BOOKS }, { do: verb }) as any);
  const log: string[] = [];
  while (isFighting(battle) && battle.round <= ROUND_LIMIT) {
    const turn = playTurnWithSeededDice({ battle, books: BOOKS }, computerCaptain());
    if (!turn) break;
    log.push(...turn.entry.flatMap((event) => (event.was === "logged" ? event.note.text : [])));
    ({ battle } = turn);
  }
  const saw = (words) => log.some((line) => line.includes(words));
  return {
    rounds: battle.round,
    decided: !!battle.outcome,
    disaster: saw("Disaster strikes"),
    foundered: saw("fills, and"),
  };
}

/** So many runs in each of the open places, with these settings besides those of a battle that is made on screen. */
export function foughtWithHazards(type, runs, settings = {}) {
  return OPEN.flatMap((place) => {
    const start = duel(type, place);
    const battle = { ...start, settings: { ...start.settings, ...ON_SCREEN, ...settings } };
    return Array.from({ length: runs }, (_, run) => played(battle, 1000 * ARMED.indexOf(type) + run));
  });
}
