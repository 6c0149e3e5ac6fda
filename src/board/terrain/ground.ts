import type { Chart, Terrain } from "../../battle/battle.ts";
import { terrainOf } from "../../battle/spatial-queries.ts";
import type { Cell } from "../../grid/facing.ts";
import { cellRect } from "../../grid/rect.ts";

/** These lie on the ground, whatever it is: a reef in a desert is a field of dry boulders. */
const ON_TOP_OF_GROUND: readonly Terrain[] = ["road", "reef", "cliff", "wall"];

const groundCache = new WeakMap<Chart, Chart>();

/** The chart with nothing laid on its ground. */
export function groundOnly(chart: Chart): Chart {
  const ground = groundCache.get(chart) ?? {
    ...chart,
    terrain: chart.terrain.filter(({ kind }) => !ON_TOP_OF_GROUND.includes(kind)),
  };
  groundCache.set(chart, ground);
  return ground;
}

export function isWater(kind: Terrain | undefined): boolean {
  return kind === "water" || kind === "shallows";
}

/** A road over water is a bridge, and the water runs on under it. */
export function isDry(kind: Terrain | undefined, ground: Terrain | undefined): boolean {
  return !isWater(kind === "reef" || kind === "road" ? ground : kind) && !(kind === "reef" && ground === "reef");
}

export function terrainAt(chart: Chart, { x, y }: Cell): Terrain | undefined {
  return terrainOf(chart).sample(cellRect({ x: Math.floor(x), y: Math.floor(y) }))[0];
}

export function isDryAt(chart: Chart, point: Cell): boolean {
  const kind = terrainAt(chart, point);
  return kind === "road" || isDry(kind, terrainAt(groundOnly(chart), point));
}
