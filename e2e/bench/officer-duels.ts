// Duels of twins that carry the same characters, of whom only blue's hold offices.
import { computerCaptain, isFighting, playTurnWithSeededDice } from "../../src/ai/play-turn.ts";
import { ROUND_LIMIT } from "../../src/ai/simulation/round-limit.ts";
import type { Battle } from "../../src/battle/battle.ts";
import { openScenario } from "../../src/formats/scenario/open-scenario.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { OFFICE_RULES } from "../../src/rules/officers/office-orders.ts";
import { duel } from "./duels.ts";

export { OFFICE_RULES };

const SKILL_BONUS = 4;

function startOf(type, offices, run): Battle {
  const { units, wind } = duel(type, run % 4 < 2 ? "abeam" : "head on");
  const sides = units.map(({ id, side, x, y, facing, design }) => [
    { id, type, side, x, y, facing, ...BOOKS.find((book) => type.startsWith(book.id))?.defaultTraits?.(design) },
    ...offices.map((office) => ({
      id: `${side} ${office}`,
      type: "creatures/character",
      side,
      aboard: id,
      hp: 30,
      skills: { [OFFICE_RULES[office].skills[0]]: SKILL_BONUS },
      ...(side === "blue" && { office }),
    })),
  ]);
  const scenario = {
    wind: { toward: wind },
    settings: { hullPoints: "brisk", armament: true, officers: true, morale: true, disasters: true },
    // A tie for initiative goes to whoever was placed first.
    units: (run % 2 ? sides.reverse() : sides).flat(),
  };
  return openScenario(scenario, { books: BOOKS, name: "Duel", seed: run + 1 }).timeline.battle;
}

/** Blue's share of the wins, the median length, and how often each order was given. */
export function foughtWithOfficers(type, offices, runs) {
  const captain = computerCaptain();
  const given: Record<string, number> = {};
  const counting = (scene) => {
    const order = captain(scene);
    if (order.do === "use" && order.action) given[order.action] = (given[order.action] ?? 0) + 1;
    return order;
  };
  const ends = Array.from({ length: runs }, (_, run) => {
    let battle = startOf(type, offices, run);
    while (isFighting(battle) && battle.round <= ROUND_LIMIT) {
      const turn = playTurnWithSeededDice({ battle, books: BOOKS }, counting);
      if (!turn) break;
      ({ battle } = turn);
    }
    return battle;
  });
  const winners = ends.flatMap(({ outcome }) => outcome?.winner ?? []);
  return {
    wins: (100 * winners.filter((side) => side === "blue").length) / winners.length,
    rounds: ends.map(({ round }) => round).sort((a, b) => a - b)[Math.floor(runs / 2)],
    undecided: runs - winners.length,
    given,
  };
}
