import { keptIn, savedVehicle } from "../../files/design-journal.ts";
import { type Head, type Kind, KINDS, withPlace } from "../../files/journal.ts";
import { BOOKS } from "../../rulebooks/registry.ts";
import { hasDataFolder } from "../data-folder.ts";
import { JOURNALS } from "../journals.ts";
import { dropPicture } from "../pictures.ts";
import { dropThumbnail } from "./thumbnails.ts";

/** Frees the room that a battle or a design takes in this browser, with the pictures that nothing else uses. */
export async function discard(kind: Kind, { id, pictures }: Head): Promise<void> {
  await Promise.all([JOURNALS[kind].drop(id), dropThumbnail(id).catch(() => undefined)]);
  const heads = await Promise.all(KINDS.map((each) => JOURNALS[each].heads()));
  const used = new Set(heads.flat().flatMap((head) => head.pictures));
  await Promise.allSettled(pictures.filter((picture) => !used.has(picture)).map(dropPicture));
}

export async function takeFromBin(kind: Kind, id: string): Promise<void> {
  const journals = JOURNALS[kind];
  const last = (await journals.read(id)).findLast(({ place }) => place === "kept");
  // A design is read from its last line alone, so that must hold the vehicle again.
  const saved = kind === "designs" && last ? savedVehicle(keptIn(last, BOOKS)) : undefined;
  await journals.record([[id, (head) => (head?.place === "bin" ? (saved ?? withPlace(head, "kept")) : undefined)]]);
}

export async function emptyBin(kind: Kind): Promise<void> {
  const binned = (await JOURNALS[kind].heads()).filter(({ place }) => place === "bin");
  // The data folder must hear of it first, or it would hand them back.
  if (hasDataFolder())
    await JOURNALS[kind].record(binned.map(({ id }) => [id, (head) => head && withPlace(head, "gone")]));
  else for (const head of binned) await discard(kind, head);
}
