import { type Remote, wrap } from "comlink";
import { onWorkerFailure } from "./worker-failures.ts";

/** Gives a worker one job, and then ends it to free its memory. Aborting ends it at once. */
export function runInWorker<Job, Result>(
  worker: Worker,
  run: (job: Remote<Job>) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  return new Promise<Result>((resolve, reject) => {
    signal?.throwIfAborted();
    signal?.addEventListener("abort", () => reject(signal.reason));
    onWorkerFailure(worker, (cause) => reject(new Error("The worker stopped", { cause })));
    run(wrap<Job>(worker)).then(resolve, reject);
  }).finally(() => worker.terminate());
}
