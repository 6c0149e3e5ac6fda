import type { Cell } from "../grid/facing.ts";
import { contains, grown, type Rect } from "../grid/rect.ts";
import { ovalAt, patchesAlong } from "../grid/stroke.ts";
import type { Chart } from "./battle.ts";
import { currentAlong, TerrainBuilder } from "./terrain-builder.ts";

export const LANDSCAPES = ["open sea", "coast", "archipelago", "strait", "river", "desert"] as const;
export type Landscape = (typeof LANDSCAPES)[number];

export type GeneratedTerrain = Pick<Chart, "ground" | "terrain" | "currents">;

/** The part of a map that is meant for the fight, in cells. */
export const BATTLE_AREA: Rect = { x: -130, y: -95, width: 260, height: 190 };
/** Whatever the seed, this area is left clear for the units to start in. */
export const CLEAR_AREA: Rect = { x: -45, y: -16, width: 90, height: 32 };

/** Detail runs this far east and west. Beyond it, coasts go on straight. */
const DETAIL_EXTENT = 420;
const FAR_EXTENT = 20_000;

function evenlySpaced(spacing: number, reach: number = DETAIL_EXTENT): number[] {
  return Array.from({ length: Math.floor((2 * reach) / spacing) + 1 }, (_, index) => index * spacing - reach);
}

/** Land to the north (−1) or south (1) of a line, with bays, headlands and woods. */
function mainland(builder: TerrainBuilder, side: number, shoreDistance: (x: number) => number): void {
  const inland = (x: number, depth: number): Cell => ({ x, y: side * (shoreDistance(x) + depth) });
  const farthest = Math.round(Math.max(...evenlySpaced(10).map(shoreDistance))) + 25;
  const beyond = (from: number): Rect => ({
    x: -FAR_EXTENT,
    y: side > 0 ? from : -from - FAR_EXTENT,
    width: 2 * FAR_EXTENT,
    height: FAR_EXTENT,
  });
  builder.add("shallows", beyond(farthest - 12));
  builder.add("sand", beyond(farthest - 3));
  builder.add("land", beyond(farthest));
  for (const x of evenlySpaced(14)) {
    const down = builder.between(24, 44);
    builder.shore(inland(x, down / 2 + builder.between(0, 7)), builder.between(26, 46), down);
    const depth = farthest - shoreDistance(x);
    builder.add("land", ovalAt(inland(x, 20 + depth / 2), 44, depth + 16));
    if (builder.chance(0.5)) builder.clump("woods", inland(x, builder.between(30, 50)), builder.between(22, 42), 5);
    if (builder.chance(0.4)) builder.clump("woods", inland(x, builder.between(70, 150)), builder.between(40, 75), 5);
    const isHeadland = shoreDistance(x) < Math.min(shoreDistance(x - 14), shoreDistance(x + 14));
    if (!isHeadland) continue;
    builder.clump("cliff", inland(x, 12), 26, 5);
    builder.shoal(inland(x + builder.between(-20, 20), -9), 8);
  }
}

function coast(builder: TerrainBuilder): GeneratedTerrain {
  const noise = builder.smoothNoise(30, 190);
  mainland(builder, -1, (x) => 62 + noise(x));
  const offset = builder.between(0, 130);
  for (const x of evenlySpaced(130)) {
    const at = { x: x + offset + builder.between(-30, 30), y: builder.between(58, 100) };
    builder.island(at, builder.between(14, 38));
    builder.shoal({ x: at.x + builder.between(-55, 55), y: builder.between(36, 85) }, builder.between(7, 12));
  }
  return { ground: "water", terrain: builder.terrain(), currents: [] };
}

/** A point in each square of a staggered grid, except the middle one, moved at random by up to `jitter`. */
function scatteredPoints(builder: TerrainBuilder, spacing: number, jitter: number): Cell[] {
  return evenlySpaced(spacing, 3 * spacing).flatMap((x, column) =>
    evenlySpaced(spacing, 2 * spacing)
      .map((y) => ({ x, y: y + (column % 2 === 0 ? spacing / 2 : 0) }))
      .filter((place) => place.x !== 0 || place.y !== 0)
      .map((place) => builder.near(place, jitter)),
  );
}

