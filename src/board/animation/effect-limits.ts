import type { BattleEvent } from "../../battle/events.ts";
import type { TimelineEntry } from "../../battle/timeline.ts";
import type { Cell } from "../../grid/facing.ts";
import { contains, type Rect } from "../../grid/rect.ts";

const MAX_EFFECTS = { missiles: 120, wakes: 10, collisions: 6, sinkings: 8, bursts: 12 };
const MAX_HP_CHANGES = { alone: 24, together: 12 };
/** The room that a floating number needs, in pixels. */
const HP_CHANGE_SIZE = { width: 80, height: 44 };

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
    ...pick(MAX_EFFECTS.missiles, (event) => event.was === "fired" && event.at),
    ...pick(MAX_EFFECTS.wakes, (event) => event.was === "moved" && event.legs[0]),
    ...pick(MAX_EFFECTS.collisions, (event) => event.was === "collided" && event.at),
    ...pick(MAX_EFFECTS.bursts, (event) => event.was === "burst" && area),
  ]);
}

export function sinkingsWithSplashes<Item>(sunk: readonly Item[]): ReadonlySet<Item> {
  return new Set(evenSample(sunk, MAX_EFFECTS.sinkings));
}

/** The changes of hit points to show. Of many turns, those are the greatest that do not overlap. */
export function hpChangesToShow<Ship extends { readonly placement: Cell }>(
  changes: ReadonlyMap<Ship, number>,
  simultaneous: boolean,
  pixelsPerCell: number,
): (readonly [Ship, number])[] {
  if (!simultaneous) return [...changes].slice(0, MAX_HP_CHANGES.alone);
  const shown: [Ship, number][] = [];
  for (const change of [...changes].sort((a, b) => Math.abs(b[1]) - Math.abs(a[1]))) {
    const { x, y } = change[0].placement;
    const isNear = ([{ placement }]: [Ship, number]): boolean =>
      Math.abs(placement.x - x) * pixelsPerCell < HP_CHANGE_SIZE.width &&
      Math.abs(placement.y - y) * pixelsPerCell < HP_CHANGE_SIZE.height;
    if (!shown.some(isNear) && shown.push(change) === MAX_HP_CHANGES.together) break;
  }
  return shown;
}
