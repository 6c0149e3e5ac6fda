import { buildPyramid } from "../../board/terrain/backdrop/build-pyramid.ts";
import type { ImagePyramid } from "../../board/terrain/backdrop/image-pyramid.ts";
import { runInWorker } from "../../browser/worker-job.ts";
import { FileError } from "../../formats/file-error.ts";
import { checkMapSize } from "../../formats/maps/picture-header.ts";
import type { MapFile, MapFileReader } from "./map-file-worker.ts";

export interface MapReadProgress {
  readonly doing: string;
  /** From 0 to 1. */
  readonly share: number;
}

const DAMAGED_PICTURE = "The picture is damaged, or too large for this browser.";

export function throwDamagedPicture(cause: unknown): never {
  throw Object.assign(new FileError(DAMAGED_PICTURE), { cause });
}

/** About how much of the wait is over when each step begins. */
const STEP_STARTS = { reading: 0.05, unpacking: 0.3, cutting: 0.6 };

export async function readMapFile(
  file: File,
  report: (progress: MapReadProgress) => void,
  signal: AbortSignal,
): Promise<MapFile> {
  checkMapSize(file.size);
  report({ doing: "Reading the file", share: STEP_STARTS.reading });
  const worker = new Worker(new URL("./map-file-worker.ts", import.meta.url), { type: "module" });
  const map = await runInWorker<MapFileReader, MapFile | string>(worker, (read) => read(file), signal);
  if (typeof map === "string") throw new FileError(map);
  return map;
}

export function decodeIntoTiles(
  picture: Blob,
  report: (progress: MapReadProgress) => void,
  signal: AbortSignal,
): Promise<ImagePyramid> {
  report({ doing: "Unpacking the picture", share: STEP_STARTS.unpacking });
  const onCut = (share: number): void =>
    report({ doing: "Cutting it into tiles", share: STEP_STARTS.cutting + share * (1 - STEP_STARTS.cutting) });
  return buildPyramid(picture, onCut, signal).catch(throwDamagedPicture);
}
