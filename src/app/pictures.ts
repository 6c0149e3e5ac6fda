import type { DBSchema } from "idb";
import { lookForMissing } from "../art/album.ts";
import { type Enclosures, packed, pictureId, pictureType } from "../files/enclosures.ts";
import { counted } from "../rules/words.ts";
import { askHost, hasDataFolder } from "./data-folder.ts";
import { download } from "./download.ts";
import { connection } from "./storage.ts";

interface Schema extends DBSchema {
  pictures: { key: string; value: Blob };
}

const database = connection<Schema>("weathergage-pictures", (created) => created.createObjectStore("pictures"));

/** Gives its id, which need not be worked out again if it is `known`. */
export async function keepPicture(picture: Blob, known?: string): Promise<string> {
  const id = known ?? pictureId(new Uint8Array(await picture.arrayBuffer()));
  await (await database()).put("pictures", picture, id);
  lookForMissing();
  return id;
}

export async function keepEnclosed(pictures: Enclosures): Promise<void> {
  for (const [id, bytes] of pictures) await keepPicture(new Blob([bytes], { type: pictureType(bytes) }), id);
}

export async function storedPicture(id: string): Promise<Blob | undefined> {
  return (await database()).get("pictures", id);
}

/** From this browser, or else from the host's data folder. */
export async function pictureNamed(id: string): Promise<Blob | undefined> {
  const stored = await storedPicture(id);
  if (stored || !hasDataFolder()) return stored;
  const picture = await askHost(`pictures/${id}`)
    .then((response) => (response.ok ? response.blob() : undefined))
    .catch(() => undefined);
  // With no room to keep it, it can still be shown.
  if (picture) await keepPicture(picture, id).catch(() => undefined);
  return picture;
}

export async function dropPicture(id: string): Promise<void> {
  await (await database()).delete("pictures", id);
}

/** Downloads a JSON object with these pictures inside it. Gives a warning if any had to be left out. */
export async function downloadWithPictures(fileName: string, json: string, ids: Set<string>): Promise<string | null> {
  const pictures = new Map<string, Uint8Array<ArrayBuffer>>();
  for (const id of ids) {
    const picture = await pictureNamed(id).catch(() => undefined);
    if (picture) pictures.set(id, new Uint8Array(await picture.arrayBuffer()));
  }
  const { text, enclosed } = packed(json, pictures);
  download(fileName, text);
  return enclosed < ids.size
    ? `The file lacks ${counted(ids.size - enclosed, "picture")}, missing from this browser or too large to fit.`
    : null;
}
