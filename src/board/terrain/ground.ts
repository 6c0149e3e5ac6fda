import type { Chart, Terrain } from "../../battle/battle.ts";
import { terrainOf } from "../../battle/spatial-queries.ts";
import type { Cell } from "../../grid/facing.ts";
import { cellRect } from "../../grid/rect.ts";

/** These lie on the ground, whatever it is: a reef in a desert is a field of dry boulders. */
const LAID_ON: readonly Terrain[] = ["road", "reef", "cliff", "wall"];

const beds = new WeakMap<Chart, Chart>();

/** The chart with nothing laid on its ground. */
export function groundOnly(chart: Chart): Chart {
  const bed = beds.get(chart) ?? { ...chart, terrain: chart.terrain.filter(({ kind }) => !LAID_ON.includes(kind)) };
  beds.set(chart, bed);
  return bed;
}

export function isWater(kind: Terrain | undefined): boolean {
  return kind === "water" || kind === "shallows";
}

/** A road over water is a bridge, and the water runs on under it. */
export function isDry(kind: Terrain | undefined, bed: Terrain | undefined): boolean {
  return !isWater(kind === "reef" || kind === "road" ? bed : kind) && !(kind === "reef" && bed === "reef");
}

export function terrainAt(chart: Chart, { x, y }: Cell): Terrain | undefined {
  return terrainOf(chart).sample(cellRect({ x: Math.floor(x), y: Math.floor(y) }))[0];
}

export function isDryAt(chart: Chart, point: Cell): boolean {
  const kind = terrainAt(chart, point);
  return kind === "road" || isDry(kind, terrainAt(groundOnly(chart), point));
}
