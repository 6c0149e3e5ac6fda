import type { BattleEvent } from "./events.ts";
import type { Timeline } from "./timeline.ts";

function pictureIdsInEvent(event: BattleEvent): (string | undefined)[] {
  switch (event.was) {
    case "added":
      return [event.unit.portrait?.picture];
    case "changed":
      return [event.changes.portrait?.picture];
    case "batch-changed":
      return event.updates.map(({ changes }) => changes.portrait?.picture);
    case "chart-changed":
      return [event.changes.backdrop?.picture];
    default:
      return [];
  }
}

/** The ids of the pictures that any moment of a battle shows. */
export function pictureIdsIn({ start, entries }: Pick<Timeline, "start" | "entries">): Set<string> {
  const ids = [
    start.chart.backdrop?.picture,
    ...start.units.map(({ portrait }) => portrait?.picture),
    ...entries.flatMap((entry) => entry.flatMap(pictureIdsInEvent)),
  ];
  return new Set(ids.filter((id) => id !== undefined));
}
