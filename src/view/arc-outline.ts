import type { Cell } from "../grid/facing.ts";
import { common, type Span, type Wedge } from "../grid/wedge.ts";

/** Part of a range band, as a polygon that holds the centre of every cell in it and of no other. */
export interface Outline {
  readonly points: readonly Cell[];
  /** Its edges, less the seams where it only meets another part. */
  readonly edges: readonly (readonly Cell[])[];
}

interface Strip {
  readonly firstRow: number;
  readonly spans: Span[];
}

/** Chains each span to the one before it, for as long as neither splits nor merges. */
function stripsOf(rows: readonly (readonly Span[])[]): Strip[] {
  const strips: Strip[] = [];
  let open = new Map<Span, Strip>();
  rows.forEach((spans, index) => {
    const next = new Map<Span, Strip>();
    for (const span of spans) {
      const [before, ...others] = [...open.keys()].filter((each) => common(each, span));
      const alone = before && others.length === 0 && spans.filter((each) => common(before, each)).length === 1;
      const strip = (alone ? open.get(before) : undefined) ?? { firstRow: index + 1, spans: [] };
      if (strip.spans.push(span) === 1) strips.push(strip);
      next.set(span, strip);
    }
    open = next;
  });
  return strips;
}

function straightened(points: readonly Cell[]): Cell[] {
  return points.filter((point, index) => {
    const [a, b] = [points[index - 1], points[index + 1]];
    return !a || !b || (point.x - a.x) * (b.y - point.y) !== (point.y - a.y) * (b.x - point.x);
  });
}

export function outlinesOf(wedge: Wedge, rows: readonly (readonly Span[])[]): Outline[] {
  const point = (row: number, across: number): Cell => {
    const { x, y } = wedge.at(row, across);
    return { x: x + 0.5, y: y + 0.5 };
  };
  return stripsOf(rows).map(({ firstRow, spans }) => {
    const side = (place: (span: Span) => number): Cell[] =>
      straightened(
        spans.flatMap((span, index) => [
          ...(index === 0 ? [point(firstRow - 0.5, place(span))] : []),
          point(firstRow + index, place(span)),
          ...(index === spans.length - 1 ? [point(firstRow + index + 0.5, place(span))] : []),
        ]),
      );
    const left = side(({ first }) => first - 0.5);
    const right = side(({ last }) => last + 0.5).reverse();
    const last = spans.at(-1);
    const goesOn = last && rows[firstRow + spans.length - 1]?.some((span) => common(last, span));
    const points = [...left, ...right];
    return { points, edges: goesOn ? [left, right] : [points] };
  });
}
