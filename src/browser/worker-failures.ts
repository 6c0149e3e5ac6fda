import { Subject } from "rxjs";

/** Emits when a worker's script cannot be loaded or run. */
export const workerFailed$ = new Subject<void>();

export function onWorkerFailure(worker: Worker, listener: (event: ErrorEvent) => void): void {
  worker.addEventListener("error", (event) => {
    workerFailed$.next();
    listener(event);
  });
}
