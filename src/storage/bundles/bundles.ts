import { checkFileSize, FileError } from "../../formats/json/read-json.ts";
import { counted } from "../../rules/words.ts";
import { download } from "../download.ts";
import { loadPicture } from "../picture-store.ts";
import { PACKER, type PictureBlobs } from "./packer.ts";

// Files that carry pictures.

/** Fewer bytes than this are dealt with sooner than a worker could start. */
const HEAVY = 2_000_000;

type Packer = Pick<typeof PACKER, "wrap" | "unwrap">;

async function withPacker<Result>(bytes: number, job: (packer: Packer) => Promise<Result>): Promise<Result> {
  if (bytes < HEAVY) return job(PACKER);
  const { runInWorker: oneJob } = await import("../../browser/run-in-worker.ts");
  return oneJob<Packer, Result>(new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }), job);
}

/** A file's sound pictures, and its text without them. */
export async function unpackBundle(file: Blob): Promise<{ text: string; pictures: PictureBlobs }> {
  checkFileSize(file.size);
  const parcel = await withPacker(file.size, (packer) => packer.unwrap(file));
  if (typeof parcel === "string") throw new FileError(parcel);
  return parcel;
}

/** A JSON object with as many of these pictures inside it as this browser has and a file can hold. */
async function wrapped(json: string, ids: Iterable<string>): Promise<{ file: Blob; enclosed: number }> {
  const pictures = new Map<string, Blob>();
  for (const id of ids) {
    const picture = await loadPicture(id).catch(() => undefined);
    if (picture) pictures.set(id, picture);
  }
  const bytes = [...pictures.values()].reduce((sum, { size }) => sum + size, 0);
  // A worker cannot be fetched from a host that has stopped, which is just when a battle must be exported.
  return withPacker(bytes, (packer) => packer.wrap(json, pictures)).catch(() => PACKER.wrap(json, pictures));
}

/** Gives a warning if any picture had to be left out. */
export async function downloadWithPictures(fileName: string, json: string, ids: Set<string>): Promise<string | null> {
  const { file, enclosed } = await wrapped(json, ids);
  download(fileName, file);
  return enclosed < ids.size
    ? `The file lacks ${counted(ids.size - enclosed, "picture")}, missing from this browser or too large to fit.`
    : null;
}
