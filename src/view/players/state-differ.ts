import { applyAll } from "../../battle/apply.ts";
import type { Battle } from "../../battle/battle.ts";
import type { BattleChanges } from "../../battle/events.ts";
import { playerSightOf } from "../../battle/player-sight.ts";
import { seek, type Timeline, type TimelineEntry } from "../../battle/timeline.ts";
import type { Books } from "../../rules/rulebook.ts";
import { diffBattles, unlessEmpty } from "./diff-battles.ts";
import { publicBattle } from "./projection.ts";
import { publicEntry, type SightedScene } from "./public-events.ts";
import { MAX_LOG_LINES, type PublicBattle, type PublicLogLine, type StateDelta } from "./public-state.ts";

/** How far back the log is rebuilt when a battle is opened. */
const RECALLED = { entries: 60, events: 3000 };

/**
 * An entry cut where the turn passes: what was done, the new round if there is one, and the start of the next turn.
 * Told apart, these read the same whether or not unseen units had turns in between.
 */
function partsOf(entry: TimelineEntry): TimelineEntry[] {
  const last = (key: keyof BattleChanges, before: number): number =>
    entry.findLastIndex((event, place) => place < before && event.was === "ruled" && key in event.changes);
  const turn = last("active", Infinity);
  if (turn < 0) return [entry];
  const round = last("round", turn);
  const cut = round > last("active", turn) ? round : turn;
  return [entry.slice(0, cut), ...(cut < turn ? [entry.slice(cut, turn)] : []), entry.slice(turn)];
}

function recallFrom({ entries, cursor }: Timeline): number {
  let [from, events] = [cursor, 0];
  while (from > 0 && cursor - from < RECALLED.entries && events < RECALLED.events)
    events += entries[--from]?.length ?? 0;
  return from;
}

/** Follows the GM's timeline, and tells the players what they may know of each change. */
export class StateDiffer {
  private readonly books: Books;
  private timeline: Timeline;
  private outlook: SightedScene;
  private shown: PublicBattle;
  /** Each line with the cursor at which it had happened. */
  private log: { readonly cursor: number; readonly line: PublicLogLine }[] = [];

  constructor(books: Books, timeline: Timeline) {
    this.books = books;
    this.timeline = seek(timeline, recallFrom(timeline));
    this.outlook = this.outlookOn(this.timeline.battle);
    this.shown = publicBattle(this.outlook, this.outlook);
    this.deltasTo(timeline);
  }

  /** All that there is to know, for a screen that knows nothing. */
  snapshot(): StateDelta {
    return { afresh: true, ...diffBattles(null, this.shown), lines: this.lines() };
  }

  /** Whether the timeline is a later or an earlier moment of the battle that it follows. */
  isSameBattle({ start }: Timeline): boolean {
    return start === this.timeline.start;
  }

  /** There is no dispatch for a change that the players cannot see. */
  deltasTo(timeline: Timeline): StateDelta[] {
    const { cursor, entries } = this.timeline;
    this.timeline = timeline;
    const onward = timeline.cursor >= cursor && timeline.entries[cursor - 1] === entries[cursor - 1];
    const dispatches = onward
      ? timeline.entries.slice(cursor, timeline.cursor).flatMap((entry, index) => this.tell(entry, cursor + index + 1))
      : [this.retract()];
    return dispatches.filter((dispatch) => Object.values(dispatch).some(Boolean));
  }

  private tell(entry: TimelineEntry, cursor: number): StateDelta[] {
    return partsOf(entry).map((part, place, parts) => {
      const before = this.outlook;
      const isLast = place === parts.length - 1;
      const battle = isLast && cursor === this.timeline.cursor ? this.timeline.battle : applyAll(before.battle, part);
      const changes = this.turnTo(battle, !isLast);
      const { events, lines } = publicEntry(part, before, this.outlook);
      this.log.push(...lines.map((line) => ({ cursor, line })));
      return { ...changes, events: unlessEmpty(events), lines: unlessEmpty(lines) };
    });
  }

  private retract(): StateDelta {
    const { length } = this.log;
    this.log = this.log.filter(({ cursor }) => cursor <= this.timeline.cursor);
    const changes = this.turnTo(this.timeline.battle, false);
    return this.log.length < length ? { ...changes, lines: this.lines(), rewritten: true } : changes;
  }

  private turnTo(battle: Battle, betweenTurns: boolean): StateDelta {
    const was = this.shown;
    this.outlook = this.outlookOn(battle);
    const scene = betweenTurns ? { books: this.books, battle: { ...battle, active: null } } : this.outlook;
    this.shown = publicBattle(scene, this.outlook);
    return diffBattles(was, this.shown);
  }

  private outlookOn(battle: Battle): SightedScene {
    return { battle, books: this.books, ...playerSightOf(battle) };
  }

  private lines(): PublicLogLine[] {
    return this.log.slice(-MAX_LOG_LINES).map(({ line }) => line);
  }
}
