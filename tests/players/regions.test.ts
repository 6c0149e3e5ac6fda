import fc from "fast-check";
import { expect, it } from "vitest";
import { restoreTimeline, saveText } from "../../src/formats/save/save-file.ts";
import { blocksUnderBrush } from "../../src/grid/brush.ts";
import { cellsOf, contains } from "../../src/grid/rect.ts";
import { subtractRects, unionRects } from "../../src/grid/region.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { sharedBattle } from "./fake-screen.ts";

const [place, extent] = [fc.integer({ min: -8, max: 8 }), fc.integer({ min: 1, max: 8 })];
const blocks = fc.array(fc.record({ x: place, y: place, width: extent, height: extent }), { maxLength: 6 });
const cellsIn = (region) =>
  region
    .flatMap(cellsOf)
    .map(({ x, y }) => `${x} ${y}`)
    .sort();

it("painting and lifting leave each cell that they should, once", () => {
  fc.assert(
    fc.property(blocks, blocks, (painted, lifted) => {
      const expected = [...new Set(cellsIn(painted))].filter((cell) => !cellsIn(lifted).includes(cell));
      expect(cellsIn(subtractRects(unionRects([], painted), lifted))).toEqual(expected);
    }),
    { seed: 1 },
  );
});

it("a brush covers its whole path, once, and nothing far from it", () => {
  fc.assert(
    fc.property(place, place, fc.constantFrom(1, 2, 4), (x, y, grain) => {
      const region = blocksUnderBrush(
        [
          { x, y },
          { x: x + 40, y },
        ],
        2 * grain,
        grain,
      );
      for (let along = 0; along <= 40; along++) {
        expect(region.filter((block) => contains(block, { x: x + along, y }))).toHaveLength(1);
        expect(region.some((block) => contains(block, { x: x + along, y: y + 3 * grain }))).toBe(false);
      }
    }),
    { seed: 1 },
  );
});

it("fog and secrets are saved, and undone", () => {
  const table = sharedBattle({ fog: [{ x: 0, y: 0, width: 9, height: 9 }] });
  const { battle } = table;
  table
    .give({ do: "fog", on: false, areas: [{ x: 3, y: 3, width: 2, height: 2 }] })
    .give({ do: "secrets", secrets: { sight: 300 } });
  expect(restoreTimeline(JSON.parse(saveText(table.timeline)), BOOKS).battle).toEqual(table.battle);
  expect(cellsIn(table.battle.fog)).toHaveLength(77);
  expect(table.undo(2).battle).toEqual(battle);
});
