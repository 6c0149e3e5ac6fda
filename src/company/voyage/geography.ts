import { createNoise2D } from "simplex-noise";
import { TerrainBuilder } from "../../battle/terrain-builder.ts";
import type { Cell } from "../../grid/facing.ts";
import { CHART_WIDTH, GENERATED_HEIGHT, type Region, type VoyageChart } from "./voyage.ts";

/** Ground above this height is mountain, which nothing on wheels or hooves crosses. */
export const MOUNTAIN_HEIGHT = 0.62;

/** The land of a generated chart. Both its picture and its routes come from this. */
export interface Geography {
  /** Water lies below 0. */
  heightAt(this: void, at: Cell): number;
  /** From about −1 to 1. Woods or dunes stand where it is high. */
  coverAt(this: void, at: Cell): number;
}

/** How high each region lies on the whole, how much that varies, and what its far side adds: a mainland or a sea. */
const RELIEF: Readonly<Record<Region, { level: number; relief: number; rim: number }>> = {
  sea: { level: -0.33, relief: 0.8, rim: 1 },
  country: { level: 0.32, relief: 0.62, rim: -0.85 },
  desert: { level: 0.4, relief: 0.46, rim: -0.55 },
};
const FEATURE_SIZE = 400;
const OCTAVES = [0.56, 0.3, 0.15, 0.075, 0.035];

function generate(region: Region, seed: number): Geography {
  const random = new TerrainBuilder(seed);
  const noise = createNoise2D(() => random.between(0, 0.9999));
  const { level, relief, rim } = RELIEF[region];
  const bearing = random.between(0, 2 * Math.PI);
  const [east, south] = [Math.cos(bearing), Math.sin(bearing)];
  return {
    heightAt({ x, y }) {
      let [rough, pace] = [0, 1 / FEATURE_SIZE];
      for (const share of OCTAVES) {
        rough += share * noise(x * pace + 9 * share, y * pace);
        pace *= 2.1;
      }
      const outward = east * ((2 * x) / CHART_WIDTH - 1) + south * ((2 * y) / GENERATED_HEIGHT - 1);
      return level + relief * rough + rim * Math.min(0.8, 1.5 * Math.max(0, outward - 0.45));
    },
    coverAt: ({ x, y }) => 0.75 * noise(x / 260 + 50, y / 260) + 0.25 * noise(x / 70, y / 70 + 50),
  };
}

let latest: { readonly key: string; readonly geography: Geography } | undefined;

/** The same object for as long as the same chart is asked for. The GM's own picture has none. */
export function geographyOf({ region, seed, picture }: VoyageChart): Geography | null {
  if (picture) return null;
  const key = `${region} ${seed}`;
  if (latest?.key !== key) latest = { key, geography: generate(region, seed) };
  return latest.geography;
}
