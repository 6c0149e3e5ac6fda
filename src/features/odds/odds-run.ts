import { wrap } from "comlink";
import { BehaviorSubject } from "rxjs";
import { type BattleOdds, OddsAccumulator } from "../../ai/simulation/odds.ts";
import { type RunResult, type Simulation, unitsAtStake } from "../../ai/simulation/simulate.ts";
import type { Battle } from "../../battle/battle.ts";
import { onWorkerFailure } from "../../browser/worker-failures.ts";
import { onProgress } from "../../browser/worker-progress.ts";
import { clamp } from "../../grid/rect.ts";
import { outcomeHeadline } from "../../rules/turns/victory.ts";
import type { SimulationWorker } from "./simulation-worker.ts";

const MAX_WORKERS = 4;
const REDRAW_MS = 150;

export interface OddsProgress {
  readonly odds: BattleOdds;
  /** How many runs were asked for. */
  readonly wanted: number;
  readonly running: boolean;
  /** The round that the first run has reached. */
  readonly round: number | null;
  /** Why the runs broke off, if they did. */
  readonly failure: string | null;
}

/** Why there are no odds to give. */
export function whyNoOdds(battle: Battle): string | null {
  const { outcome, goals } = battle;
  if (outcome)
    return `${outcomeHeadline(outcome)}: this battle is decided. Undo, or go back in the replay, to see what the odds were.`;
  const sides = new Set(unitsAtStake(battle).map(({ side }) => side));
  return sides.size < (goals.length > 0 ? 1 : 2) ? "There is nobody to fight. Put units on at least two sides." : null;
}

/** The odds of one position, worked out by simulating the battle many times in workers. */
export class OddsRun {
  readonly progress$: BehaviorSubject<OddsProgress>;
  private readonly simulation: Simulation;
  private readonly results: OddsAccumulator;
  private readonly workers = new Set<Worker>();
  /** Runs that finished ahead of their turn. They wait, so that N runs are always the same N. */
  private readonly outOfOrder = new Map<number, RunResult>();
  private nextRun = 0;
  private wanted = 0;
  private round: number | null = null;
  private failure: string | null = null;
  private redrawTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(simulation: Simulation) {
    this.simulation = simulation;
    this.results = new OddsAccumulator(simulation);
    this.progress$ = new BehaviorSubject(this.progress());
  }

  /** Simulates until there have been this many runs in all. */
  simulateUntil(runs: number): void {
    if (runs <= this.results.runs) return;
    [this.wanted, this.failure] = [runs, null];
    // One core is left to the page.
    const workerCount = clamp(navigator.hardwareConcurrency - 1, 1, Math.min(MAX_WORKERS, runs - this.results.runs));
    for (let started = this.workers.size; started < workerCount; started++)
      this.runWorker().catch((error: unknown) => this.stop(String(error)));
    this.publish();
  }

  stop(failure: string | null = null): void {
    for (const worker of this.workers) worker.terminate();
    this.workers.clear();
    this.outOfOrder.clear();
    [this.nextRun, this.failure] = [this.results.runs, failure];
    this.publish();
  }

  private async runWorker(): Promise<void> {
    const worker = new Worker(new URL("./simulation-worker.ts", import.meta.url), { type: "module" });
    this.workers.add(worker);
    onWorkerFailure(worker, () => this.stop("a worker stopped"));
    onProgress(worker, (round) => this.showRound(round));
    const simulator = wrap<SimulationWorker>(worker);
    await simulator.load(this.simulation);
    while (this.workers.has(worker) && this.nextRun < this.wanted) {
      const number = this.nextRun++;
      const run = await simulator.simulate(number);
      if (this.workers.has(worker)) this.addResult(number, run);
    }
  }

  /** Shows progress in a large battle, whose first run takes a while. */
  private showRound(round: number): void {
    this.round = round;
    this.publishSoon();
  }

  private addResult(number: number, finished: RunResult): void {
    const { outOfOrder, results } = this;
    outOfOrder.set(number, finished);
    for (let run = outOfOrder.get(results.runs); run; run = outOfOrder.get(results.runs)) {
      outOfOrder.delete(results.runs);
      results.add(run);
    }
    if (results.runs === this.wanted) this.stop();
    else if (number === 0) this.publish();
    else this.publishSoon();
  }

  private publishSoon(): void {
    this.redrawTimer ??= setTimeout(() => this.publish(), REDRAW_MS);
  }

  private publish(): void {
    clearTimeout(this.redrawTimer);
    this.redrawTimer = undefined;
    this.progress$.next(this.progress());
  }

  private progress(): OddsProgress {
    const { wanted, round, failure } = this;
    return { odds: this.results.odds(), wanted, round, failure, running: this.workers.size > 0 };
  }
}
