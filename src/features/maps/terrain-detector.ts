import type { Backdrop, Chart, Terrain, TerrainPatch } from "../../battle/battle.ts";
import { paintCanvas } from "../../board/canvas.ts";
import { SEA } from "../../board/colours.ts";
import { drawPyramid, type ImagePyramid } from "../../board/terrain/backdrop/image-pyramid.ts";
import { movePatches } from "../../formats/maps/hand-painted-terrain.ts";
import {
  mergeColourTerrain,
  placeBackdrop,
  resampleTerrain,
  sampleGridUnder,
} from "../../formats/maps/place-backdrop.ts";
import type { SampleGrid } from "../../formats/maps/sample-grid.ts";
import {
  type PixelSamples,
  type RgbColour,
  type Swatch,
  terrainFromColours,
  withoutSpecks,
} from "../../formats/maps/terrain-from-colours.ts";
import type { Cell } from "../../grid/facing.ts";
import { clamp, type Rect } from "../../grid/rect.ts";
import type { MapTarget } from "./map-placement.ts";

const MAX_SAMPLES = 800_000;
const MAX_PIXELS_PER_SAMPLE = 12;
const MAX_CANVAS_SIDE = 4096;

/** How the GM has told the water from the land. */
export interface WaterMarking {
  readonly swatches: readonly Swatch[];
  readonly tolerance: number;
  /** Whether stray patches, such as foam, are kept. */
  readonly keepSpecks: boolean;
  /** The map has no water. This counts only while there are no swatches. */
  readonly dry: boolean;
}

/** Works out the terrain under a placed picture from the picture's colours. */
export class TerrainDetector {
  readonly backdrop: Backdrop;
  readonly lattice: SampleGrid;
  /** The cells that the lattice's dots cover, which may pass the picture's edge. */
  readonly latticeArea: Rect;
  readonly touchUps: readonly TerrainPatch[];
  private readonly chart: Chart;
  private readonly samples: PixelSamples;
  /** The terrain that the picture already has, if it is on the table. */
  private readonly before: readonly Terrain[] | null;

  constructor({ chart, touchUps }: MapTarget, backdrop: Backdrop, pyramid: ImagePyramid) {
    this.chart = chart;
    this.touchUps = chart.backdrop ? movePatches(touchUps, chart.backdrop, backdrop) : [];
    this.backdrop = backdrop;
    const { area, grain, columns, rows } = (this.lattice = sampleGridUnder(backdrop));
    this.latticeArea = { ...area, width: columns * grain, height: rows * grain };
    this.before =
      chart.backdrop?.picture === backdrop.picture ? resampleTerrain(chart, chart.backdrop, backdrop) : null;
    const most = Math.min(Math.sqrt(MAX_SAMPLES / (columns * rows)), MAX_CANVAS_SIDE / Math.max(columns, rows));
    const pixelsPerSample = clamp(Math.floor(most), 1, MAX_PIXELS_PER_SAMPLE);
    let pixels = new Uint8ClampedArray();
    paintCanvas(columns * pixelsPerSample, rows * pixelsPerSample, (context) => {
      const { width, height } = context.canvas;
      Object.assign(context, { fillStyle: SEA }).fillRect(0, 0, width, height);
      context.scale(pixelsPerSample / grain, pixelsPerSample / grain);
      context.translate(-area.x, -area.y);
      drawPyramid(context, pyramid, backdrop, backdrop);
      pixels = context.getImageData(0, 0, width, height).data;
    });
    this.samples = { pixels, pixelsPerSample };
  }

  /** The median colour around a point of the map, so that a grid line or a highlight is not picked by mistake. */
  colourAt({ x, y }: Cell): RgbColour {
    const { pixels, pixelsPerSample } = this.samples;
    const { area, grain, columns, rows } = this.lattice;
    const near = (cells: number, dots: number): number[] =>
      [-2, -1, 0, 1, 2].map((off) =>
        clamp(Math.floor((cells / grain) * pixelsPerSample) + off, 0, dots * pixelsPerSample - 1),
      );
    const colours = near(y - area.y, rows).flatMap((row) =>
      near(x - area.x, columns).map((column): RgbColour => {
        const at = 4 * (row * columns * pixelsPerSample + column);
        return [pixels[at] ?? 0, pixels[at + 1] ?? 0, pixels[at + 2] ?? 0];
      }),
    );
    return colours.sort((a, b) => a[0] + a[1] + a[2] - b[0] - b[1] - b[2])[colours.length >> 1] ?? [0, 0, 0];
  }

  detect({ swatches, tolerance, keepSpecks, dry }: WaterMarking): readonly Terrain[] {
    const { lattice, before } = this;
    if (swatches.length === 0 && before && !dry) return before;
    const found =
      swatches.length > 0
        ? terrainFromColours(lattice, this.samples, swatches, tolerance)
        : new Array<Terrain>(lattice.columns * lattice.rows).fill(dry ? "land" : "water");
    const marked = keepSpecks ? found : withoutSpecks(lattice, found);
    return before ? mergeColourTerrain(before, marked) : marked;
  }

  /** The terrain with the GM's own brush strokes laid over it. */
  withTouchUps(kinds: readonly Terrain[]): readonly Terrain[] {
    const { chart, backdrop, touchUps } = this;
    if (touchUps.length === 0) return kinds;
    const { terrain = [] } = placeBackdrop(chart, backdrop, kinds, []);
    return resampleTerrain({ ...chart, terrain: [...terrain, ...touchUps] }, backdrop, backdrop);
  }
}
