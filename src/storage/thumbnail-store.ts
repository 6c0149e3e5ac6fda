import type { DBSchema } from "idb";
import { connectDatabase } from "./indexed-db.ts";
import type { JournalEnd } from "./journals.ts";

interface Schema extends DBSchema {
  thumbnails: { key: string; value: { readonly stamp: string; readonly picture: Blob } };
}

const database = connectDatabase<Schema>("weathergage-thumbnails", (created) =>
  created.createObjectStore("thumbnails"),
);

/** Painted when it is first looked at after a change, so that no save pays for it. */
export async function thumbnailOf(
  { id, stamp }: JournalEnd,
  paint: () => Promise<HTMLCanvasElement>,
): Promise<Blob | null> {
  // This is only a cache, so one that cannot be read is painted again.
  const kept = await database((open) => open.get("thumbnails", id)).catch(() => undefined);
  if (kept?.stamp === stamp) return kept.picture;
  const canvas = await paint();
  const picture = await new Promise<Blob | null>((done) => canvas.toBlob(done, "image/jpeg", 0.8));
  // With no room for it, it is only painted again next time.
  if (picture) await database((open) => open.put("thumbnails", { stamp, picture }, id)).catch(() => undefined);
  return picture;
}

export async function deleteThumbnail(id: string): Promise<void> {
  await database((open) => open.delete("thumbnails", id));
}
