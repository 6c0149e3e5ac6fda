import { toScreen, type Viewport } from "../../../board/camera/viewport.ts";
import type { ChartPlace } from "../../../company/voyage/voyage.ts";
import { overlaps, type Rect } from "../../../grid/rect.ts";

/** About what a label takes, in rem. */
const LABEL = { letter: 0.5, padding: 0.9, widest: 12, line: 1.15 };

/** A name is crowded if it would cover an earlier one at this zoom. Ports come before notes. */
export function withCrowding<Place extends Pick<ChartPlace, "kind" | "name" | "x" | "y">>(
  places: readonly Place[],
  viewport: Viewport,
): { place: Place; isCrowded: boolean }[] {
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const taken: Rect[] = [];
  const crowded = new Set<Place>();
  for (const place of places.toSorted((a, b) => Number(a.kind === "note") - Number(b.kind === "note"))) {
    const { x, y } = toScreen(viewport, place);
    const length = place.name.length * LABEL.letter + LABEL.padding;
    const width = Math.min(length, LABEL.widest) * rem;
    const box = { x: x - width / 2, y, width, height: Math.ceil(length / LABEL.widest) * LABEL.line * rem };
    if (taken.some((other) => overlaps(other, box))) crowded.add(place);
    else taken.push(box);
  }
  return places.map((place) => ({ place, isCrowded: crowded.has(place) }));
}
