import type { BattleEvent } from "../../battle/events.ts";
import type { TimelineEntry } from "../../battle/timeline.ts";

/** In milliseconds, whatever the size of the fleet. */
const SIMULTANEOUS_MS = { least: 1500, most: 2000 };

/** When a unit's next event may start, and when its last shot lands. */
export interface Lane {
  clock: number;
  landing: number;
}

function passesTurn(event: BattleEvent): boolean {
  return event.was === "battle-changed" && "active" in event.changes;
}

/** The unit that an event shows acting of its own accord. */
export function actorOf(event: BattleEvent): string | undefined {
  return event.was === "fired" || (event.was === "moved" && event.legs[0]?.motion !== "pushed") ? event.id : undefined;
}

/** Whether there is something to see in more than one turn of an entry. */
export function holdsManyTurns(entry: TimelineEntry): boolean {
  const first = entry.findIndex(actorOf);
  return first >= 0 && entry.slice(first, entry.findLastIndex(actorOf)).some(passesTurn);
}

/** When the events of an entry are played: one after another, or with many turns, each unit's beside the others'. */
export class AnimationSchedule {
  readonly simultaneous: boolean;
  /** The lane of the unit whose turn is being laid out. */
  lane: Lane = { clock: 0, landing: 0 };
  private readonly lanes = new Map<string, Lane>();
  private readonly damageTimes = new Map<string, number>();

  constructor(entry: TimelineEntry) {
    this.simultaneous = holdsManyTurns(entry);
  }

  /** Called with every event, in order. */
  enterEvent(event: BattleEvent): void {
    if (!this.simultaneous) return;
    const actor = event.was === "battle-changed" ? event.changes.active : actorOf(event);
    if (actor) this.lane = this.laneOf(actor);
  }

  /** Books a move, and says when it starts. A hull that is pushed aside gets out of the way while the mover carries on. */
  bookMove(id: string, length: number, pushed: boolean): number {
    const { lane } = this;
    const own = this.simultaneous ? this.laneOf(id) : lane;
    const start = Math.max(lane.clock, own.clock);
    if (!pushed || own !== lane) own.clock = start + length;
    lane.landing = lane.clock;
    return start;
  }

  /** When the damage that was last scheduled shows on a unit. It is never before earlier damage. */
  damageTime(id: string): number {
    this.damageTimes.set(id, Math.max(this.lane.landing, this.damageTimes.get(id) ?? 0));
    return this.damageTimes.get(id) ?? 0;
  }

  /** When everything that a unit does and suffers has been shown. */
  finishTime(id: string): number {
    return this.simultaneous ? Math.max(this.damageTimes.get(id) ?? 0, this.laneOf(id).clock) : this.lane.landing;
  }

  /** How fast to play, given when the last tween would end. */
  playbackSpeed(end: number): number {
    return this.simultaneous && end > 0
      ? end / Math.min(Math.max(end, SIMULTANEOUS_MS.least), SIMULTANEOUS_MS.most)
      : 1;
  }

  private laneOf(id: string): Lane {
    const lane = this.lanes.get(id) ?? { clock: 0, landing: 0 };
    this.lanes.set(id, lane);
    return lane;
  }
}
