import { wrap } from "comlink";
import { BehaviorSubject } from "rxjs";
import { OddsAccumulator } from "../../ai/simulation/odds.ts";
import type { RunResult, Simulation } from "../../ai/simulation/simulate.ts";
import { onWorkerFailure } from "../../browser/worker-failures.ts";
import { onProgress } from "../../browser/worker-progress.ts";
import { clamp } from "../../grid/rect.ts";
import type { OddsProgress } from "./odds-dialog.tsx";
import type { SimulationWorker } from "./simulation-worker.ts";

const MAX_WORKERS = 4;
const REDRAW_MS = 150;

/** The odds of one position, as workers fight it out. */
export class OddsRun {
  readonly progress$: BehaviorSubject<OddsProgress>;
  private readonly simulation: Simulation;
  private readonly tally: OddsAccumulator;
  private readonly workers = new Set<Worker>();
  /** Runs that finished ahead of their turn. They wait, so that N runs are always the same N. */
  private readonly early = new Map<number, RunResult>();
  private next = 0;
  private wanted = 0;
  private round: number | null = null;
  private failed = false;
  private redraw: ReturnType<typeof setTimeout> | undefined;

  constructor(simulation: Simulation) {
    this.simulation = simulation;
    this.tally = new OddsAccumulator(simulation);
    this.progress$ = new BehaviorSubject(this.progress());
  }

  /** Fights on until there have been so many runs in all. */
  simulateUntil(runs: number): void {
    if (runs <= this.tally.runs) return;
    [this.wanted, this.failed] = [runs, false];
    // One core is left to the page.
    const hands = clamp(navigator.hardwareConcurrency - 1, 1, Math.min(MAX_WORKERS, runs - this.tally.runs));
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
    const worker = new Worker(new URL("./simulation-worker.ts", import.meta.url), { type: "module" });
    this.workers.add(worker);
    onWorkerFailure(worker, () => this.stop(true));
    onProgress(worker, (round) => this.reach(round));
    const simulator = wrap<SimulationWorker>(worker);
    await simulator.load(this.simulation);
    while (this.workers.has(worker) && this.next < this.wanted) {
      const number = this.next++;
      const run = await simulator.simulate(number);
      if (this.workers.has(worker)) this.take(number, run);
    }
  }

  /** A large battle shows signs of life before its first run is over. */
  private reach(round: number): void {
    this.round = round;
    this.publishSoon();
  }

  private take(number: number, finished: RunResult): void {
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

  private progress(): OddsProgress {
    const { wanted, round, failed } = this;
    return { odds: this.tally.odds(), wanted, round, failed, running: this.workers.size > 0 };
  }
}
