import { availableParallelism } from "node:os";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { type RunResult, simulateRun, type Simulation } from "../../ai/simulation/simulate.ts";
import { BOOKS } from "../../rulebooks/registry.ts";

/** More would gain little, since each thread holds a copy of the battle and has to warm up. */
const MAX_THREADS = 8;

interface WorkerJob {
  readonly simulation: Simulation;
  readonly runs: number;
  /** The number of the next run that nobody has taken, in memory that all threads share. */
  readonly next: Int32Array;
}

function runWorker(): void {
  const { simulation, runs, next }: WorkerJob = workerData;
  for (let run = Atomics.add(next, 0, 1); run < runs; run = Atomics.add(next, 0, 1))
    parentPort?.postMessage(simulateRun(simulation, BOOKS, run));
}

/** Fights the runs on every core. Each thread runs the built file that holds this module. */
export async function simulateInThreads(
  simulation: Simulation,
  runs: number,
  onRun: (run: RunResult) => void,
): Promise<void> {
  const job: WorkerJob = { simulation, runs, next: new Int32Array(new SharedArrayBuffer(4)) };
  const thread = (): Promise<unknown> =>
    new Promise((resolve, reject) => {
      new Worker(new URL(import.meta.url), { workerData: job })
        .on("message", onRun)
        .on("error", reject)
        .on("exit", resolve);
    });
  await Promise.all(Array.from({ length: Math.min(availableParallelism(), MAX_THREADS, runs) }, thread));
}

if (!isMainThread) runWorker();
