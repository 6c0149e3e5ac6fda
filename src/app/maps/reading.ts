import { oneJob } from "../../board/one-job.ts";
import { cutPyramid } from "../../board/sea/cutting.ts";
import type { Pyramid } from "../../board/sea/pyramid.ts";
import { FileFault } from "../../files/json-text.ts";
import { checkMapSize } from "../../files/maps/picture-header.ts";
import type { MapFile, Reader } from "./worker.ts";

export interface Progress {
  readonly doing: string;
  /** From 0 to 1. */
  readonly share: number;
}

export const DAMAGED = "The picture is damaged, or too large for this browser.";

/** About how much of the wait is over when each step begins. */
const BEGINS = { reading: 0.05, unpacking: 0.3, cutting: 0.6 };

export async function readMap(file: File, report: (progress: Progress) => void, signal: AbortSignal): Promise<MapFile> {
  checkMapSize(file.size);
  report({ doing: "Reading the file", share: BEGINS.reading });
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const map = await oneJob<Reader, MapFile | string>(worker, (read) => read(file), signal);
  if (typeof map === "string") throw new FileFault(map);
  return map;
}

export function unpack(picture: Blob, report: (progress: Progress) => void, signal: AbortSignal): Promise<Pyramid> {
  report({ doing: "Unpacking the picture", share: BEGINS.unpacking });
  const onCut = (share: number): void =>
    report({ doing: "Cutting it into tiles", share: BEGINS.cutting + share * (1 - BEGINS.cutting) });
  return cutPyramid(picture, onCut, signal).catch(() => Promise.reject(new FileFault(DAMAGED)));
}
