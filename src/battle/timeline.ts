import { applyAll, BattleDraft } from "./apply.ts";
import type { Battle } from "./battle.ts";
import type { BattleEvent } from "./events.ts";

/** One human decision with all its consequences. */
export type TimelineEntry = readonly BattleEvent[];

export interface Timeline {
  readonly start: Battle;
  readonly entries: readonly TimelineEntry[];
  /** How many entries have happened. The rest can be redone. */
  readonly cursor: number;
  /** The battle at the cursor. */
  readonly battle: Battle;
  /** In the order of their cursors, so that undo replays only a few events. */
  readonly checkpoints: readonly Checkpoint[];
}

interface Checkpoint {
  readonly cursor: number;
  readonly battle: Battle;
}

/** Checkpoints are spaced by events and not by entries, since one entry may hold a whole round of a fleet. */
const EVENTS_PER_CHECKPOINT = 256;

/**
 * An event that rewrites many units counts once for each, since replaying it also outdates all that is cached of them.
 */
function eventsIn(entry: TimelineEntry): number {
  let events = 0;
  for (const event of entry)
    events += event.was === "batch-changed" ? event.updates.length : event.was === "reordered" ? event.ids.length : 1;
  return events;
}

function checkpointBefore({ start, checkpoints }: Timeline, target: number): Checkpoint {
  return checkpoints.findLast(({ cursor }) => cursor <= target) ?? { cursor: 0, battle: start };
}

export function timelineFrom(
  start: Battle,
  entries: readonly TimelineEntry[] = [],
  cursor: number = entries.length,
): Timeline {
  const checkpoints: Checkpoint[] = [];
  const draft = new BattleDraft(start);
  let events = 0;
  entries.forEach((entry, index) => {
    for (const event of entry) draft.apply(event);
    events += eventsIn(entry);
    if (events < EVENTS_PER_CHECKPOINT) return;
    checkpoints.push({ cursor: index + 1, battle: draft.battle });
    events = 0;
  });
  return seek({ start, entries, cursor: entries.length, battle: draft.battle, checkpoints }, cursor);
}

/** Adds an entry at the cursor, in place of anything that could have been redone. */
export function record(
  timeline: Timeline,
  entry: TimelineEntry,
  battle: Battle = applyAll(timeline.battle, entry),
): Timeline {
  const cursor = timeline.cursor + 1;
  const entries = timeline.entries.toSpliced(timeline.cursor, Infinity, entry);
  const checkpoints = timeline.checkpoints.filter((each) => each.cursor < cursor);
  const since = entries.slice(checkpoints.at(-1)?.cursor);
  if (since.reduce((events, each) => events + eventsIn(each), 0) >= EVENTS_PER_CHECKPOINT)
    checkpoints.push({ cursor, battle });
  return { start: timeline.start, entries, cursor, battle, checkpoints };
}

export function seek(timeline: Timeline, target: number): Timeline {
  const cursor = Math.min(Math.max(target, 0), timeline.entries.length);
  if (cursor === timeline.cursor) return timeline;
  const from = checkpointBefore(timeline, cursor);
  return { ...timeline, cursor, battle: applyAll(from.battle, timeline.entries.slice(from.cursor, cursor).flat()) };
}

/** The cursor just after the present turn began. Before the first turn there is nothing to go back to. */
export function turnStart({ battle, entries, cursor }: Timeline): number {
  if (battle.phase !== "fighting") return cursor;
  for (let target = cursor; target > 0; target--)
    if (entries[target - 1]?.some((event) => event.was === "battle-changed" && "active" in event.changes))
      return target;
  return 0;
}
