import { checkFileSize, FileError } from "../../formats/file-error.ts";
import { counted } from "../../rules/words.ts";
import { download } from "../download.ts";
import { loadPictures } from "../picture-store.ts";
import { PACKER, type PictureBlobs } from "./packer.ts";

// A bundle is a JSON file with its pictures embedded in it: an exported battle, scenario or set of designs.

/** Fewer bytes than this are dealt with sooner than a worker could start. */
const MIN_WORKER_BYTES = 2_000_000;

type Packer = typeof PACKER;

async function withPacker<Result>(bytes: number, job: (packer: Packer) => Promise<Result>): Promise<Result> {
  if (bytes < MIN_WORKER_BYTES) return job(PACKER);
  const { runInWorker } = await import("../../browser/worker-job.ts");
  return runInWorker<Packer, Result>(
    new Worker(new URL("./packer-worker.ts", import.meta.url), { type: "module" }),
    job,
  );
}

/** A file's undamaged pictures, and its text without them. */
export async function unpackBundle(file: Blob): Promise<{ text: string; pictures: PictureBlobs }> {
  checkFileSize(file.size);
  const bundle = await withPacker(file.size, (packer) => packer.unpack(file));
  if (typeof bundle === "string") throw new FileError(bundle);
  return bundle;
}

/** A JSON object with as many of these pictures inside it as a file can hold. */
function packBundle(json: string, pictures: PictureBlobs): ReturnType<Packer["pack"]> {
  const bytes = [...pictures.values()].reduce((sum, { size }) => sum + size, 0);
  // A worker cannot be fetched from a host that has stopped, which is just when a battle must be exported.
  return withPacker(bytes, (packer) => packer.pack(json, pictures)).catch(() => PACKER.pack(json, pictures));
}

/** Gives a warning if any picture had to be left out. */
export async function downloadWithPictures(fileName: string, json: string, ids: Set<string>): Promise<string | null> {
  const { pictures, failure } = await loadPictures(ids);
  const { file, embedded } = await packBundle(json, pictures);
  download(fileName, file);
  if (embedded === ids.size) return null;
  const lack = `The file lacks ${counted(ids.size - embedded, "picture")}`;
  return failure ? `${lack}. ${failure}` : `${lack}, missing from this browser or too large to fit.`;
}
