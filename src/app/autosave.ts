import { concatMap, type Observable, type Subscription, tap } from "rxjs";
import type { Timeline } from "../battle/timeline.ts";
import type { Chrome } from "../panels/controls.ts";
import type { Receipt, Shelf } from "./shelf.ts";

const FORKED = "This battle was also played in another tab. Both are kept: you will find them under Battles.";
const FAILED =
  "The browser would not save the battle; its storage may be full or turned off. The last good save is kept. Export the battle to be safe.";

export interface SaveReport extends Pick<Chrome, "saving"> {
  readonly id?: string;
  readonly notice?: string;
}

/** Saves each timeline in turn. After a failure, the next save writes all that was missed. */
export function autosave(
  timelines: Observable<Timeline>,
  shelf: Shelf,
  stored: Receipt | null,
  report: (report: SaveReport) => void,
): Subscription {
  let last = stored;
  let latest: Timeline | undefined;
  let failing = false;
  const save = async (timeline: Timeline): Promise<void> => {
    try {
      const before = last;
      if (timeline !== last?.timeline) last = await shelf.save(timeline, last);
      failing = false;
      const forked = before !== null && before.id !== last.id;
      report({ saving: timeline === latest ? "saved" : "saving", id: last.id, ...(forked && { notice: FORKED }) });
    } catch {
      report({ saving: "failed", ...(!failing && { notice: FAILED }) });
      failing = true;
    }
  };
  return timelines
    .pipe(
      tap((timeline) => {
        latest = timeline;
        if (!failing) report({ saving: "saving" });
      }),
      concatMap(save),
    )
    .subscribe();
}
