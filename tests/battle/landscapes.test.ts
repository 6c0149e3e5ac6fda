import fc from "fast-check";
import { expect, test } from "vitest";
import { BATTLE_AREA, CLEAR_AREA, generateTerrain, LANDSCAPES } from "../../src/battle/map-generator.ts";
import { currentsOf, terrainOf } from "../../src/battle/spatial-queries.ts";
import { newMapOrder } from "../../src/features/editor/painting/stroke-orders.ts";
import { footprint } from "../../src/grid/hull.ts";
import { battleOf, ship } from "../helpers/battle.ts";

const chartOf = (landscape, seed) => ({ scale: 5, drawnAt: 5, ...generateTerrain(landscape, seed) }) as const;
const seeds = fc.nat(999_999);

test.each(LANDSCAPES)("%s: every seed leaves room to fight, and gives the same map each time", (landscape) => {
  const open = landscape === "desert" ? ["sand", "road"] : ["water", "shallows"];
  fc.assert(
    fc.property(seeds, (seed) => {
      const chart = chartOf(landscape, seed);
      const isOpen = terrainOf(chart)
        .sample(BATTLE_AREA, 2)
        .map((kind) => open.includes(kind));
      expect([...new Set(terrainOf(chart).sample(CLEAR_AREA))].filter((kind) => !open.includes(kind))).toEqual([]);
      expect(isOpen.filter(Boolean).length / isOpen.length).toBeGreaterThan(0.25);
      expect(isOpen.includes(false)).toBe(landscape !== "open sea");
      expect(chart.terrain.length + chart.currents.length).toBeLessThan(2000);
      expect(JSON.stringify(chartOf(landscape, seed))).toBe(JSON.stringify(chart));
    }),
    { seed: 1, numRuns: 60 },
  );
});

test.each([5, 60] as const)("a new map strands no ship of a scattered fleet, at %i ft a cell", (scale) => {
  const units = Array.from({ length: 36 }, (_, index) =>
    ship(`s${index}`, "frigate", { x: 48 * (index % 6), y: 48 * Math.floor(index / 6) }),
  );
  for (const landscape of ["coast", "archipelago", "strait", "river"] as const) {
    const table = battleOf({ units });
    if (scale === 60) table.give({ do: "scale", scale });
    const { battle } = table.give(newMapOrder(table.battle, landscape, 3).order);
    const under = battle.units.flatMap((unit) => terrainOf(battle.chart).sample(footprint(unit)));
    expect(under.filter((kind) => kind !== "water" && kind !== "shallows")).toEqual([]);
  }
});

test("a river flows through its bends, and never back up them", () => {
  const seen = new Set();
  for (let seed = 0; seed < 10; seed++) {
    const chart = chartOf("river", seed);
    const flows = currentsOf(chart).sample(BATTLE_AREA, 2);
    const deep = terrainOf(chart)
      .sample(BATTLE_AREA, 2)
      .flatMap((kind, place) => (kind === "water" ? [flows[place]?.toward] : []));
    expect(deep.filter(Boolean).length / deep.length).toBeGreaterThan(0.97);
    for (const toward of deep.filter(Boolean)) seen.add(toward);
  }
  expect(seen).toEqual(new Set(["east", "north", "south"]));
});
