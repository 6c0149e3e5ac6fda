import { ROUND_LIMIT } from "../../src/ai/simulation/round-limit.ts";
import { simulateRun } from "../../src/ai/simulation/simulate.ts";
// Duels of each type of vehicle with its twin, set up as the screen sets them up.
import { type Battle, unitIn } from "../../src/battle/battle.ts";
import { openScenario } from "../../src/formats/scenario/open-scenario.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { contactResult } from "../../src/rules/movement/obstacles.ts";
import { bookOf, isAnimal } from "../../src/rules/rulebook.ts";

const APART_FEET = 150;

/** Where the second of the pair lies, and how wide the way is, in cells. */
const PLACES = {
  abeam: ({ beam }) => ({ x: 0, y: beam + APART_FEET / 5, facing: "east" }),
  "head on": ({ length }) => ({ x: length + APART_FEET / 5, y: 0, facing: "west" }),
  "wide channel": ({ length, beam }) => ({ x: length + 60, y: 0, facing: "west", width: length + beam + 4 }),
  "narrow channel": ({ length, beam }) => ({ x: length + 60, y: 0, facing: "west", width: 3 * beam }),
};
export const OPEN = ["abeam", "head on"];
export const EVERYWHERE = Object.keys(PLACES);

function startOf(scenario): Battle {
  return openScenario(scenario, { books: BOOKS, name: "Duel", seed: 1 }).timeline.start;
}

function alone(type) {
  const battle = startOf({ units: [{ id: "one", type, x: 0, y: 0, facing: "east" }] });
  return { scene: { battle, books: BOOKS }, unit: unitIn(battle, "one")! };
}

/** Every type that carries people and is no animal. */
export const VEHICLES = BOOKS.filter(({ ship }) => ship)
  .flatMap(({ catalogue }) => catalogue.map(({ type }) => type))
  .filter((type) => !isAnimal({ books: BOOKS }, alone(type).unit));
export const ARMED = VEHICLES.filter((type) => alone(type).unit.design.batteries.length > 0);

export function duel(type, place, hullPoints = "brisk"): Battle {
  const { scene, unit } = alone(type);
  const floats = contactResult(scene, unit, "water") === "passes";
  const { width, ...pose } = PLACES[place](unit);
  const [floor, bank] = [floats ? "water" : "land", "cliff"];
  const way = { kind: floor, x: -200, y: -Math.floor((width - unit.beam) / 2), width: 500, height: width };
  const twin = { type, ...bookOf(scene, unit).defaultTraits?.(unit.design) };
  return startOf({
    wind: { toward: place === "abeam" ? "east" : "south" },
    settings: { hullPoints },
    ...(width ? { ground: bank, terrain: [way] } : { ground: floor }),
    units: [
      { ...twin, id: "a", side: "blue", x: 0, y: 0, facing: "east" },
      { ...twin, id: "b", side: "red", ...pose },
    ],
  });
}

/** So many runs of a duel in each place. */
export function fought(type, places, runs, hullPoints?) {
  return places.flatMap((place) => {
    const simulation = { battle: duel(type, place, hullPoints), seed: 1, rounds: ROUND_LIMIT };
    return Array.from({ length: runs }, (_, run) => simulateRun(simulation, BOOKS, run));
  });
}

export function medianRounds(runs): number {
  return runs.map(({ rounds }) => rounds).sort((a, b) => a - b)[Math.floor(runs.length / 2)];
}
