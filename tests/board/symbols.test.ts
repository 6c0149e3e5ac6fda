import { expect, test } from "vitest";
import { LIVERIES } from "../../src/art/liveries.ts";
import { SYMBOL_VARIANTS, symbolOutline, symbolVariant } from "../../src/board/units/symbol-shapes.ts";

const SIDES = [...LIVERIES.keys()];

test("far out, every side's ships have a shape of their own", () => {
  expect(new Set(SIDES.map(symbolOutline)).size).toBe(LIVERIES.length);
});

test("no two symbols that look different share a cached bitmap", () => {
  const states = [{ damage: 0 }, { damage: 1 }, { damage: 2 }, { damage: 3 }, { beaten: true }, { gone: true }];
  const variants = [null, ...SIDES].flatMap((livery) =>
    states.flatMap(({ damage = 0, ...fate }) =>
      [null, "mate", "group"].map((halo) => symbolVariant({ ...fate, look: { livery, damage } }, halo)),
    ),
  );
  expect(new Set(variants).size).toBe(variants.length);
  expect(Math.max(...variants)).toBeLessThan(SYMBOL_VARIANTS);
});
