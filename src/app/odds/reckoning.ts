import { wrap } from "comlink";
import { BehaviorSubject } from "rxjs";
import { onFailure } from "../../board/worker-failures.ts";
import { onProgress } from "../../board/worker-progress.ts";
import type { Run, Simulation } from "../../captains/simulation.ts";
import { Tally } from "../../captains/tally.ts";
import { clamp } from "../../grid/rect.ts";
import type { Progress } from "../../panels/odds/odds-dialog.tsx";
import type { Fighter } from "./worker.ts";

const MOST_WORKERS = 4;
const REDRAW_MS = 150;

/** The odds of one position, as workers fight it out. */
export class Reckoning {
  readonly progress$: BehaviorSubject<Progress>;
  private readonly simulation: Simulation;
  private readonly tally: Tally;
  private readonly workers = new Set<Worker>();
  /** Runs that finished ahead of their turn. They wait, so that N runs are always the same N. */
  private readonly early = new Map<number, Run>();
  private next = 0;
  private wanted = 0;
  private round: number | null = null;
  private failed = false;
  private redraw: ReturnType<typeof setTimeout> | undefined;

  constructor(simulation: Simulation) {
    this.simulation = simulation;
    this.tally = new Tally(simulation);
    this.progress$ = new BehaviorSubject(this.progress());
  }

  /** Fights on until there have been so many runs in all. */
  fightUntil(runs: number): void {
    if (runs <= this.tally.runs) return;
    [this.wanted, this.failed] = [runs, false];
    // One core is left to the page.
    const hands = clamp(navigator.hardwareConcurrency - 1, 1, Math.min(MOST_WORKERS, runs - this.tally.runs));
    for (let hired = this.workers.size; hired < hands; hired++) this.work().catch(() => this.stop(true));
    this.publish();
  }

  stop(failed: boolean = false): void {
    for (const worker of this.workers) worker.terminate();
    this.workers.clear();
    this.early.clear();
    [this.next, this.failed] = [this.tally.runs, failed];
    this.publish();
  }

  private async work(): Promise<void> {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    this.workers.add(worker);
    onFailure(worker, () => this.stop(true));
    onProgress(worker, (round) => this.reach(round));
    const fighter = wrap<Fighter>(worker);
    await fighter.load(this.simulation);
    while (this.workers.has(worker) && this.next < this.wanted) {
      const number = this.next++;
      const run = await fighter.fight(number);
      if (this.workers.has(worker)) this.take(number, run);
    }
  }

  /** A large battle shows signs of life before its first run is over. */
  private reach(round: number): void {
    this.round = round;
    this.publishSoon();
  }

  private take(number: number, finished: Run): void {
    const { early, tally } = this;
    early.set(number, finished);
    for (let run = early.get(tally.runs); run; run = early.get(tally.runs)) {
      early.delete(tally.runs);
      tally.add(run);
    }
    if (tally.runs === this.wanted) this.stop();
    else if (number === 0) this.publish();
    else this.publishSoon();
  }

  private publishSoon(): void {
    this.redraw ??= setTimeout(() => this.publish(), REDRAW_MS);
  }

  private publish(): void {
    clearTimeout(this.redraw);
    this.redraw = undefined;
    this.progress$.next(this.progress());
  }

  private progress(): Progress {
    const { wanted, round, failed } = this;
    return { odds: this.tally.odds(), wanted, round, failed, running: this.workers.size > 0 };
  }
}
