import { wrap } from "comlink";
import type { BuiltEncounter } from "../../ai/encounters/build-encounter.ts";
import type { Trial, TrialResult } from "../../ai/encounters/trial.ts";
import { onWorkerFailure } from "../../browser/worker-failures.ts";
import { clamp } from "../../grid/rect.ts";
import type { TrialWorker } from "./trial-worker.ts";

/** One core is left to the page, unless there are only two. */
const WORKERS = { fewest: 2, most: 6 };

export type Fighter = (encounter: BuiltEncounter, trial: Trial) => Promise<TrialResult>;

/** Workers that last from one tuning to the next, since they fight much faster once they have warmed up. */
export class TrialPool {
  private readonly workers = new Set<Worker>();
  private started: Fighter[] = [];

  /** One for each worker. They are started if need be. */
  fighters(): readonly Fighter[] {
    if (this.workers.size > 0) return this.started;
    const length = clamp(navigator.hardwareConcurrency - 1, WORKERS.fewest, WORKERS.most);
    return (this.started = Array.from({ length }, () => this.startWorker()));
  }

  close(): void {
    for (const worker of this.workers) worker.terminate();
    this.workers.clear();
  }

  private startWorker(): Fighter {
    const worker = new Worker(new URL("./trial-worker.ts", import.meta.url), { type: "module" });
    this.workers.add(worker);
    const remote = wrap<TrialWorker>(worker);
    const failure = new Promise<never>((_, reject) =>
      onWorkerFailure(worker, () => reject(new Error("A worker stopped"))),
    );
    failure.catch(() => this.close());
    let loaded: BuiltEncounter | undefined;
    return (encounter, trial) => {
      const news = encounter === loaded ? undefined : encounter;
      loaded = encounter;
      return Promise.race([remote.fight(trial, news), failure]);
    };
  }
}
