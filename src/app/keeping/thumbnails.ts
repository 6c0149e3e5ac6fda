import type { DBSchema } from "idb";
import type { Battle } from "../../battle/battle.ts";
import { portraitOf } from "../../board/portrait.ts";
import { BOOKS } from "../../rulebooks/registry.ts";
import { battleView } from "../../view/battle-view.ts";
import type { Tip } from "../journals.ts";
import { connection } from "../storage.ts";

interface Schema extends DBSchema {
  thumbnails: { key: string; value: { readonly stamp: string; readonly picture: Blob } };
}

const database = connection<Schema>("weathergage-thumbnails", (created) => created.createObjectStore("thumbnails"));

let easel: Promise<unknown> = Promise.resolve();

async function painted(battle: Battle): Promise<Blob | null> {
  const canvas = await portraitOf(battleView({ battle, books: BOOKS }));
  return new Promise((done) => canvas.toBlob(done, "image/jpeg", 0.8));
}

/** Painted when it is first looked at after a change, so that no save pays for it, and one at a time. */
export async function thumbnailOf({ id, stamp }: Tip, battle: () => Promise<Battle>): Promise<Blob | null> {
  const kept = await (await database()).get("thumbnails", id);
  if (kept?.stamp === stamp) return kept.picture;
  const painting = easel.then(battle).then(painted);
  easel = painting.catch(() => undefined);
  const picture = await painting;
  // With no room for it, it is only painted again next time.
  if (picture) await (await database()).put("thumbnails", { stamp, picture }, id).catch(() => undefined);
  return picture;
}

export async function dropThumbnail(id: string): Promise<void> {
  await (await database()).delete("thumbnails", id);
}
