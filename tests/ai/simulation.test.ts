import { describe, expect, test } from "vitest";
import { estimateChance, OddsAccumulator } from "../../src/ai/simulation/odds.ts";
import { ROUND_LIMIT } from "../../src/ai/simulation/round-limit.ts";
import { simulateRun } from "../../src/ai/simulation/simulate.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { columnsOf } from "../../src/view/text/graph-columns.ts";
import { battleOf, ship } from "../helpers/battle.ts";
import { open, raid } from "../helpers/files.ts";

const settings = { hullPoints: "quarter" };
const red = (more = {}) => ship("red", "brigantine", { side: "red", speed: 20, hp: 170, ...more });
const blue = (more = {}) => ship("blue", "brigantine", { side: "blue", y: 24, speed: 20, hp: 170, ...more });
const duel = (more = {}) => battleOf({ wind: { toward: "east" }, settings, units: [red(), blue()], ...more });

function runsOf(battle, count, more = {}) {
  return Array.from({ length: count }, (_, run) =>
    simulateRun({ battle, seed: 1, rounds: ROUND_LIMIT, ...more }, BOOKS, run),
  );
}

function oddsOf(battle, runs) {
  const tally = new OddsAccumulator({ battle });
  for (const run of runs) tally.add(run);
  return tally.odds();
}

test("an even duel goes both ways, and every run is accounted for", () => {
  const { battle } = duel();
  const { sides, draws, undecided, lengths } = oddsOf(battle, runsOf(battle, 30));
  expect(sides.map(({ side, count }) => [side, count > 0])).toEqual([
    ["blue", true],
    ["red", true],
  ]);
  expect(sides[0].count + sides[1].count + draws.count + undecided.count).toBe(30);
  expect(lengths.short).toBeLessThanOrEqual(lengths.median);
  expect(lengths.median).toBeLessThanOrEqual(lengths.long);
});

test("a run depends on its seed and number, and not on what was fought before it or on which copy", () => {
  const { battle } = duel();
  const runs = runsOf(battle, 8);
  const simulation = structuredClone({ battle, seed: 1, rounds: ROUND_LIMIT });
  const backwards = [7, 6, 5, 4, 3, 2, 1, 0].map((run) => simulateRun(simulation, BOOKS, run));
  expect(backwards.toReversed()).toEqual(runs);
  expect(oddsOf(battle, backwards)).toEqual(oddsOf(battle, runs));
  expect(runsOf(battle, 7, { seed: 2 })).not.toEqual(runs.slice(0, 7));
  expect(runsOf(battle, 7, { seed: 2 })).not.toEqual(runs.slice(1));
});

describe("it fights on from", () => {
  const positions = {
    "the set-up": () => duel().undo(2),
    initiative: () => duel().undo(),
    "the middle of a turn": () => duel().do("coast"),
    "the middle of a boarding": () => {
      const table = battleOf(raid());
      return table.do("grapple", { at: "b" }, { d20: [20, 1] }).do("board", { at: "b" });
    },
  };
  test.each(Object.keys(positions))("%s", (name) => {
    const { battle } = positions[name]();
    expect(oddsOf(battle, runsOf(battle, 3)).undecided.count).toBe(0);
  });
});

test("initiative that is still to roll is rolled for each run", () => {
  const units = [red({ hp: 76, y: 14 }), blue({ hp: 76 })].map((unit) => ({ ...unit, speed: 0 }));
  const { start } = open({ settings, units }).timeline;
  for (const { count } of oddsOf(start, runsOf(start, 30)).sides) expect(count).toBeGreaterThan(5);
});

test("a battle that is already won needs no fighting", () => {
  const { battle } = duel().damage("blue", 1000);
  expect(oddsOf(battle, runsOf(battle, 2)).sides).toMatchObject([{ count: 0 }, { count: 2, losses: { hp: 0 } }]);
});

test("the round limit counts from the present round", () => {
  const { battle } = duel({ units: [red(), blue({ x: 5000 })] })
    .nextRound()
    .nextRound();
  const reached = [];
  const run = simulateRun({ battle, seed: 1, rounds: 4 }, BOOKS, 0, (round) => reached.push(round));
  expect({ reached, ...run }).toMatchObject({ reached: [4, 5, 6, 7], outcome: null, rounds: 4 });
});

describe("with both ships stranded out of range", () => {
  const units = [red({ crew: 0, speed: 0 }), blue({ crew: 0, speed: 0, x: 150 })];

  test("it is undecided without fighting every round", () => {
    const reached = [];
    const simulation = { battle: duel({ units }).battle, seed: 1, rounds: 10_000 };
    expect(simulateRun(simulation, BOOKS, 0, (round) => reached.push(round))).toMatchObject({ outcome: null });
    expect(reached.length).toBeLessThan(10);
  });

  test("a side that need only hold out still wins", () => {
    const { battle } = duel({ units, victory: [{ side: "red", survive: 30, text: "Red holds out." }] });
    expect(runsOf(battle, 1)).toMatchObject([{ outcome: { winner: "red" }, rounds: 30 }]);
  });
});

test("losses are counted from the position, with all the crew of a lost ship", () => {
  const table = duel({ units: [red({ hp: 375 }), blue({ hp: 76, y: 12 }), blue({ id: "wreck", y: 90 })] });
  const { battle } = table.damage("wreck", 1000);
  const { sides, atRisk } = oddsOf(battle, runsOf(battle, 6));
  const { crew } = table.unit("blue");
  expect(sides[0]).toMatchObject({ strength: { units: 1, hp: 76, crew }, losses: { units: 1, fled: 0, crew } });
  expect(atRisk).toEqual([{ id: "blue", name: "blue", side: "blue", chance: 1 }]);
});

test.each([
  [50, 100, 0.4038, 0.5962],
  [0, 10, 0, 0.2775],
  [81, 263, 0.2553, 0.3662],
  [20, 20, 0.8389, 1],
])("%i of %i has Wilson's interval", (count, runs, low, high) => {
  expect(estimateChance(count, runs)).toMatchObject({ low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) });
});

test("a chart's columns fill gaps, and share rounds when there are too many", () => {
  const rounds = [3, 4, 9].map((round) => [round, new Map([["red", round]])]);
  const shown = (most) => columnsOf(rounds, most).map(({ label, total }) => `${label}: ${total}`);
  expect(shown(3)).toEqual(["3–5: 7", "6–8: 0", "9: 9"]);
  expect(shown(20)).toHaveLength(7);
});
