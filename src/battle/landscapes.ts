import type { Cell } from "../grid/facing.ts";
import { contains, grown, type Rect } from "../grid/rect.ts";
import { ovalAt, swath } from "../grid/stroke.ts";
import type { Chart } from "./battle.ts";
import { currentAlong, Sketch } from "./sketch.ts";

export const LANDSCAPES = ["open sea", "coast", "archipelago", "strait", "river", "desert"] as const;
export type Landscape = (typeof LANDSCAPES)[number];

export type Lie = Pick<Chart, "ground" | "terrain" | "currents">;

/** The part of a map that is meant for the fight, in cells. */
export const FIELD: Rect = { x: -130, y: -95, width: 260, height: 190 };
/** Whatever the seed, nothing stands in the way here. */
export const ROOM: Rect = { x: -45, y: -16, width: 90, height: 32 };

/** Detail runs this far east and west. Beyond it, coasts go on straight. */
const DETAILED = 420;
const ENDLESS = 20_000;

function stations(spacing: number, reach: number = DETAILED): number[] {
  return Array.from({ length: Math.floor((2 * reach) / spacing) + 1 }, (_, index) => index * spacing - reach);
}

/** Land to the north (−1) or south (1) of a line, with bays, headlands and woods. */
function mainland(sketch: Sketch, side: number, offing: (x: number) => number): void {
  const inland = (x: number, depth: number): Cell => ({ x, y: side * (offing(x) + depth) });
  const farthest = Math.round(Math.max(...stations(10).map(offing))) + 25;
  const beyond = (from: number): Rect => ({
    x: -ENDLESS,
    y: side > 0 ? from : -from - ENDLESS,
    width: 2 * ENDLESS,
    height: ENDLESS,
  });
  sketch.lay("shallows", beyond(farthest - 12));
  sketch.lay("sand", beyond(farthest - 3));
  sketch.lay("land", beyond(farthest));
  for (const x of stations(14)) {
    const down = sketch.between(24, 44);
    sketch.shore(inland(x, down / 2 + sketch.between(0, 7)), sketch.between(26, 46), down);
    const depth = farthest - offing(x);
    sketch.lay("land", ovalAt(inland(x, 20 + depth / 2), 44, depth + 16));
    if (sketch.chance(0.5)) sketch.clump("woods", inland(x, sketch.between(30, 50)), sketch.between(22, 42), 5);
    if (sketch.chance(0.4)) sketch.clump("woods", inland(x, sketch.between(70, 150)), sketch.between(40, 75), 5);
    const isHeadland = offing(x) < Math.min(offing(x - 14), offing(x + 14));
    if (!isHeadland) continue;
    sketch.clump("cliff", inland(x, 12), 26, 5);
    sketch.shoal(inland(x + sketch.between(-20, 20), -9), 8);
  }
}

function coast(sketch: Sketch): Lie {
  const wander = sketch.wander(30, 190);
  mainland(sketch, -1, (x) => 62 + wander(x));
  const offset = sketch.between(0, 130);
  for (const x of stations(130)) {
    const at = { x: x + offset + sketch.between(-30, 30), y: sketch.between(58, 100) };
    sketch.island(at, sketch.between(14, 38));
    sketch.shoal({ x: at.x + sketch.between(-55, 55), y: sketch.between(36, 85) }, sketch.between(7, 12));
  }
  return { ground: "water", terrain: sketch.terrain(), currents: [] };
}

/** One place in each square of a staggered lattice, but for the middle, with as much leeway as `stray`. */
function scattered(sketch: Sketch, spacing: number, stray: number): Cell[] {
  return stations(spacing, 3 * spacing).flatMap((x, column) =>
    stations(spacing, 2 * spacing)
      .map((y) => ({ x, y: y + (column % 2 === 0 ? spacing / 2 : 0) }))
      .filter((place) => place.x !== 0 || place.y !== 0)
      .map((place) => sketch.near(place, stray)),
  );
}

function archipelago(sketch: Sketch): Lie {
  for (const at of scattered(sketch, 88, 12)) {
    if (sketch.chance(0.2)) sketch.shoal(at, sketch.between(10, 16));
    else sketch.island(at, sketch.between(20, Math.abs(at.y) > 60 ? 58 : 36));
    const outlier = sketch.near(at, 42);
    if (contains(grown(ROOM, 14), outlier)) continue;
    if (sketch.chance(0.5)) sketch.shoal(outlier, 7);
    else sketch.island(outlier, 12);
  }
  return { ground: "water", terrain: sketch.terrain(), currents: [] };
}

