import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { nextOrder } from "../../src/ai/next-order.ts";
import { simulateRun } from "../../src/ai/simulation/simulate.ts";
import { terrainOf } from "../../src/battle/spatial-queries.ts";
import { openScenario } from "../../src/formats/scenario/open-scenario.ts";
import { PatchLayers } from "../../src/grid/patch-layers.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { battleOf } from "../helpers/battle.ts";
import { blue, CRASH_LINE, EAST_WIND, logText, playRounds, QUARTER, red } from "./computer-play.ts";

test.each([
  ["open water", 0, { terrain: [{ kind: "reef", x: 30_000, y: -50, width: 8, height: 100 }] }],
  [
    "a slanting course",
    60_000,
    { terrain: [{ kind: "land", shape: "oval", x: 300, y: 300, width: 9000, height: 9000 }] },
  ],
  ["a river", 0, { ground: "land", terrain: [{ kind: "water", x: -50, y: -20, width: 90_000, height: 40 }] }],
])("a captain reads little of the chart on the way to a far enemy: %s", (_, y, chart) => {
  const units = [blue("Near", "vehicles/cutter"), red("Far", "vehicles/cutter", { x: 80_000, y })];
  const table = battleOf({ ...EAST_WIND, ...chart, units });
  const flatten = vi.spyOn(terrainOf(table.battle.chart) as any, "flatten");
  expect(nextOrder(table.scene).do).toBe("accelerate");
  expect(flatten.mock.calls.length).toBeLessThan(1000);
});

test("a reef that is close by is rounded on the way to a far point", () => {
  const terrain = [{ kind: "reef", x: 50, y: -40, width: 8, height: 80 }];
  const units = [blue("Tern", "vehicles/cutter", { stance: "go", goal: { x: 90_000, y: 0 } })];
  const table = playRounds(battleOf({ ...EAST_WIND, terrain, units }), 25);
  expect(table.unit("Tern").x).toBeGreaterThan(100);
  expect(logText(table)).not.toMatch(CRASH_LINE);
});

