// Progress travels on the worker's own port, as its result does, and so always arrives first.
// A callback sent through comlink's `proxy` has a port of its own, whose messages can arrive after the result.

/** In a worker, tells the page how far the job has got. */
export function reportProgress(progress: number): void {
  postMessage({ progress });
}

export function onProgress(worker: Worker, listener: (progress: number) => void): void {
  worker.addEventListener("message", ({ data: { progress } }: MessageEvent<{ progress?: number }>) => {
    if (progress !== undefined) listener(progress);
  });
}
