import { apply } from "./apply.ts";
import type { Battle } from "./battle.ts";
import type { BattleEvent } from "./events.ts";

/** One human decision with all its consequences. */
export type Entry = readonly BattleEvent[];

export interface Timeline {
  readonly start: Battle;
  readonly entries: readonly Entry[];
  /** How many entries have happened. The rest can be redone. */
  readonly cursor: number;
  /** The battle at the cursor. */
  readonly battle: Battle;
  /** The battle after every `STRIDE` entries, so that undo replays only a few. */
  readonly checkpoints: readonly Battle[];
}

const STRIDE = 32;

function after(battle: Battle, entry: Entry): Battle {
  return entry.reduce(apply, battle);
}

export function timelineFrom(start: Battle, entries: readonly Entry[] = [], cursor: number = entries.length): Timeline {
  const checkpoints = [start];
  let battle = start;
  entries.forEach((entry, index) => {
    battle = after(battle, entry);
    if ((index + 1) % STRIDE === 0) checkpoints.push(battle);
  });
  return seek({ start, entries, cursor: entries.length, battle, checkpoints }, cursor);
}

/** Adds an entry at the cursor, in place of anything that could have been redone. */
export function record(timeline: Timeline, entry: Entry, battle: Battle = after(timeline.battle, entry)): Timeline {
  const cursor = timeline.cursor + 1;
  const checkpoints = timeline.checkpoints.slice(0, Math.floor(timeline.cursor / STRIDE) + 1);
  if (cursor % STRIDE === 0) checkpoints.push(battle);
  const entries = timeline.entries.toSpliced(timeline.cursor, Infinity, entry);
  return { start: timeline.start, entries, cursor, battle, checkpoints };
}

export function seek(timeline: Timeline, place: number): Timeline {
  const cursor = Math.min(Math.max(place, 0), timeline.entries.length);
  if (cursor === timeline.cursor) return timeline;
  const checkpoint = Math.floor(cursor / STRIDE);
  const battle = timeline.entries
    .slice(checkpoint * STRIDE, cursor)
    .reduce(after, timeline.checkpoints[checkpoint] ?? timeline.start);
  return { ...timeline, cursor, battle };
}

/** The cursor just after the present turn began. Before the first turn there is nothing to go back to. */
export function turnStart({ battle, entries, cursor }: Timeline): number {
  if (battle.phase !== "fighting") return cursor;
  for (let place = cursor; place > 0; place--)
    if (entries[place - 1]?.some((event) => event.was === "ruled" && "active" in event.changes)) return place;
  return 0;
}
