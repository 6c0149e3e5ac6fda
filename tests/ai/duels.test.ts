import { expect, test } from "vitest";
import { EVERYWHERE, fought, medianRounds, OPEN, VEHICLES } from "../../e2e/bench/duels.ts";

test.each(["vehicles/caravel", "vehicles/galleon", "crewed/penteconter", "skimmers/frigate", "boats/ironclad"])(
  "as made on screen, a duel of %s with its twin takes 5 to 10 rounds",
  (type) => {
    const median = medianRounds(fought(type, OPEN, 8));
    expect(median).toBeGreaterThanOrEqual(5);
    expect(median).toBeLessThanOrEqual(10);
  },
  60_000,
);

test.each(["brisk", "printed"])(
  "at the %s pace, every vehicle's duel with its twin is decided, in open water and in channels",
  (pace) => {
    expect(VEHICLES.filter((type) => fought(type, EVERYWHERE, 1, pace).some(({ outcome }) => !outcome))).toEqual([]);
  },
  120_000,
);
