import fc from "fast-check";
import { expect, it } from "vitest";
import { FACING_VECTORS, FACINGS } from "../../src/grid/facing.ts";
import { FiringArc } from "../../src/grid/firing-arc.ts";
import { footprint, lastSection, sectionOf } from "../../src/grid/hull.ts";
import { PatchLayers } from "../../src/grid/patch-layers.ts";
import { RectIndex } from "../../src/grid/rect-index.ts";
import { cellRect, cellsOf, DIAGONALS, distance, grown, overlaps } from "../../src/grid/rect.ts";
import { sectionsByPreference, swing, swingRoom, swingTouches, touchedCells } from "../../src/grid/swing.ts";

const place = fc.integer({ min: -9, max: 9 });
const upTo = (max) => fc.integer({ min: 1, max });
const facings = fc.constantFrom(...FACINGS);
const rects = fc.record({ x: place, y: place, width: upTo(6), height: upTo(6) });
const hulls = fc.record({ x: place, y: place, facing: facings, length: upTo(10), beam: upTo(5) });
const quarterTurns = fc.constantFrom("port", "starboard");
const diagonalRules = fc.constantFrom(...DIAGONALS);

function holds(...parts) {
  fc.assert(fc.property(...parts), { seed: 3, numRuns: 120 });
}

function keys(cells) {
  return cells.map(({ x, y }) => `${x} ${y}`).sort();
}

function covers({ x, y, width, height }, cell) {
  return cell.x >= x && cell.x < x + width && cell.y >= y && cell.y < y + height;
}

/** Walks from one cell to another, paying for each step. */
function walk(from, to, diagonals) {
  let { x, y } = from;
  let [paid, slants] = [0, 0];
  while (x !== to.x || y !== to.y) {
    const slant = x !== to.x && y !== to.y;
    paid += slant && diagonals === "alternating" && slants++ % 2 === 1 ? 2 : 1;
    [x, y] = [x + Math.sign(to.x - x), y + Math.sign(to.y - y)];
  }
  return paid;
}

function rotated({ x, y }, turn) {
  return turn === "starboard" ? { x: -y, y: x } : { x: y, y: -x };
}

function dot(a, b) {
  return a.x * b.x + a.y * b.y;
}

it("measures between the nearest cells", () => {
  holds(rects, rects, diagonalRules, (a, b, diagonals) => {
    const walks = cellsOf(a).flatMap((from) => cellsOf(b).map((to) => walk(from, to, diagonals)));
    expect(distance(a, b, diagonals)).toBe(Math.min(...walks));
    expect(overlaps(a, b)).toBe(walks.includes(0));
  });
});

it("turns a hull as a rigid body about its section, and sweeps a quarter circle at each end that sticks out", () => {
  holds(hulls, quarterTurns, fc.nat(), rects, (hull, turn, pick, block) => {
    const section = pick % (lastSection(hull) + 1);
    const square = sectionOf(hull, section);
    const centre = { x: square.x + (square.width - 1) / 2, y: square.y + (square.height - 1) / 2 };
    const arm = ({ x, y }) => ({ x: x - centre.x, y: y - centre.y });
    const arms = cellsOf(footprint(hull)).map(arm);
    const landed = arms.map((each) => rotated(each, turn)).map(({ x, y }) => ({ x: x + centre.x, y: y + centre.y }));
    const ends = Object.values(FACING_VECTORS).flatMap((from) => {
      const overhang = arms.filter((each) => dot(each, from) > square.width / 2);
      return overhang.length > 0 ? [{ from, reach: Math.max(...overhang.map((each) => dot(each, each))) }] : [];
    });
    const swept = (cell) =>
      landed.some(({ x, y }) => x === cell.x && y === cell.y) ||
      ends.some(({ from, reach }) => {
        const out = arm(cell);
        return dot(out, from) >= 0 && dot(out, rotated(from, turn)) >= 0 && dot(out, out) <= reach;
      });

    const turning = swing(hull, turn, section);
    const around = grown(footprint(hull), 13);
    expect(keys(cellsOf(footprint(turning.hull)))).toEqual(keys(landed));
    expect(keys(touchedCells(turning, swingRoom(hull)))).toEqual(keys(cellsOf(around).filter(swept)));
    expect(swingTouches(turning, block)).toBe(cellsOf(block).some(swept));
  });
});

