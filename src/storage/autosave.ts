import { concatMap, map, type Observable, type Subscription, tap } from "rxjs";
import type { Timeline } from "../battle/timeline.ts";
import { countSharedEntries } from "../formats/journal/battle-journal.ts";
import { type LastSave, saveBattle } from "./battle-store.ts";
import { describeStorageError } from "./indexed-db.ts";
import { JOURNALS } from "./journals.ts";

export const FORKED_NOTICE =
  "This battle was also changed in another tab or browser. Both are kept: you will find them under Battles.";

/**
 * Where a battle comes from. A draft, such as a ready battle, can be opened again, so it is listed only once it is
 * changed.
 */
export type BattleOrigin = LastSave | "draft" | "new";

export interface SaveReport {
  readonly saving: "saved" | "saving" | "failed";
  readonly lastSave?: LastSave;
  readonly notice?: string;
  /** An earlier notice, which no longer holds. */
  readonly outdatedNotice?: string;
}

/**
 * Saves each timeline in turn. One that is still waiting gives way to a later one that holds all its entries, so a held
 * key cannot leave the saves behind. After a failure, the next save writes all that was missed.
 */
export function autosave(
  timelines: Observable<Timeline>,
  source: BattleOrigin,
  report: (report: SaveReport) => void,
): Subscription {
  let last = typeof source === "string" ? null : source;
  let opened: Timeline | undefined;
  const waiting: Timeline[] = [];
  let failure: string | undefined;
  const save = async (timeline: Timeline): Promise<void> => {
    try {
      const before = last;
      if (timeline !== last?.timeline)
        last = await saveBattle(timeline, last, source === "draft" && timeline === opened);
      const outdated = failure;
      failure = undefined;
      const forked = before && before.id !== last.id && (await JOURNALS.battles.head(before.id));
      report({
        saving: waiting.length === 0 ? "saved" : "saving",
        lastSave: last,
        outdatedNotice: outdated,
        ...(forked && { notice: FORKED_NOTICE }),
      });
    } catch (error) {
      const notice = `The browser would not save the battle. ${describeStorageError(error)} The last good save is kept. Export the battle to be safe.`;
      report({ saving: "failed", ...(notice !== failure && { notice }) });
      failure = notice;
    }
  };
  const enqueue = (timeline: Timeline): void => {
    opened ??= timeline;
    const before = waiting.at(-1);
    if (before && countSharedEntries(before, timeline) === before.entries.length) waiting.pop();
    waiting.push(timeline);
    if (!failure) report({ saving: "saving" });
  };
  const saveWaiting = async (): Promise<void> => {
    for (let next = waiting.shift(); next; next = waiting.shift()) await save(next);
  };
  // The timeline is dropped after `tap`, or `concatMap` would hold on to those that were replaced while they waited.
  return timelines
    .pipe(
      tap(enqueue),
      map(() => undefined),
      concatMap(saveWaiting),
    )
    .subscribe();
}
