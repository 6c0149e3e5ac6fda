import { RectIndex } from "./rect-index.ts";
import { clamp, containsRect, grown, intersection, overlaps, type Rect } from "./rect.ts";

export const PATCH_SHAPES = ["rectangle", "oval"] as const;

/** A rectangle of cells, or the oval that fits in it. */
export interface Patch extends Rect {
  readonly shape?: (typeof PATCH_SHAPES)[number];
}

/** A block of cells that all show the same value. Pieces never overlap. */
export interface LayerPiece<Value> extends Rect {
  readonly value: Value;
}

export function pieceOf<Value>({ x, y, width, height }: Rect, value: Value): LayerPiece<Value> {
  return { x, y, width, height, value };
}

const CHUNK = 32;
/** Connected pieces are followed for this many cells, which is more than any one move covers. */
const CONNECTED_REACH = 96;

/** The first cell of a patch in one row, and the cell after its last. */
function rowSpan(patch: Patch, y: number): [number, number] {
  const radius = patch.width / 2;
  const latitude = (2 * (y + 0.5 - patch.y)) / patch.height - 1;
  const inset = patch.shape === "oval" ? Math.round(radius * (1 - Math.sqrt(1 - latitude ** 2))) : 0;
  return [patch.x + inset, patch.x + patch.width - inset];
}

/** Whether a patch has any cell in an area. Its widest row there is the one nearest its middle. */
function reaches(patch: Patch, area: Rect): boolean {
  const part = intersection(patch, area);
  if (!part) return false;
  const [from, to] = rowSpan(patch, clamp(Math.floor(patch.y + patch.height / 2), part.y, part.y + part.height - 1));
  return Math.max(from, area.x) < Math.min(to, area.x + area.width);
}

function covers(patch: Patch, area: Rect): boolean {
  const coversRow = (y: number): boolean => {
    const [from, to] = rowSpan(patch, y);
    return from <= area.x && to >= area.x + area.width;
  };
  return containsRect(patch, area) && coversRow(area.y) && coversRow(area.y + area.height - 1);
}

function halvesOf(area: Rect): Rect[] {
  const [start, span] = area.width > area.height ? (["x", "width"] as const) : (["y", "height"] as const);
  const first = Math.floor(area[span] / 2);
  return [
    { ...area, [span]: first },
    { ...area, [start]: area[start] + first, [span]: area[span] - first },
  ];
}

/** The patch as plain blocks. */
export function blocksOf(patch: Patch): Rect[] {
  if (patch.shape !== "oval") return [patch];
  const blocks: { x: number; y: number; width: number; height: number }[] = [];
  for (let y = patch.y; y < patch.y + patch.height; y++) {
    const [from, to] = rowSpan(patch, y);
    const above = blocks.at(-1);
    if (above?.x === from) above.height++;
    else if (to > from) blocks.push({ x: from, y, width: to - from, height: 1 });
  }
  return blocks;
}

/**
 * Patches laid one on another over an endless ground. They are flattened a chunk at a time, on first use,
 * so a patch costs the same whatever its size.
 */
export class PatchLayers<Layer extends Patch, Value> {
  private readonly index: RectIndex;
  private readonly chunks = new Map<number, Map<number, LayerPiece<Value>[]>>();
  private readonly connected = new WeakMap<LayerPiece<Value>, ReadonlySet<LayerPiece<Value>>>();
  private readonly patches: readonly Layer[];
  private readonly read: (patch: Layer | undefined) => Value;

  /** `read` is given no patch for the bare ground. */
  constructor(patches: readonly Layer[], read: (patch: Layer | undefined) => Value) {
    this.patches = patches;
    this.read = read;
    this.index = new RectIndex(patches);
  }

