import { oneJob } from "../one-job.ts";
import { onProgress } from "../worker-progress.ts";
import type { Cutter } from "./pyramid-worker.ts";
import type { Pyramid } from "./pyramid.ts";

/** Decodes a picture and cuts it up, off the page's thread. */
export function cutPyramid(picture: Blob, onCut?: (share: number) => void, signal?: AbortSignal): Promise<Pyramid> {
  const worker = new Worker(new URL("./pyramid-worker.ts", import.meta.url), { type: "module" });
  if (onCut) onProgress(worker, onCut);
  return oneJob<Cutter, Pyramid>(worker, (cut) => cut(picture), signal);
}
