import type { DBSchema } from "idb";
import { retryMissingImages } from "../art/image-cache.ts";
import { type Bytes, pictureId } from "../formats/embedded-images.ts";
import { pictureBlob } from "./bundles/packer.ts";
import { fetchDataFolder, hasDataFolder } from "./data-folder.ts";
import { connectDatabase } from "./indexed-db.ts";

interface Schema extends DBSchema {
  pictures: { key: string; value: Blob };
}

const database = connectDatabase<Schema>("weathergage-pictures", (created) => created.createObjectStore("pictures"));

async function store(picture: Blob, id: string): Promise<void> {
  await database((open) => open.put("pictures", picture, id));
}

/** In this browser or, if that has no room, in the host's data folder. Gives its id, which need not be worked out again if it is `known`. */
export async function savePicture(picture: Blob, known?: string): Promise<string> {
  const id = known ?? pictureId(new Uint8Array(await picture.arrayBuffer()));
  await store(picture, id).catch(async (error: unknown) => {
    if (!hasDataFolder() || !(await fetchDataFolder(`pictures/${id}`, picture)).ok) throw error;
  });
  retryMissingImages();
  return id;
}

export async function savePictures(pictures: Iterable<readonly [id: string, picture: Blob | Bytes]>): Promise<void> {
  for (const [id, picture] of pictures) await savePicture(picture instanceof Blob ? picture : pictureBlob(picture), id);
}

/** If the browser cannot be read, a data folder may still have it. */
export async function loadBrowserPicture(id: string): Promise<Blob | undefined> {
  return database((open) => open.get("pictures", id)).catch((error: unknown) => {
    if (hasDataFolder()) return undefined;
    throw error;
  });
}

/** From this browser, or else from the host's data folder. */
export async function loadPicture(id: string): Promise<Blob | undefined> {
  const stored = await loadBrowserPicture(id);
  if (stored || !hasDataFolder()) return stored;
  const picture = await fetchDataFolder(`pictures/${id}`)
    .then((response) => (response.ok ? response.blob() : undefined))
    .catch(() => undefined);
  // With no room to keep it, it can still be shown.
  if (picture) await store(picture, id).then(retryMissingImages, () => undefined);
  return picture;
}

export async function deletePicture(id: string): Promise<void> {
  await database((open) => open.delete("pictures", id));
}
