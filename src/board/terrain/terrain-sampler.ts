import { contours } from "d3-contour";
import type { Chart, Terrain } from "../../battle/battle.ts";
import { terrainOf } from "../../battle/spatial-queries.ts";
import type { Cell } from "../../grid/facing.ts";
import { contains, grown, type Rect } from "../../grid/rect.ts";
import { noise } from "../noise.ts";
import { groundOnly, isDry } from "./ground.ts";

/** No effect reaches farther than this many samples, so neighbouring tiles agree along their edges. */
export const MARGIN = 14;
const FINEST_SAMPLE_PIXELS = 4;

/** How many cells away a patch can still change the picture. */
export function effectRadius(pixelsPerCell: number): number {
  return MARGIN * Math.max(1, (2 * FINEST_SAMPLE_PIXELS) / pixelsPerCell);
}

export type SampleField = Float32Array;

/** A tile is blurred dozens of times, and fresh memory for each would cost more than the sums. */
let scratch = new Float64Array(0);

/** Each sample as the mean of those near it, `step` apart. The ends, which lie in a margin, are left as they are. */
function averaged(field: SampleField, radius: number, step: number): SampleField {
  if (scratch.length < field.length + step) scratch = new Float64Array(field.length + step);
  const totals = scratch.fill(0, 0, step);
  for (let index = 0; index < field.length; index++) totals[index + step] = (totals[index] ?? 0) + (field[index] ?? 0);
  const [result, reach] = [field.slice(), radius * step];
  for (let index = reach; index < field.length - reach; index++)
    result[index] = ((totals[index + reach + step] ?? 0) - (totals[index - reach] ?? 0)) / (2 * radius + 1);
  return result;
}

/** The terrain of one area, sampled on a lattice, and the smooth fields that pictures are drawn from. */
export class TerrainSampler {
  /** Cells to a sample. */
  readonly stride: number;
  readonly pixelsPerCell: number;
  /** What is to be painted, and the same with its margin. */
  readonly visible: Rect;
  readonly area: Rect;
  readonly columns: number;
  readonly rows: number;
  readonly kinds: readonly Terrain[];
  /** What lies under roads, rocks and walls. */
  readonly groundKinds: readonly Terrain[];
  /** Above one half on dry ground, and below it on water. */
  readonly dry: SampleField;
  readonly ground: Terrain;
  readonly hasWater: boolean;
  readonly hasLand: boolean;
  private readonly present: ReadonlySet<Terrain>;

  constructor(chart: Chart, area: Rect, pixelsPerCell: number) {
    const stride = 2 ** Math.max(0, Math.ceil(Math.log2(FINEST_SAMPLE_PIXELS / pixelsPerCell)));
    const start = (from: number): number => (Math.floor(from / stride) - MARGIN) * stride;
    this.stride = stride;
    this.pixelsPerCell = pixelsPerCell;
    this.visible = area;
    this.ground = chart.ground;
    this.columns = Math.ceil(area.width / stride) + 2 * MARGIN + 1;
    this.rows = Math.ceil(area.height / stride) + 2 * MARGIN + 1;
    this.area = { x: start(area.x), y: start(area.y), width: this.columns * stride, height: this.rows * stride };
    this.kinds = terrainOf(chart).sample(this.area, stride);
    this.groundKinds = terrainOf(groundOnly(chart)).sample(this.area, stride);
    this.present = new Set(this.kinds);
    const dry = this.field((index) => Number(isDry(this.kinds[index], this.groundKinds[index])));
    this.hasWater = dry.includes(0);
    this.hasLand = dry.includes(1);
    this.dry = this.hasWater && this.hasLand ? this.withSoftEdge(dry) : dry;
  }

  has(kinds: readonly Terrain[]): boolean {
    return kinds.some((kind) => this.present.has(kind));
  }

  /** The north-west cell of a sample. */
  cellAt(index: number): Cell {
    const { area, columns, stride } = this;
    return { x: area.x + (index % columns) * stride, y: area.y + Math.floor(index / columns) * stride };
  }

  /** Visits the samples of some kinds that are near enough for a thing drawn there to be seen. */
  forEachOf(kinds: readonly Terrain[], visit: (x: number, y: number, index: number) => void): void {
    const fringe = grown(this.visible, 4 * this.stride);
    this.kinds.forEach((kind, index) => {
      const cell = kinds.includes(kind) && this.cellAt(index);
      if (cell && contains(fringe, cell)) visit(cell.x, cell.y, index);
    });
  }

  field(value: (index: number, x: number, y: number) => number): SampleField {
    const { area, columns, rows, stride } = this;
    const field = new Float32Array(columns * rows);
    for (let row = 0, index = 0; row < rows; row++)
      for (let column = 0; column < columns; column++, index++)
        field[index] = value(index, area.x + column * stride, area.y + row * stride);
    return field;
  }

  mask(kinds: readonly Terrain[]): SampleField {
    return this.field((index) => Number(kinds.includes(this.kinds[index] ?? "water")));
  }

  minimum(a: SampleField, b: SampleField): SampleField {
    return a.map((level, index) => Math.min(level, b[index] ?? 0));
  }

  /** A box blur, along the rows and then along the columns. */
  blurred(field: SampleField, radius: number): SampleField {
    return radius === 0 ? field : averaged(averaged(field, radius, 1), radius, this.columns);
  }

  /** Softens a mask, so that its contour at one half wanders but still leaves every cell's centre on its true side. */
  withSoftEdge(mask: SampleField): SampleField {
    const soft = this.blurred(this.blurred(mask, 1), 1);
    return this.field((index, x, y) => {
      const level = soft[index] ?? 0;
      const wandering = level > 0.02 && level < 0.98 ? level + 0.07 * noise(x / 3.1, y / 3.1) : level;
      return mask[index] ? Math.max(wandering, 0.56) : Math.min(wandering, 0.47);
    });
  }

  /** The region at or above a level, with rounded corners, in map coordinates. */
  region(field: SampleField, level: number): Path2D {
    const { area, columns, rows, stride } = this;
    const path = new Path2D();
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- it only reads by index, and a copy would be slow
    const levels = field as unknown as number[];
    const [across, down] = [(x = 0): number => area.x + x * stride, (y = 0): number => area.y + y * stride];
    for (const ring of contours().size([columns, rows]).contour(levels, level).coordinates.flat()) {
      // A ring ends where it began. Each corner is rounded, from the middle of one side to the middle of the next.
      let [x, y] = [across(ring.at(-2)?.[0]), down(ring.at(-2)?.[1])];
      ring.forEach((corner, place) => {
        const [nextX, nextY] = [across(corner[0]), down(corner[1])];
        if (place === 0) path.moveTo((x + nextX) / 2, (y + nextY) / 2);
        else path.quadraticCurveTo(x, y, (x + nextX) / 2, (y + nextY) / 2);
        x = nextX;
        y = nextY;
      });
      path.closePath();
    }
    return path;
  }
}
