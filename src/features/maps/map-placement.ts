import type { Backdrop, Chart, Terrain, TerrainPatch } from "../../battle/battle.ts";
import { paintCanvas } from "../../board/canvas.ts";
import { SEA } from "../../board/colours.ts";
import { drawPyramid, type ImagePyramid } from "../../board/terrain/backdrop/image-pyramid.ts";
import { movePatches } from "../../formats/maps/hand-painted-terrain.ts";
import { cellsUnder, type MapGrid } from "../../formats/maps/map-grid.ts";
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
import type { Wall } from "../../formats/maps/walls.ts";
import type { Cell } from "../../grid/facing.ts";
import { clamp, type Rect } from "../../grid/rect.ts";

const MOST_SAMPLES = 800_000;
const MOST_FINENESS = 12;
const LARGEST_CANVAS = 4096;

/** A map on its way to the table. */
export interface ImportedMap {
  readonly title: string;
  readonly picture: string;
  readonly pyramid: ImagePyramid;
  /** `null` if nothing says. */
  readonly grid: MapGrid | null;
  readonly walls: readonly Wall[];
}

/** What the GM has said of the terrain. */
export interface WaterMarking {
  readonly swatches: readonly Swatch[];
  readonly tolerance: number;
  readonly specks: boolean;
  /** Counts only while there are no swatches. */
  readonly dry: boolean;
}

/** Where a map is to go. */
export interface MapTarget {
  readonly chart: Chart;
  /** What has been painted on the picture, if it is on the table already. The chart is without it. */
  readonly touchUps: readonly TerrainPatch[];
  /** The cell of the picture's first whole square, given how many cells the picture covers. */
  corner(size: Pick<Rect, "width" | "height">): Cell;
}

export function backdropAt(site: MapTarget, { picture }: ImportedMap, grid: MapGrid, feet: number): Backdrop {
  const cells = feet / site.chart.drawnAt;
  const place = cellsUnder(grid, cells, site.corner(cellsUnder(grid, cells)));
  return { picture, ...place, ...(cells !== 1 && { squares: { feet, left: grid.left, top: grid.top } }) };
}

/** The grid by which a picture was laid, and the cell of its first whole square. */
export function alignmentOf(backdrop: Backdrop, drawnAt: number): { grid: MapGrid; feet: number; corner: Cell } {
  const { x, y, width, height, squares } = backdrop;
  const { feet, left, top } = squares ?? { feet: drawnAt, left: Math.ceil(x) - x, top: Math.ceil(y) - y };
  const cells = feet / drawnAt;
  const corner = { x: Math.round(x + left * cells), y: Math.round(y + top * cells) };
  return { grid: { columns: width / cells, rows: height / cells, left, top }, feet, corner };
}

/** A picture in its place, read for its colours. */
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
    const most = Math.min(Math.sqrt(MOST_SAMPLES / (columns * rows)), LARGEST_CANVAS / Math.max(columns, rows));
    const fineness = clamp(Math.floor(most), 1, MOST_FINENESS);
    let pixels = new Uint8ClampedArray();
    paintCanvas(columns * fineness, rows * fineness, (brush) => {
      const { width, height } = brush.canvas;
      Object.assign(brush, { fillStyle: SEA }).fillRect(0, 0, width, height);
      brush.scale(fineness / grain, fineness / grain);
      brush.translate(-area.x, -area.y);
      drawPyramid(brush, pyramid, backdrop, backdrop);
      pixels = brush.getImageData(0, 0, width, height).data;
    });
    this.samples = { pixels, pixelsPerSample: fineness };
  }

  /** The middling colour around a point of the map, which a grid's line or a glint cannot sway. */
  colourAt({ x, y }: Cell): RgbColour {
    const { pixels, pixelsPerSample: fineness } = this.samples;
    const { area, grain, columns, rows } = this.lattice;
    const near = (cells: number, dots: number): number[] =>
      [-2, -1, 0, 1, 2].map((off) => clamp(Math.floor((cells / grain) * fineness) + off, 0, dots * fineness - 1));
    const colours = near(y - area.y, rows).flatMap((row) =>
      near(x - area.x, columns).map((column): RgbColour => {
        const at = 4 * (row * columns * fineness + column);
        return [pixels[at] ?? 0, pixels[at + 1] ?? 0, pixels[at + 2] ?? 0];
      }),
    );
    return colours.sort((a, b) => a[0] + a[1] + a[2] - b[0] - b[1] - b[2])[colours.length >> 1] ?? [0, 0, 0];
  }

  detect({ swatches, tolerance, specks, dry }: WaterMarking): readonly Terrain[] {
    const { lattice, before } = this;
    if (swatches.length === 0 && before && !dry) return before;
    const found =
      swatches.length > 0
        ? terrainFromColours(lattice, this.samples, swatches, tolerance)
        : new Array<Terrain>(lattice.columns * lattice.rows).fill(dry ? "land" : "water");
    const marked = specks ? found : withoutSpecks(lattice, found);
    return before ? mergeColourTerrain(before, marked) : marked;
  }

  /** The marks as they will be, under what the GM has painted. */
  withTouchUps(kinds: readonly Terrain[]): readonly Terrain[] {
    const { chart, backdrop, touchUps } = this;
    if (touchUps.length === 0) return kinds;
    const { terrain = [] } = placeBackdrop(chart, backdrop, kinds, []);
    return resampleTerrain({ ...chart, terrain: [...terrain, ...touchUps] }, backdrop, backdrop);
  }
}