  within(area: Rect): LayerPiece<Value>[] {
    const found: LayerPiece<Value>[] = [];
    for (let row = Math.floor(area.y / CHUNK); row * CHUNK < area.y + area.height; row++)
      for (let column = Math.floor(area.x / CHUNK); column * CHUNK < area.x + area.width; column++)
        for (const piece of this.chunk(column, row)) if (overlaps(piece, area)) found.push(piece);
    return found;
  }

  /** Whether any cell of an area passes a test. A large area is not flattened, so its size costs no memory. */
  some(area: Rect, test: (value: Value) => boolean): boolean {
    if (!this.hasPatchIn(area)) return test(this.read(undefined));
    if (Math.max(area.width, area.height) <= CHUNK) return this.within(area).some(({ value }) => test(value));
    const patches = this.index
      .search(area)
      .flatMap((key) => this.patches[key] ?? [])
      .filter((patch) => reaches(patch, area));
    if (test(this.read(patches.at(-1)))) return true;
    const floor = patches.findLastIndex((patch) => covers(patch, area));
    const mayShow = [patches[floor], ...patches.slice(floor + 1)].some((patch) => test(this.read(patch)));
    return mayShow && halvesOf(area).some((half) => this.some(half, test));
  }

  /** The pieces that are connected to this one and have its value, such as those of one island or reef. */
  connectedPieces(seed: LayerPiece<Value>): ReadonlySet<LayerPiece<Value>> {
    const known = this.connected.get(seed);
    if (known) return known;
    const bounds = grown(seed, CONNECTED_REACH);
    const joined = new Set([seed]);
    for (const piece of joined)
      for (const next of this.within(grown(piece, 1)))
        if (next.value === seed.value && overlaps(next, bounds)) joined.add(next);
    this.connected.set(seed, joined);
    return joined;
  }

  /** Whether any patch reaches into the area. */
  hasPatchIn(area: Rect): boolean {
    return this.index.search(area).length > 0;
  }

  /** Row by row, the value at every `stride`th cell of the area. */
  sample(area: Rect, stride: number = 1): Value[] {
    const columns = Math.ceil(area.width / stride);
    const values = new Array<Value>(columns * Math.ceil(area.height / stride)).fill(this.read(undefined));
    const column = (x: number): number => Math.min(columns, Math.max(0, Math.ceil((x - area.x) / stride)));
    for (const key of this.index.search(area)) {
      const patch = this.patches[key];
      const part = patch && intersection(patch, area);
      if (!part) continue;
      const value = this.read(patch);
      for (let row = Math.ceil((part.y - area.y) / stride); area.y + row * stride < part.y + part.height; row++) {
        const [from, to] = rowSpan(patch, area.y + row * stride);
        values.fill(value, row * columns + column(from), row * columns + column(to));
      }
    }
    return values;
  }

  private chunk(column: number, row: number): LayerPiece<Value>[] {
    let band = this.chunks.get(row);
    if (!band) this.chunks.set(row, (band = new Map()));
    let pieces = band.get(column);
    if (!pieces) {
      pieces = this.flatten({ x: column * CHUNK, y: row * CHUNK, width: CHUNK, height: CHUNK });
      band.set(column, pieces);
    }
    return pieces;
  }

  private flatten(area: Rect): LayerPiece<Value>[] {
    if (!this.hasPatchIn(area)) return [pieceOf(area, this.read(undefined))];
    const values = this.sample(area);
    const pieces: { x: number; y: number; width: number; height: number; value: Value }[] = [];
    let start = 0;
    values.forEach((value, index) => {
      if ((index + 1) % CHUNK !== 0 && values[index + 1] === value) return;
      const run = { x: area.x + (start % CHUNK), y: area.y + Math.floor(start / CHUNK), width: index + 1 - start };
      const above = pieces.find(
        (piece) =>
          piece.x === run.x && piece.width === run.width && piece.y + piece.height === run.y && piece.value === value,
      );
      if (above) above.height += 1;
      else pieces.push({ x: run.x, y: run.y, width: run.width, height: 1, value });
      start = index + 1;
    });
    return pieces;
  }
}
