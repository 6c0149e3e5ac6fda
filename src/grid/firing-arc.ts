import { type Cell, type Facing, runsEastWest } from "./facing.ts";
import { clamp, type Diagonals, type Rect, stepsAcross } from "./rect.ts";

/** Whole cells from `first` to `last`, both included. */
export interface Span {
  readonly first: number;
  readonly last: number;
}

/** A block seen from one side of a hull: rows count outward from that side, and `across` runs along it. */
export interface ArcBlock {
  readonly rows: Span;
  readonly across: Span;
}

function spanOf({ x, y, width, height }: Rect, eastWest: boolean): Span {
  return eastWest ? { first: x, last: x + width - 1 } : { first: y, last: y + height - 1 };
}

/** The 90° arc that spreads from one side of a hull. */
export class FiringArc {
  readonly toward: Facing;
  private readonly side: Span;
  private readonly edge: number;
  private readonly sign: number;
  private readonly diagonals: Diagonals;

  constructor(hull: Rect, toward: Facing, diagonals: Diagonals) {
    this.toward = toward;
    this.diagonals = diagonals;
    this.sign = toward === "east" || toward === "south" ? 1 : -1;
    const depth = spanOf(hull, runsEastWest(toward));
    this.side = spanOf(hull, !runsEastWest(toward));
    this.edge = this.sign > 0 ? depth.last : depth.first;
  }

  block(rect: Rect): ArcBlock {
    const eastWest = runsEastWest(this.toward);
    const depth = spanOf(rect, eastWest);
    const a = (depth.first - this.edge) * this.sign;
    const b = (depth.last - this.edge) * this.sign;
    return { rows: { first: Math.min(a, b), last: Math.max(a, b) }, across: spanOf(rect, !eastWest) };
  }

  /** The nearest row of a block that has a cell inside the arc, were the block deep enough to reach it. */
  firstRow({ rows, across }: ArcBlock): number {
    return Math.max(1, rows.first, across.first - this.side.last, this.side.first - across.last);
  }

  /** The map cell, or point, at a row and a place along it. */
  at(row: number, across: number): Cell {
    const depth = this.edge + row * this.sign;
    return runsEastWest(this.toward) ? { x: depth, y: across } : { x: across, y: depth };
  }

  /** The place on the hull's side from which a shot at this place is taken. */
  muzzle(across: number): number {
    return clamp(across, this.side.first, this.side.last);
  }

  range(row: number, across: number): number {
    return stepsAcross(row, Math.abs(across - this.muzzle(across)), this.diagonals);
  }

  /** The cells of a row that are inside the arc and no farther than `reach`. */
  span(row: number, reach: number = Infinity): Span | null {
    if (row < 1 || row > reach) return null;
    const spread = this.diagonals === "equal" ? row : Math.min(row, 2 * (reach - row) + 1);
    return { first: this.side.first - spread, last: this.side.last + spread };
  }

  /** The cells of a row whose line to the hull meets the block. Grazing counts, so a diagonal wall has no gaps. */
  shadow({ rows, across }: ArcBlock, row: number): Span | null {
    if (rows.last < 1 || rows.first > row) return null;
    const near = Math.max(rows.first, 1) - 0.5;
    const far = Math.min(rows.last + 0.5, row);
    const low = across.first - 0.5;
    const high = across.last + 0.5;
    return {
      first: Math.ceil(Math.min(this.cast(low, near, row), this.cast(low, far, row))),
      last: Math.floor(Math.max(this.cast(high, near, row), this.cast(high, far, row))),
    };
  }

  /** Where the line from the hull through a point crosses a row. */
  private cast(place: number, depth: number, row: number): number {
    const muzzle = this.muzzle(place);
    return muzzle + ((place - muzzle) * row) / depth;
  }

  /** What is left of a span in a row once the blocks have cast their shadows. */
  unblockedSpans(span: Span | null, row: number, blocks: readonly ArcBlock[]): Span[] {
    let spans = span ? [span] : [];
    for (const block of blocks) spans = subtractSpan(spans, this.shadow(block, row));
    return spans;
  }
}

export function intersectSpans(a: Span | null, b: Span): Span | null {
  if (!a) return null;
  const first = Math.max(a.first, b.first);
  const last = Math.min(a.last, b.last);
  return first <= last ? { first, last } : null;
}

export function subtractSpan(spans: Span[], cut: Span | null): Span[] {
  if (!cut || cut.first > cut.last || !spans.some((span) => span.first <= cut.last && cut.first <= span.last))
    return spans;
  return spans
    .flatMap(({ first, last }) => [
      { first, last: Math.min(last, cut.first - 1) },
      { first: Math.max(first, cut.last + 1), last },
    ])
    .filter(({ first, last }) => first <= last);
}
