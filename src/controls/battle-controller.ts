import { BehaviorSubject, distinctUntilChanged, map, type Observable, Subject, takeUntil } from "rxjs";
import { type Actor, createActor, type SnapshotFrom } from "xstate";
import type { Timeline, TimelineEntry } from "../battle/timeline.ts";
import { type AiTaskRunner, type BattleMachineEvent, computerHasTurn } from "../machines/battle-context.ts";
import { battleMachine } from "../machines/battle-machine.ts";
import type { Books } from "../rules/rulebook.ts";
import {
  createScreenBuilder,
  INITIAL_UI_STATE,
  type Screen,
  type ScreenInput,
  type Stage,
  type UiState,
} from "../view/screen.ts";

const runErrand: AiTaskRunner = async (...aiTask) => (await import("./ai-runner.ts")).runInSlices(...aiTask);

type Snapshot = SnapshotFrom<typeof battleMachine>;

function stageOf({ value }: Snapshot): Stage {
  if (typeof value === "object" && "reviewing" in value) return value.reviewing === "still" ? "reviewing" : "replaying";
  const state = typeof value === "string" ? value : value.round;
  // The machine passes straight through these two, so they are never seen.
  return state === "locating" || state === "findingTurn" ? "presenting" : state;
}

/** Stands between the machine and a screen that the players can see. */
export interface ViewFilter {
  screenInput(moment: ScreenInput): ScreenInput;
  /** What the board may play of an entry. */
  entryToAnimate(entry: TimelineEntry | null): TimelineEntry | null;
  event(event: BattleMachineEvent): BattleMachineEvent;
}

/** The open battle: its machine, what the GM has in hand, and the screens that follow from the two. */
export class BattleController {
  readonly screen$: BehaviorSubject<Screen>;
  /** Each timeline, ahead of the screen that follows from it, so that other screens need not wait for this one. */
  readonly timeline$ = new Subject<Timeline>();
  private actor: Actor<typeof battleMachine>;
  /** Set while an event is being sent, after which the screen is composed just once. */
  private sending = false;
  private desk = INITIAL_UI_STATE;
  private viewFilter: ViewFilter | null = null;
  private readonly screenOf = createScreenBuilder();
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
  get entryToAnimate(): TimelineEntry | null {
    const { entryToAnimate: fresh } = this.actor.getSnapshot().context;
    return this.viewFilter ? this.viewFilter.entryToAnimate(fresh) : fresh;
  }

  setViewFilter(viewFilter: ViewFilter | null): void {
    this.viewFilter = viewFilter;
    this.send({ type: "back-out" }, INITIAL_UI_STATE);
  }

  /** Puts another battle on the table, and gives its timelines for as long as it stays there. */
  open(timeline: Timeline): Observable<Timeline> {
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
    this.take(INITIAL_UI_STATE);
  }

  send(event: BattleMachineEvent, uiState: Partial<UiState> = {}): void {
    this.sending = true;
    this.actor.send(this.viewFilter?.event(event) ?? event);
    this.sending = false;
    this.follow(uiState);
  }

  take(uiState: Partial<UiState>): void {
    this.desk = { ...this.desk, ...uiState };
    const { timeline } = this.actor.getSnapshot().context;
    if (timeline !== this.screen.timeline) this.timeline$.next(timeline);
    this.screen$.next(this.compose());
  }

  private start(timeline: Timeline, realDice: boolean): Actor<typeof battleMachine> {
    const actor = createActor(battleMachine, {
      input: { books: this.books, timeline, realDice, runAiTask: runErrand },
    }).start();
    // The computer's turns and a replay go on by themselves. The screen waits until the machine can answer it.
    actor.subscribe(() => this.sending || queueMicrotask(() => this.follow({})));
    return actor;
  }

  private follow(uiState: Partial<UiState>): void {
    const { context } = this.actor.getSnapshot();
    const [was, now] = [this.screen.timeline.battle, context.timeline.battle];
    const page = this.desk.page === "Edit" ? null : this.desk.page;
    // A new turn brings up the new ship's sheet and its whole broadside, unless the GM is only watching.
    const newTurn = now.active !== was.active && !computerHasTurn(context) && !this.screen.watching;
    this.take({
      ...(now !== was && { advice: null, previewedUnits: [] }),
      ...(now.active !== was.active && { gun: null }),
      ...(newTurn && { selected: null, casting: null, page }),
      ...uiState,
    });
  }

  private compose(): Screen {
    const snapshot = this.actor.getSnapshot();
    const { context } = snapshot;
    const [stage, question] = [stageOf(snapshot), context.pending?.needs ?? null];
    const watching = stage === "computing" || computerHasTurn(context);
    const moment = { ...context, stage, question, watching };
    return this.screenOf(this.viewFilter?.screenInput(moment) ?? moment, this.desk);
  }
}
