import { BehaviorSubject, distinctUntilChanged, map, type Observable, Subject, takeUntil } from "rxjs";
import { type Actor, createActor, type SnapshotFrom } from "xstate";
import type { Entry, Timeline } from "../battle/timeline.ts";
import type { Books } from "../rules/rulebook.ts";
import { type TurnEvent, turnMachine } from "../turns/machine.ts";
import { type Desk, type Screen, screenMaker, type Stage } from "../view/screen.ts";

const CLEAR_DESK: Desk = { selected: null, placing: null, held: false, gun: null, casting: null, page: null };

type Snapshot = SnapshotFrom<typeof turnMachine>;

function stageOf({ value }: Snapshot): Stage {
  const state = typeof value === "string" ? value : value.round;
  // The machine passes straight through these two, so they are never seen.
  return state === "locating" || state === "findingTurn" ? "presenting" : state;
}

/** The open battle: its machine, what the GM has in hand, and the screens that follow from the two. */
export class Table {
  readonly screen$: BehaviorSubject<Screen>;
  private actor: Actor<typeof turnMachine>;
  private desk = CLEAR_DESK;
  private readonly screenOf = screenMaker();
  private readonly closed$ = new Subject<void>();
  private readonly books: Books;

  constructor(books: Books, timeline: Timeline, realDice: boolean) {
    this.books = books;
    this.actor = createActor(turnMachine, { input: { books, timeline, realDice } }).start();
    this.screen$ = new BehaviorSubject(this.compose());
  }

  get screen(): Screen {
    return this.screen$.value;
  }

  /** The entry that the board is to play, if there is one. */
  get fresh(): Entry | null {
    return this.actor.getSnapshot().context.fresh;
  }

  /** Puts another battle on the table, and gives its timelines for as long as it stays there. */
  lay(timeline: Timeline): Observable<Timeline> {
    this.closed$.next();
    this.actor.stop();
    this.actor = createActor(turnMachine, {
      input: { books: this.books, timeline, realDice: this.screen.realDice },
    }).start();
    this.take(CLEAR_DESK);
    return this.screen$.pipe(
      map((screen) => screen.timeline),
      distinctUntilChanged(),
      takeUntil(this.closed$),
    );
  }

  send(event: TurnEvent, desk: Partial<Desk> = {}): void {
    const { active } = this.screen.battle;
    this.actor.send(event);
    const passed = this.actor.getSnapshot().context.timeline.battle.active !== active;
    // A new turn brings up the new ship's sheet and its whole broadside.
    const page = this.desk.page === "Edit" ? null : this.desk.page;
    this.take(passed ? { selected: null, gun: null, casting: null, page, ...desk } : desk);
  }

  take(desk: Partial<Desk>): void {
    this.desk = { ...this.desk, ...desk };
    this.screen$.next(this.compose());
  }

  private compose(): Screen {
    const snapshot = this.actor.getSnapshot();
    const { context } = snapshot;
    return this.screenOf({ ...context, stage: stageOf(snapshot), question: context.pending?.needs ?? null }, this.desk);
  }
}