test("asking whether a large area holds some terrain agrees with looking at every cell", () => {
  const [place, span] = [fc.integer({ min: -60, max: 60 }), fc.integer({ min: 1, max: 150 })];
  const block = { x: place, y: place, width: span, height: span };
  const patch = fc.record({ ...block, shape: fc.constantFrom("oval", "rectangle"), kind: fc.nat(2) });
  fc.assert(
    fc.property(fc.array(patch, { maxLength: 5 }), fc.record(block), fc.nat(2), (patches, area, kind) => {
      const layers = new PatchLayers<any, number>(patches, (each) => each?.kind ?? 0);
      expect(layers.some(area, (each) => each === kind)).toBe(layers.sample(area).includes(kind));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each(["engage", "range", "board", "flee"])("with no enemy in sight, a ship holds its course: %s", (stance) => {
  const units = [
    blue("Tern", "vehicles/caravel", { speed: 30, stance }),
    blue("Oar", "crewed/skeid", { y: 30, stance }),
    blue("Moored", "crewed/skeid", { y: 60, stance, anchored: true }),
    red("Lurker", "vehicles/caravel", { y: -40, hidden: true }),
  ];
  const table = playRounds(battleOf({ ...EAST_WIND, units }), 3);
  expect(table.unit("Tern")).toMatchObject({ x: 18, y: 0, speed: 30 });
  expect(table.pose("Oar")).toEqual({ x: 24, y: 30, facing: "east" });
  expect(table.unit("Moored").x).toBe(0);
});

test.each([
  ["vehicles/brigantine", 18, { speed: 20 }],
  ["vehicles/brigantine", -22, { speed: 20 }],
  ["crewed/penteconter", 15, {}],
])("a column of %s that is already in line sails on, %i cells apart", (type, interval, more) => {
  const units = [0, 1, 2, 3, 4].map((place) =>
    blue(`S${place}`, type, { x: -interval * place, stance: "line-ahead", squadron: "Van", ...more }),
  );
  const table = playRounds(battleOf({ ...EAST_WIND, units }), 3);
  const runs = units.map(({ id, x }: any) => table.unit(id).x - x);
  expect(runs[0]).toBeGreaterThanOrEqual(12);
  expect(new Set(runs).size).toBe(1);
});

test("a line abreast that is closer than its stations sails on", () => {
  const units = [0, 1, 2].map((place) =>
    blue(`S${place}`, "vehicles/brigantine", { y: -8 * place, speed: 30, stance: "line-abreast", squadron: "Van" }),
  );
  const table = playRounds(battleOf({ ...EAST_WIND, units }), 3);
  expect(units.map(({ id }: any) => table.pose(id))).toEqual(
    units.map(({ y }) => ({ x: 18, y: y || 0, facing: "east" })),
  );
});

test("in a press of two fleets, no ship rams a friend", () => {
  const units = [blue, red].flatMap((side, rank) =>
    Array.from({ length: 24 }, (_, place) =>
      side(`${"BR"[rank]}${place}`, "vehicles/brigantine", {
        x: (rank ? 1 : -1) * (50 + 22 * Math.floor(place / 6)),
        y: 20 * (place % 6),
        facing: rank ? "west" : "east",
      }),
    ),
  );
  for (const seed of [1, 2, 3]) {
    const { log, battle } = playRounds(battleOf({ ...QUARTER, seed, units }), 14, true);
    const prizes = battle.units.filter(({ takenFrom }) => takenFrom).map(({ name }) => name);
    const rams = log.flatMap((line) => [...line.matchAll(/^(([BR])\d+) rams (\2\d+)/g)]);
    expect(rams.filter((names) => !prizes.some((prize) => names.includes(prize))).map(([line]) => line)).toEqual([]);
  }
}, 60_000);

test.each(["vehicles/galleon", "vehicles/galley", "crewed/trireme", "boats/gunboat"])(
  "the mirror image of a duel of %s is fought as its mirror image",
  (type) => {
    const fought = (y) =>
      logText(playRounds(battleOf({ ...QUARTER, units: [blue("A", type), red("B", type, { y })] }), 5, true));
    const mirrored = fought(-45).replaceAll(/port|starboard/g, (side) => (side === "port" ? "starboard" : "port"));
    expect(mirrored).toBe(fought(45));
  },
);

test("over many runs, a tie for initiative favours neither side", () => {
  const duellist = { hp: 1, attackBonus: 17, attacks: 3, melee: "3d6+10" };
  const units = [blue("A", "creatures/character", duellist), red("B", "creatures/character", { ...duellist, x: 1 })];
  const battle = openScenario({ ground: "land", units }, { books: BOOKS, name: "Test", seed: 1 }).timeline.start;
  const runs = Array.from({ length: 8000 }, (_, run) => simulateRun({ battle, seed: 1, rounds: 5 }, BOOKS, run));
  // Whoever strikes first wins, so the one tie in twenty would be worth 200 runs.
  expect(Math.abs(runs.filter(({ outcome }) => outcome?.winner === "blue").length - 4000)).toBeLessThan(90);
}, 60_000);

test("craft that are in range but have a cliff between them go round it", () => {
  const terrain = [{ kind: "cliff", x: 20, y: -12, width: 4, height: 26 }];
  const units = [blue("A", "skimmers/frigate"), red("B", "skimmers/frigate", { x: 40, facing: "west" })];
  expect(logText(playRounds(battleOf({ ground: "sand", terrain, units }), 6, true))).toMatch(/fires/);
});

test("a captain looses a chain that keeps the ship from the enemy, and does not pull at it", () => {
  const units = [
    blue("Heron", "crewed/sailing-ship", { stance: "engage", target: "Far" }),
    red("Hulk", "crewed/longship", { x: -20, y: 0 }),
    red("Far", "crewed/sailing-ship", { x: 150, y: 0 }),
  ];
  const table = battleOf({ ...EAST_WIND, units, chains: [{ by: "Heron", on: "Hulk", feet: 35 }] });
  playRounds(table, 3);
  expect(logText(table)).toContain("Heron looses the chain on Hulk");
  expect(logText(table)).not.toContain("tries to move");
});
