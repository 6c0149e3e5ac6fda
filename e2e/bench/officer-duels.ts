// Duels of twins, of which one carries officers.
import { computerCaptain, isFighting, playTurnWithSeededDice } from "../../src/ai/play-turn.ts";
import { ROUND_LIMIT } from "../../src/ai/simulation/round-limit.ts";
import type { Battle } from "../../src/battle/battle.ts";
import { rngStateFromSeed } from "../../src/dice/roller.ts";
import { openScenario } from "../../src/formats/scenario/open-scenario.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { OFFICE_RULES } from "../../src/rules/officers/office-orders.ts";
import { duel, medianRounds, OPEN } from "./duels.ts";

export { ARMED } from "./duels.ts";
export { OFFICE_RULES };

const SKILL_BONUS = 4;
const SIDES = ["blue", "red"];
const SETTINGS = { hullPoints: "brisk", armament: true, officers: true, morale: true, disasters: true };

function startOf(type, offices, pair, officered, againstPassengers = false): Battle {
  const { units, wind } = duel(type, OPEN[pair % OPEN.length]);
  const ships = units.flatMap(({ id, side, x, y, facing, design }) => [
    { id, type, side, x, y, facing, ...BOOKS.find((book) => type.startsWith(book.id))?.defaultTraits?.(design) },
    ...(side === officered || againstPassengers ? offices : []).map((office) => ({
      id: side === officered ? office : `not-${office}`,
      type: "creatures/character",
      side,
      aboard: id,
      hp: 30,
      skills: { [OFFICE_RULES[office].skills[0]]: SKILL_BONUS },
      ...(side === officered && { office }),
    })),
  ]);
  const scenario = { wind: { toward: wind }, settings: SETTINGS, units: ships };
  return openScenario(scenario, { books: BOOKS, name: "Duel", seed: pair + 1 }).timeline.battle;
}

/** Each turn has dice of its own, so that an officer's roll does not change every roll that follows it. */
function played(start: Battle, pair, captain): Battle {
  const offices = Object.keys(OFFICE_RULES);
  const ids = ["a", "b", ...offices, ...offices.map((office) => `not-${office}`)];
  let battle = start;
  while (isFighting(battle) && battle.round <= ROUND_LIMIT) {
    const rngState = rngStateFromSeed((pair * 256 + battle.round) * 16 + ids.indexOf(battle.active));
    const turn = playTurnWithSeededDice({ battle: { ...battle, rngState }, books: BOOKS }, captain);
    if (!turn) break;
    ({ battle } = turn);
  }
  return battle;
}

/** The median length of duels of twins with nobody tracked aboard. */
export function usualRounds(types, runs): number {
  const ends = types.flatMap((type) =>
    Array.from({ length: runs }, (_, run) => played(startOf(type, [], run, null), run, computerCaptain())),
  );
  return medianRounds(ends.map(({ round }) => ({ rounds: round })));
}

const mean = (values) => values.reduce((sum, each) => sum + each, 0) / values.length;

/**
 * Each pair of duels has the same places and dice, and the officers change ships. Offices that did nothing would win
 * exactly half. Gives their share of the wins with its standard error, the median length, and the orders given.
 * With `againstPassengers`, the other ship carries the same characters without their offices.
 */
export function foughtWithOfficers(type, offices, pairs, againstPassengers = false) {
  const captain = computerCaptain();
  const given: Record<string, number> = {};
  const counting = (scene) => {
    const order = captain(scene);
    if (order.do === "use" && order.action) given[order.action] = (given[order.action] ?? 0) + 1;
    return order;
  };
  const lengths = [];
  const shares = Array.from({ length: pairs }, (_, pair) =>
    mean(
      SIDES.map((side) => {
        const { outcome, round } = played(startOf(type, offices, pair, side, againstPassengers), pair, counting);
        lengths.push(round);
        return outcome?.winner ? 100 * Number(outcome.winner === side) : 50;
      }),
    ),
  );
  const wins = mean(shares);
  const error = Math.sqrt(mean(shares.map((share) => (share - wins) ** 2)) / (pairs - 1));
  return { wins, error, rounds: lengths.sort((a, b) => a - b)[pairs], given };
}