it("tries sections from amidships outward, the sternward one first", () => {
  expect(sectionsByPreference({ x: 0, y: 0, facing: "west", length: 7, beam: 2 })).toEqual([2, 1, 3, 0, 4, 5]);
});

it("spreads an arc at 45° from each corner of a side, out to its range", () => {
  holds(rects, facings, diagonalRules, upTo(7), (hull, toward, diagonals, reach) => {
    const ahead = FACING_VECTORS[toward];
    const depth = Math.max(...cellsOf(hull).map((cell) => dot(cell, ahead)));
    const side = cellsOf(hull).filter((cell) => dot(cell, ahead) === depth);
    const bears = (cell) =>
      side.some((gun) => {
        const out = { x: cell.x - gun.x, y: cell.y - gun.y };
        const inside = dot(out, ahead) >= Math.max(1, Math.abs(dot(out, rotated(ahead, "port"))));
        return inside && walk(gun, cell, diagonals) <= reach;
      });
    const wedge = new FiringArc(hull, toward, diagonals);
    const spanned = (cell) => {
      const { rows, across } = wedge.block(cellRect(cell));
      const span = wedge.span(rows.first, reach);
      return span !== null && across.first >= span.first && across.first <= span.last;
    };
    const around = cellsOf(grown(hull, 8));
    expect(keys(around.filter(spanned))).toEqual(keys(around.filter(bears)));
  });
});

it("shades the cells whose line to the hull's side touches a block", () => {
  const blocks = fc.record({ x: upTo(7), y: place, width: upTo(3), height: upTo(4) });
  holds(upTo(5), blocks, (beam, block) => {
    const wedge = new FiringArc({ x: -3, y: 0, width: 4, height: beam }, "east", "equal");
    const faults = cellsOf({ x: 1, y: -12, width: 12, height: 30 }).filter(({ x, y }) => {
      const gun = Math.min(Math.max(y, 0), beam - 1);
      if (Math.abs(y - gun) > x) return false;
      // A segment misses a box only if an axis, or the segment's own line, parts them.
      const [left, top] = [block.x - 0.5, block.y - 0.5];
      const [right, bottom] = [left + block.width, top + block.height];
      const sides = [left, right].flatMap((cornerX) =>
        [top, bottom].map((cornerY) => x * (cornerY - gun) - (y - gun) * cornerX),
      );
      const parted =
        x < left ||
        Math.max(y, gun) < top ||
        Math.min(y, gun) > bottom ||
        sides.every((each) => each > 0) ||
        sides.every((each) => each < 0);
      return parted !== (wedge.unblockedSpans({ first: y, last: y }, x, [wedge.block(block)]).length === 1);
    });
    expect(faults).toEqual([]);
  });
});

it("finds what a plain search finds, after blocks have moved", () => {
  holds(
    fc.array(rects, { minLength: 12, maxLength: 30 }),
    fc.array(rects, { maxLength: 10 }),
    rects,
    (placed, moved, area) => {
      const index = new RectIndex(placed);
      moved.forEach((rect, key) => index.move(key, rect));
      const found = placed.flatMap((rect, key) =>
        cellsOf(moved[key] ?? rect).some((cell) => covers(area, cell)) ? [key] : [],
      );
      expect(index.search(area)).toEqual(found);
      expect(found.length > 0 ? found.map((key) => moved[key] ?? placed[key]) : [null]).toContain(index.findAny(area));
    },
  );
});

it("gives each cell one piece, with the value of the last patch laid on it", () => {
  const patches = fc.array(
    fc.tuple(rects, upTo(3)).map(([rect, kind]) => ({ ...rect, kind })),
    { maxLength: 8 },
  );
  holds(patches, rects, (laid, spot) => {
    const area = grown(spot, 3);
    const pieces = new PatchLayers(laid, (patch) => patch?.kind ?? 0).within(area);
    expect(
      cellsOf(area).map((cell) => pieces.filter((piece) => covers(piece, cell)).map(({ value }) => value)),
    ).toEqual(cellsOf(area).map((cell) => [laid.findLast((patch) => covers(patch, cell))?.kind ?? 0]));
  });
});

it("rounds off an oval patch", () => {
  const area = { x: -3, y: -2, width: 7, height: 5 };
  const cells = new PatchLayers([{ ...area, shape: "oval" }], (patch) => (patch ? "#" : ".")).sample(area);
  expect(cells.join("").match(/.{7}/g)).toEqual([".#####.", "#######", "#######", "#######", ".#####."]);
});
