import { centreOf, clamp, enclosing, overlaps, type Rect } from "../../grid/rect.ts";

/** A label that wants a place on the screen, beside `subject`. All in pixels. */
export interface LabelRequest {
  readonly subject: Rect;
  readonly width: number;
  readonly height: number;
  readonly gap: number;
  /** It prefers to be above its subject. */
  readonly above: boolean;
  /** At 0 it needs open ground, at 1 it may lie on a hull, and at 2 it may as a last resort cover a counter. */
  readonly priority: number;
  /** It stays at the edge of the clear area while its subject is out of sight. */
  readonly pinned: boolean;
}

/** What is on the screen already. */
export interface LabelObstacles {
  readonly clearArea: Rect;
  readonly panels: readonly Rect[];
  readonly labels: readonly Rect[];
  readonly counters: readonly Rect[];
  readonly hulls: readonly Rect[];
}

/** Best first: below and above, which leave the marks of a move uncovered, then beside, then farther off. */
function candidatePlaces(
  { subject, width, height, gap, above, priority, pinned }: LabelRequest,
  clearArea: Rect,
): Rect[] {
  const middle = centreOf(subject);
  const [x, y] = [middle.x - width / 2, middle.y - height / 2];
  const rows = (off: number): number[] => {
    const both = [subject.y + subject.height + off, subject.y - off - height];
    return above ? both.reverse() : both;
  };
  const near = rows(gap).map((row) => ({ x, y: row, width, height }));
  if (priority === 0) return near;
  const inClearArea = (place: Rect): Rect => ({
    ...place,
    x: clamp(place.x, clearArea.x, clearArea.x + clearArea.width - width),
    y: clamp(place.y, clearArea.y, clearArea.y + clearArea.height - height),
  });
  if (pinned && !overlaps(subject, clearArea)) {
    const edge = inClearArea({ x, y, width, height });
    const slides = [0, -1, 1, -2, 2, -3, 3];
    return slides.map((steps) =>
      inClearArea(
        edge.x === x ? { ...edge, x: x + steps * (width + gap) } : { ...edge, y: edge.y + steps * (height + gap) },
      ),
    );
  }
  const aside = [subject.x + subject.width + gap, subject.x - gap - width].map((left) => ({
    x: left,
    y,
    width,
    height,
  }));
  const farther =
    priority > 1 ? rows(gap + Math.min(subject.height, height)).map((row) => ({ x, y: row, width, height })) : [];
  return [...near, ...aside, ...farther, ...(overlaps(subject, clearArea) ? near.map(inClearArea) : [])];
}

/** No label ever lies under a panel or on another label. */
export function placeLabel(
  request: LabelRequest,
  { clearArea, panels, labels, counters, hulls }: LabelObstacles,
): Rect | undefined {
  const clearOf = (things: readonly Rect[]) => (place: Rect) => !things.some((thing) => overlaps(thing, place));
  const free = candidatePlaces(request, clearArea).filter(clearOf(panels)).filter(clearOf(labels));
  if (free.length === 0) return undefined;
  // There may be thousands of counters, so they are gone through only once.
  const bounds = free.reduce(enclosing);
  const offCounters = free.filter(clearOf(counters.filter((counter) => overlaps(counter, bounds))));
  return (
    offCounters.find(clearOf(hulls)) ??
    (request.priority > 0 ? offCounters[0] : undefined) ??
    (request.priority > 1 ? free[0] : undefined)
  );
}