function archipelago(builder: TerrainBuilder): GeneratedTerrain {
  for (const at of scatteredPoints(builder, 88, 12)) {
    if (builder.chance(0.2)) builder.shoal(at, builder.between(10, 16));
    else builder.island(at, builder.between(20, Math.abs(at.y) > 60 ? 58 : 36));
    const outlier = builder.near(at, 42);
    if (contains(grown(CLEAR_AREA, 14), outlier)) continue;
    if (builder.chance(0.5)) builder.shoal(outlier, 7);
    else builder.island(outlier, 12);
  }
  return { ground: "water", terrain: builder.terrain(), currents: [] };
}

function strait(builder: TerrainBuilder): GeneratedTerrain {
  for (const side of [-1, 1]) {
    const noise = builder.smoothNoise(15, 130);
    mainland(builder, side, (x) => 47 + noise(x) + 60 * (1 - Math.exp(-((x / 170) ** 2))));
  }
  const toward = builder.chance(0.5) ? "east" : "west";
  const currents = [
    { toward, speed: 5, ...ovalAt({ x: 0, y: 0 }, 460, 130) },
    { toward, speed: 10, ...ovalAt({ x: 0, y: 0 }, 220, 56) },
  ] as const;
  return { ground: "water", terrain: builder.terrain(), currents };
}

function river(builder: TerrainBuilder): GeneratedTerrain {
  const [noise, widthNoise] = [builder.smoothNoise(80, 330, [0.85, 0.15]), builder.smoothNoise(7, 120)];
  // It runs straight through the middle, where the fight begins, and leaves level at either end.
  const bend = (x: number): number => (1 - Math.exp(-((x / 85) ** 4))) * (1 - (x / DETAIL_EXTENT) ** 6) ** 2;
  const line = evenlySpaced(6).map((x) => ({ x, y: noise(x) * bend(x) }));
  const ends = (height: number): Rect[] =>
    [-DETAIL_EXTENT - FAR_EXTENT, DETAIL_EXTENT].map((x) => ({ x, y: -height / 2, width: FAR_EXTENT, height }));
  for (const at of line) {
    const width = 54 + widthNoise(at.x);
    builder.add("water", ovalAt(at, width - 10));
    builder.add("shallows", ovalAt(builder.near(at, 2), width));
    if (builder.chance(0.4)) builder.add("sand", ovalAt(builder.near(at, 4), width + 3));
    for (const side of [-1, 1]) {
      const bank = { x: at.x, y: at.y + side * builder.between(42, 150) };
      if (builder.chance(0.3)) builder.clump("woods", bank, builder.between(26, 60), 4);
      else if (builder.chance(0.04)) builder.clump("cliff", bank, 24, 4);
    }
    if (Math.abs(at.x) > 70 && builder.chance(0.07)) builder.clump("reef", builder.near(at, 16), 7, 3);
  }
  builder.add("shallows", ...ends(54));
  builder.add("water", ...ends(44));
  const terrain = builder.terrain(["woods", "cliff", "sand", "shallows", "water", "reef"]);
  const onward = ends(44).map((end) => ({ toward: "east", speed: 10, ...end }) as const);
  return { ground: "land", terrain, currents: [...onward, ...currentAlong(line, 48, 10)] };
}

function desert(builder: TerrainBuilder): GeneratedTerrain {
  const noise = builder.smoothNoise(14, 260);
  const track = evenlySpaced(20, DETAIL_EXTENT + 180).map((x) => ({ x, y: noise(x) }));
  builder.add("road", ...patchesAlong(track, 7));
  const places = scatteredPoints(builder, 92, 12).filter(({ y }) => Math.abs(y) > 30);
  const oasis = places.find(({ x, y }) => Math.hypot(x, y) < 115);
  for (const at of places) {
    if (at === oasis) {
      builder.clump("land", at, 52, 8);
      builder.clump("woods", builder.near(at, 6), 36, 5);
      builder.add("water", ovalAt(at, 17, 11), ovalAt(builder.near(at, 5), 11, 9));
      continue;
    }
    if (builder.chance(0.7)) builder.clump("cliff", at, builder.between(26, 52), 7);
    for (let field = 0; field < 3; field++) builder.clump("reef", builder.near(at, 16), builder.between(5, 11), 3);
  }
  return { ground: "sand", terrain: builder.terrain(), currents: [] };
}

const GENERATORS: Readonly<Record<Landscape, (builder: TerrainBuilder) => GeneratedTerrain>> = {
  "open sea": () => ({ ground: "water", terrain: [], currents: [] }),
  coast,
  archipelago,
  strait,
  river,
  desert,
};

/** The same map for the same seed, laid round the origin. */
export function generateTerrain(landscape: Landscape, seed: number): GeneratedTerrain {
  return GENERATORS[landscape](new TerrainBuilder(seed));
}
