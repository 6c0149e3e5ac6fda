import { BehaviorSubject, distinctUntilChanged, map, type Observable, Subject, takeUntil } from "rxjs";
import { type Actor, createActor, type SnapshotFrom } from "xstate";
import type { Entry, Timeline } from "../battle/timeline.ts";
import type { Books } from "../rules/rulebook.ts";
import { computerHasTurn, type ErrandRunner, type TurnEvent } from "../turns/context.ts";
import { turnMachine } from "../turns/machine.ts";
import { CLEAR_DESK, type Desk, type Moment, type Screen, screenMaker, type Stage } from "../view/screen.ts";

const runErrand: ErrandRunner = async (...errand) => (await import("./computer.ts")).runInSlices(...errand);

type Snapshot = SnapshotFrom<typeof turnMachine>;

function stageOf({ value }: Snapshot): Stage {
  if (typeof value === "object" && "reviewing" in value) return value.reviewing === "still" ? "reviewing" : "replaying";
  const state = typeof value === "string" ? value : value.round;
  // The machine passes straight through these two, so they are never seen.
  return state === "locating" || state === "findingTurn" ? "presenting" : state;
}

/** Stands between the machine and a screen that the players can see. */
export interface Vantage {
  moment(moment: Moment): Moment;
  /** What the board may play of an entry. */
  fresh(entry: Entry | null): Entry | null;
  event(event: TurnEvent): TurnEvent;
}

/** The open battle: its machine, what the GM has in hand, and the screens that follow from the two. */
export class Table {
  readonly screen$: BehaviorSubject<Screen>;
  /** Each timeline, ahead of the screen that follows from it, so that other screens need not wait for this one. */
  readonly timeline$ = new Subject<Timeline>();
  private actor: Actor<typeof turnMachine>;
  /** Set while an event is being sent, after which the screen is composed just once. */
  private sending = false;
  private desk = CLEAR_DESK;
  private vantage: Vantage | null = null;
  private readonly screenOf = screenMaker();
  private readonly closed$ = new Subject<void>();
  private readonly books: Books;

  constructor(books: Books, timeline: Timeline, realDice: boolean) {
    this.books = books;
    this.actor = this.start(timeline, realDice);
    this.screen$ = new BehaviorSubject(this.compose());
  }

  get screen(): Screen {
    return this.screen$.value;
  }

  /** The entry that the board is to play, if there is one. */
  get fresh(): Entry | null {
    const { fresh } = this.actor.getSnapshot().context;
    return this.vantage ? this.vantage.fresh(fresh) : fresh;
  }

  lookFrom(vantage: Vantage | null): void {
    this.vantage = vantage;
    this.send({ type: "back-out" }, CLEAR_DESK);
  }

  /** Puts another battle on the table, and gives its timelines for as long as it stays there. */
  lay(timeline: Timeline): Observable<Timeline> {
    this.closed$.next();
    this.restart(timeline);
    return this.screen$.pipe(
      map((screen) => screen.timeline),
      distinctUntilChanged(),
      takeUntil(this.closed$),
    );
  }

  /** Starts the machine afresh, with nothing in hand. A machine that has thrown takes no more events. */
  restart(timeline: Timeline): void {
    this.actor.stop();
    this.actor = this.start(timeline, this.screen.realDice);
    this.take(CLEAR_DESK);
  }

  send(event: TurnEvent, desk: Partial<Desk> = {}): void {
    this.sending = true;
    this.actor.send(this.vantage?.event(event) ?? event);
    this.sending = false;
    this.follow(desk);
  }

  take(desk: Partial<Desk>): void {
    this.desk = { ...this.desk, ...desk };
    const { timeline } = this.actor.getSnapshot().context;
    if (timeline !== this.screen.timeline) this.timeline$.next(timeline);
    this.screen$.next(this.compose());
  }

  private start(timeline: Timeline, realDice: boolean): Actor<typeof turnMachine> {
    const actor = createActor(turnMachine, { input: { books: this.books, timeline, realDice, runErrand } }).start();
    // The computer's turns and a replay go on by themselves. The screen waits until the machine can answer it.
    actor.subscribe(() => this.sending || queueMicrotask(() => this.follow({})));
    return actor;
  }

  private follow(desk: Partial<Desk>): void {
    const { context } = this.actor.getSnapshot();
    const [was, now] = [this.screen.timeline.battle, context.timeline.battle];
    const page = this.desk.page === "Edit" ? null : this.desk.page;
    // A new turn brings up the new ship's sheet and its whole broadside, unless the GM is only watching.
    const newTurn = now.active !== was.active && !computerHasTurn(context) && !this.screen.watching;
    this.take({
      ...(now !== was && { advice: null, foreseen: [] }),
      ...(now.active !== was.active && { gun: null }),
      ...(newTurn && { selected: null, casting: null, page }),
      ...desk,
    });
  }

  private compose(): Screen {
    const snapshot = this.actor.getSnapshot();
    const { context } = snapshot;
    const [stage, question] = [stageOf(snapshot), context.pending?.needs ?? null];
    const watching = stage === "computing" || computerHasTurn(context);
    const moment = { ...context, stage, question, watching };
    return this.screenOf(this.vantage?.moment(moment) ?? moment, this.desk);
  }
}
