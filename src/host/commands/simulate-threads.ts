import { availableParallelism } from "node:os";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { type RunResult, simulateRun, type Simulation } from "../../ai/simulation/simulate.ts";
import { BOOKS } from "../../rulebooks/registry.ts";

/** Each thread holds a copy of the battle, and has to warm up. */
const MOST_THREADS = 8;

interface Share {
  readonly simulation: Simulation;
  readonly runs: number;
  /** The number of the next run that nobody has taken, in memory that all threads share. */
  readonly next: Int32Array;
}

/** The whole life of a worker thread. */
function fightShare(): void {
  const { simulation, runs, next }: Share = workerData;
  for (let run = Atomics.add(next, 0, 1); run < runs; run = Atomics.add(next, 0, 1))
    parentPort?.postMessage(simulateRun(simulation, BOOKS, run));
}

/** Fights the runs on every core. Each thread runs the built file that holds this module. */
export async function simulateInThreads(
  simulation: Simulation,
  runs: number,
  onRun: (run: RunResult) => void,
): Promise<void> {
  const share: Share = { simulation, runs, next: new Int32Array(new SharedArrayBuffer(4)) };
  const thread = (): Promise<unknown> =>
    new Promise((resolve, reject) => {
      new Worker(new URL(import.meta.url), { workerData: share })
        .on("message", onRun)
        .on("error", reject)
        .on("exit", resolve);
    });
  await Promise.all(Array.from({ length: Math.min(availableParallelism(), MOST_THREADS, runs) }, thread));
}

if (!isMainThread) fightShare();
