import type { DBSchema } from "idb";
import { retryMissingImages } from "../art/image-cache.ts";
import { type Bytes, pictureId } from "../formats/embedded-images.ts";
import { hasDataFolder, readFolderPicture, writeFolderPicture } from "./data-folder.ts";
import { pictureBlob, type PictureBlobs } from "./files-with-pictures/packer.ts";
import { connectDatabase, describeStorageError } from "./indexed-db.ts";

interface Schema extends DBSchema {
  pictures: { key: string; value: Blob };
}

const database = connectDatabase<Schema>("weathergage-pictures", (created) => created.createObjectStore("pictures"));

async function store(picture: Blob, id: string): Promise<void> {
  await database((open) => open.put("pictures", picture, id));
}

/**
 * Saves it in this browser or, failing that, in the data folder, and returns its id. `known` saves hashing it again.
 */
export async function savePicture(picture: Blob, known?: string): Promise<string> {
  const id = known ?? pictureId(new Uint8Array(await picture.arrayBuffer()));
  await store(picture, id).catch(async (error: unknown) => {
    if (!hasDataFolder()) throw error;
    await writeFolderPicture(id, picture);
  });
  retryMissingImages();
  return id;
}

export async function savePictures(pictures: Iterable<readonly [id: string, picture: Blob | Bytes]>): Promise<void> {
  for (const [id, picture] of pictures) await savePicture(picture instanceof Blob ? picture : pictureBlob(picture), id);
}

export function loadBrowserPicture(id: string): Promise<Blob | undefined> {
  return database((open) => open.get("pictures", id));
}

async function loadFolderPicture(id: string): Promise<Blob | undefined> {
  const picture = hasDataFolder() ? await readFolderPicture(id) : undefined;
  // With no room to keep it, it can still be shown.
  if (picture) await store(picture, id).then(retryMissingImages, () => undefined);
  return picture;
}

/** From this browser, or else from the data folder. It is `undefined` only if both were read and neither has it. */
export function loadPicture(id: string): Promise<Blob | undefined> {
  return loadBrowserPicture(id).then(
    (picture) => picture ?? loadFolderPicture(id),
    async (error: unknown) => (await loadFolderPicture(id)) ?? Promise.reject(error),
  );
}

/** All that can be loaded, for a file that is worth writing without the rest. `failure` says why any read failed. */
export async function loadPictures(ids: Iterable<string>): Promise<{ pictures: PictureBlobs; failure?: string }> {
  const pictures = new Map<string, Blob>();
  let failure: string | undefined;
  for (const id of ids)
    try {
      const picture = await loadPicture(id);
      if (picture) pictures.set(id, picture);
    } catch (error) {
      failure = describeStorageError(error);
    }
  return { pictures, failure };
}

export async function deletePicture(id: string): Promise<void> {
  await database((open) => open.delete("pictures", id));
}
