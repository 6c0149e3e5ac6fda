import { BehaviorSubject } from "rxjs";
import type { EncounterStage } from "../../ai/encounters/stage.ts";
import { type TunedEncounter, tunedEncounter } from "../../ai/encounters/tuned-encounter.ts";
import { Tuner } from "../../ai/encounters/tuner.ts";
import type { Fighter, TrialPool } from "./trial-pool.ts";

/** The GM is promised five seconds, which must also cover drawing the result. */
export const TUNING_MS = 4500;

export type TuningState =
  | { readonly step: "idle" }
  | { readonly step: "tuning"; readonly fights: number; readonly elapsedMs: number }
  | { readonly step: "done"; readonly result: TunedEncounter }
  | { readonly step: "failed"; readonly reason: string };

const IDLE: TuningState = { step: "idle" };
const REDRAW_MS = 250;

/** Tunes one request in workers. It may start before the GM asks for the result, which is then the more exact. */
export class TuningRun {
  readonly state$ = new BehaviorSubject<TuningState>(IDLE);
  private readonly stage: EncounterStage;
  private readonly pool: TrialPool;
  private readonly busy = new Set<Fighter>();
  private tuner: Tuner | undefined;
  private isRunning = false;
  /** When the GM asked, for as long as the GM is waiting. */
  private askedAt: number | null = null;
  private timer: ReturnType<typeof setInterval> | undefined;
  private shown: TuningState = IDLE;

  constructor(stage: EncounterStage, pool: TrialPool) {
    this.stage = stage;
    this.pool = pool;
  }

  start(): void {
    this.isRunning = true;
    // The workers load while the first enemy is chosen.
    const fighters = this.pool.fighters();
    const tuner = (this.tuner ??= new Tuner(this.stage));
    for (const fighter of fighters.filter((each) => !this.busy.has(each)))
      this.keepFighting(tuner, fighter).catch((error: unknown) => this.end({ step: "failed", reason: String(error) }));
  }

  /** Gives a result once it is exact enough or the time is up. Asking again tunes further. */
  ask(): void {
    this.askedAt = performance.now();
    this.timer ??= setInterval(() => this.report(), REDRAW_MS);
    this.start();
    this.report();
  }

  /** Goes back to the last result, if there is one. */
  cancel(): void {
    this.end(this.shown);
  }

  private async keepFighting(tuner: Tuner, fight: Fighter): Promise<void> {
    this.busy.add(fight);
    try {
      while (this.isRunning && !tuner.isSettled()) {
        const { encounter } = tuner;
        tuner.add(encounter, await fight(encounter, tuner.nextTrial()));
      }
    } finally {
      this.busy.delete(fight);
    }
  }

  private report(): void {
    const { tuner, askedAt } = this;
    if (!tuner || askedAt === null) return;
    const elapsedMs = performance.now() - askedAt;
    // The timer may fire a moment early.
    const isTimeUp = elapsedMs > TUNING_MS - REDRAW_MS / 2;
    if (tuner.isSettled() || (isTimeUp && tuner.hasEstimate()))
      this.end((this.shown = { step: "done", result: tunedEncounter(tuner) }));
    else this.state$.next({ step: "tuning", fights: tuner.fights, elapsedMs });
  }

  private end(state: TuningState): void {
    clearInterval(this.timer);
    [this.timer, this.askedAt, this.isRunning] = [undefined, null, false];
    this.state$.next(state);
  }
}
