import { Subject } from "rxjs";

/** Emits when a worker's script cannot be loaded or run. */
export const workerFailed$ = new Subject<void>();

export function onWorkerFailure(worker: Worker, listener: () => void): void {
  worker.addEventListener("error", () => {
    workerFailed$.next();
    listener();
  });
}
