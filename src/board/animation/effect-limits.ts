import type { BattleEvent } from "../../battle/events.ts";
import type { TimelineEntry } from "../../battle/timeline.ts";
import type { Cell } from "../../grid/facing.ts";
import { contains, type Rect } from "../../grid/rect.ts";

const MOST = { missiles: 120, wakes: 10, collisions: 6, sinkings: 8, bursts: 12 };
const MOST_FIGURES = { alone: 24, together: 12 };
/** The room that a figure of damage needs, in pixels. */
const FIGURE = { width: 80, height: 44 };

/** No more than `most`, evenly spread. */
export function evenSample<Item>(items: readonly Item[], most: number): readonly Item[] {
  const every = Math.ceil(items.length / most);
  return items.filter((_, index) => index % every === 0);
}

/** Of an entry with many turns, the few events in sight that get a missile, a wake or a splash. */
export function eventsWithEffects(entry: TimelineEntry, area: Rect): ReadonlySet<BattleEvent> {
  const pick = (most: number, place: (event: BattleEvent) => Cell | false | undefined): readonly BattleEvent[] =>
    evenSample(
      entry.filter((event) => {
        const at = place(event);
        return at && contains(area, at);
      }),
      most,
    );
  return new Set([
    ...pick(MOST.missiles, (event) => event.was === "fired" && event.at),
    ...pick(MOST.wakes, (event) => event.was === "moved" && event.legs[0]),
    ...pick(MOST.collisions, (event) => event.was === "collided" && event.at),
    ...pick(MOST.bursts, (event) => event.was === "burst" && area),
  ]);
}

export function sinkingsWithSplashes<Item>(sunk: readonly Item[]): ReadonlySet<Item> {
  return new Set(evenSample(sunk, MOST.sinkings));
}

/** The changes of hit points to announce. Of many turns, those are the greatest that leave each other room. */
export function hpChangesToShow<Ship extends { readonly placement: Cell }>(
  changes: ReadonlyMap<Ship, number>,
  together: boolean,
  k: number,
): (readonly [Ship, number])[] {
  if (!together) return [...changes].slice(0, MOST_FIGURES.alone);
  const figures: [Ship, number][] = [];
  for (const figure of [...changes].sort((a, b) => Math.abs(b[1]) - Math.abs(a[1]))) {
    const { x, y } = figure[0].placement;
    const isNear = ([{ placement }]: [Ship, number]): boolean =>
      Math.abs(placement.x - x) * k < FIGURE.width && Math.abs(placement.y - y) * k < FIGURE.height;
    if (!figures.some(isNear) && figures.push(figure) === MOST_FIGURES.together) break;
  }
  return figures;
}
