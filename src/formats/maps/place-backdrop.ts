import type { Backdrop, Chart, Terrain, TerrainPatch } from "../../battle/battle.ts";
import { atScale } from "../../battle/chart-scale.ts";
import type { ChartChanges } from "../../battle/events.ts";
import { terrainOf } from "../../battle/spatial-queries.ts";
import { cellRect, containsRect, type Rect } from "../../grid/rect.ts";
import { wholeCells } from "./map-grid.ts";
import { patchesFromSamples, type SampleGrid, sampleGridOver } from "./sample-grid.ts";
import { type Wall, wallPatches } from "./walls.ts";

const MAX_SAMPLES = 90_000;
/** The terrain that is marked from a picture's colours. The rest was painted by hand, or came from a file's walls. */
const MARKED_BY_COLOUR: ReadonlySet<Terrain> = new Set(["water", "shallows", "land"]);

/** The samples in which the terrain under a picture is marked. */
export function sampleGridUnder(place: Rect): SampleGrid {
  return sampleGridOver(wholeCells(place), MAX_SAMPLES);
}

/** The terrain under a chart's picture, carried along to the picture's new place. */
export function resampleTerrain(chart: Chart, from: Rect, to: Rect): Terrain[] {
  const { area, grain, columns, rows } = sampleGridUnder(to);
  const terrain = terrainOf(atScale(chart, chart.drawnAt));
  const cellOf = (sample: number, axis: "x" | "y", side: "width" | "height"): number =>
    Math.floor(from[axis] + ((area[axis] + (sample + 0.5) * grain - to[axis]) * from[side]) / to[side]);
  return Array.from({ length: columns * rows }, (_, sample) => {
    const cell = { x: cellOf(sample % columns, "x", "width"), y: cellOf(Math.floor(sample / columns), "y", "height") };
    return terrain.within(cellRect(cell))[0]?.value ?? chart.ground;
  });
}

/** Takes the terrain that colours give, but keeps the reefs, woods and walls that were there before. */
export function mergeColourTerrain(before: readonly Terrain[], byColour: readonly Terrain[]): Terrain[] {
  return before.map((kind, sample) => (MARKED_BY_COLOUR.has(kind) ? (byColour[sample] ?? kind) : kind));
}

/** Lays a picture and its terrain over whatever lay there, and removes any earlier picture with its terrain. */
export function placeBackdrop(
  chart: Chart,
  backdrop: Backdrop,
  kinds: readonly Terrain[],
  walls: readonly Wall[],
): ChartChanges {
  const sampleGrid = sampleGridUnder(backdrop);
  const baseLayers: TerrainPatch[] = [
    ...(chart.backdrop ? [{ kind: chart.ground, ...wholeCells(chart.backdrop) }] : []),
    { kind: "water", ...sampleGrid.area },
  ];
  const marked = patchesFromSamples(
    sampleGrid,
    kinds.map((kind) => (kind === "water" ? null : kind)),
  );
  const kept = chart.terrain.filter((patch) => !baseLayers.some((baseLayer) => containsRect(baseLayer, patch)));
  return { backdrop, terrain: [...kept, ...baseLayers, ...marked, ...wallPatches(walls, backdrop)] };
}
