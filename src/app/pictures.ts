import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import type { DBSchema } from "idb";
import { connection } from "./storage.ts";

interface Schema extends DBSchema {
  pictures: { key: string; value: Blob };
}

const database = connection<Schema>("weathergage-pictures", (created) => created.createObjectStore("pictures"));

/** A picture is named for its contents, so it is kept once however many battles use it. */
export async function keepPicture(picture: Blob): Promise<string> {
  // The browser's own digest is withheld from a page served over plain http.
  const id = bytesToHex(sha256(new Uint8Array(await picture.arrayBuffer())));
  await (await database()).put("pictures", picture, id);
  return id;
}

export async function pictureNamed(id: string): Promise<Blob | undefined> {
  return (await database()).get("pictures", id);
}
