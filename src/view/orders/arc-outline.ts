import type { Cell } from "../../grid/facing.ts";
import { type FiringArc, intersectSpans, type Span } from "../../grid/firing-arc.ts";

/** Part of a range band, as a polygon that holds the centre of every cell in it and of no other. */
export interface ArcOutline {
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
      const [before, ...others] = [...open.keys()].filter((each) => intersectSpans(each, span));
      const alone = before && others.length === 0 && spans.filter((each) => intersectSpans(before, each)).length === 1;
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

/** Whether another arc of the same weapon lies against the wedge's first diagonal, and its last. */
export type ArcSeams = Readonly<Record<keyof Span, boolean>>;

/** Arcs that meet share the cells on their diagonal, so each stops at the middle of those and draws no line there. */
export function outlinesOf(
  wedge: FiringArc,
  rows: readonly (readonly Span[])[],
  seams: ArcSeams = { first: false, last: false },
): ArcOutline[] {
  const point = (row: number, across: number): Cell => {
    const { x, y } = wedge.at(row, across);
    return { x: x + 0.5, y: y + 0.5 };
  };
  return stripsOf(rows).map(({ firstRow, spans }) => {
    const side = (end: keyof Span, outward: number): { points: Cell[]; seam: boolean } => {
      const onDiagonal = spans.map((span, index) => span[end] === wedge.span(firstRow + index)?.[end]);
      const points = spans.flatMap((span, index) => {
        const slope = onDiagonal[index] ? outward : 0;
        const place = span[end] + (slope && seams[end] ? 0 : outward / 2);
        const offsets = [...(index === 0 ? [-0.5] : []), 0, ...(index === spans.length - 1 ? [0.5] : [])];
        return offsets.map((offset) => point(firstRow + index + offset, place + slope * offset));
      });
      return { points: straightened(points), seam: seams[end] && !onDiagonal.includes(false) };
    };
    const [left, right] = [side("first", -1), side("last", 1)];
    const last = spans.at(-1);
    const goesOn = last && rows[firstRow + spans.length - 1]?.some((span) => intersectSpans(last, span));
    const rim = [left, right].flatMap(({ points }) => points.slice(-1));
    return {
      points: [...left.points, ...right.points.toReversed()],
      edges: [...[left, right].filter(({ seam }) => !seam).map(({ points }) => points), ...(goesOn ? [] : [rim])],
    };
  });
}
