import { runInWorker } from "../../../browser/worker-job.ts";
import { onProgress } from "../../../browser/worker-progress.ts";
import type { ImagePyramid } from "./image-pyramid.ts";
import type { PyramidBuilder } from "./pyramid-worker.ts";

/** Decodes a picture and cuts it up, off the page's thread. */
export function buildPyramid(
  picture: Blob,
  onBuilt?: (share: number) => void,
  signal?: AbortSignal,
): Promise<ImagePyramid> {
  const worker = new Worker(new URL("./pyramid-worker.ts", import.meta.url), { type: "module" });
  if (onBuilt) onProgress(worker, onBuilt);
  return runInWorker<PyramidBuilder, ImagePyramid>(worker, (build) => build(picture), signal);
}
