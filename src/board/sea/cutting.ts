import { proxy, wrap } from "comlink";
import type { Cutter } from "./pyramid-worker.ts";

/** Decodes a picture and cuts it up in a worker, which is then ended to give its memory back. */
export const cutPyramid: Cutter = (picture, onProgress) => {
  const worker = new Worker(new URL("./pyramid-worker.ts", import.meta.url), { type: "module" });
  return new Promise<Awaited<ReturnType<Cutter>>>((resolve, reject) => {
    worker.addEventListener("error", () => reject(new Error("The worker did not start")));
    wrap<Cutter>(worker)(picture, onProgress && proxy(onProgress)).then(resolve, reject);
  }).finally(() => worker.terminate());
};