function strait(sketch: Sketch): Lie {
  for (const side of [-1, 1]) {
    const wander = sketch.wander(15, 130);
    mainland(sketch, side, (x) => 47 + wander(x) + 60 * (1 - Math.exp(-((x / 170) ** 2))));
  }
  const toward = sketch.chance(0.5) ? "east" : "west";
  const currents = [
    { toward, speed: 5, ...ovalAt({ x: 0, y: 0 }, 460, 130) },
    { toward, speed: 10, ...ovalAt({ x: 0, y: 0 }, 220, 56) },
  ] as const;
  return { ground: "water", terrain: sketch.terrain(), currents };
}

function river(sketch: Sketch): Lie {
  const [wander, swelling] = [sketch.wander(80, 330, [0.85, 0.15]), sketch.wander(7, 120)];
  // It runs straight through the middle, where the fight begins, and leaves level at either end.
  const bend = (x: number): number => (1 - Math.exp(-((x / 85) ** 4))) * (1 - (x / DETAILED) ** 6) ** 2;
  const line = stations(6).map((x) => ({ x, y: wander(x) * bend(x) }));
  const ends = (height: number): Rect[] =>
    [-DETAILED - ENDLESS, DETAILED].map((x) => ({ x, y: -height / 2, width: ENDLESS, height }));
  for (const at of line) {
    const width = 54 + swelling(at.x);
    sketch.lay("water", ovalAt(at, width - 10));
    sketch.lay("shallows", ovalAt(sketch.near(at, 2), width));
    if (sketch.chance(0.4)) sketch.lay("sand", ovalAt(sketch.near(at, 4), width + 3));
    for (const side of [-1, 1]) {
      const bank = { x: at.x, y: at.y + side * sketch.between(42, 150) };
      if (sketch.chance(0.3)) sketch.clump("woods", bank, sketch.between(26, 60), 4);
      else if (sketch.chance(0.04)) sketch.clump("cliff", bank, 24, 4);
    }
    if (Math.abs(at.x) > 70 && sketch.chance(0.07)) sketch.clump("reef", sketch.near(at, 16), 7, 3);
  }
  sketch.lay("shallows", ...ends(54));
  sketch.lay("water", ...ends(44));
  const terrain = sketch.terrain(["woods", "cliff", "sand", "shallows", "water", "reef"]);
  const onward = ends(44).map((end) => ({ toward: "east", speed: 10, ...end }) as const);
  return { ground: "land", terrain, currents: [...onward, ...currentAlong(line, 48, 10)] };
}

function desert(sketch: Sketch): Lie {
  const wander = sketch.wander(14, 260);
  const track = stations(20, DETAILED + 180).map((x) => ({ x, y: wander(x) }));
  sketch.lay("road", ...swath(track, 7));
  const places = scattered(sketch, 92, 12).filter(({ y }) => Math.abs(y) > 30);
  const oasis = places.find(({ x, y }) => Math.hypot(x, y) < 115);
  for (const at of places) {
    if (at === oasis) {
      sketch.clump("land", at, 52, 8);
      sketch.clump("woods", sketch.near(at, 6), 36, 5);
      sketch.lay("water", ovalAt(at, 17, 11), ovalAt(sketch.near(at, 5), 11, 9));
      continue;
    }
    if (sketch.chance(0.7)) sketch.clump("cliff", at, sketch.between(26, 52), 7);
    for (let field = 0; field < 3; field++) sketch.clump("reef", sketch.near(at, 16), sketch.between(5, 11), 3);
  }
  return { ground: "sand", terrain: sketch.terrain(), currents: [] };
}

const MAKERS: Readonly<Record<Landscape, (sketch: Sketch) => Lie>> = {
  "open sea": () => ({ ground: "water", terrain: [], currents: [] }),
  coast,
  archipelago,
  strait,
  river,
  desert,
};

/** The same map for the same seed, laid round the origin. */
export function lieOf(landscape: Landscape, seed: number): Lie {
  return MAKERS[landscape](new Sketch(seed));
}
