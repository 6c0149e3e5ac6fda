import { type Head, KINDS } from "../../files/journal.ts";
import { JOURNALS } from "../journals.ts";
import { dropPicture } from "../pictures.ts";
import { dropThumbnail } from "./thumbnails.ts";

/** Frees the room that a battle takes in this browser, with the pictures that nothing else uses. */
export async function discard({ id, pictures }: Head): Promise<void> {
  await Promise.all([JOURNALS.battles.drop(id), dropThumbnail(id)]);
  const heads = await Promise.all(KINDS.map((kind) => JOURNALS[kind].heads()));
  const used = new Set(heads.flat().flatMap((head) => head.pictures));
  await Promise.all(pictures.filter((picture) => !used.has(picture)).map(dropPicture));
}
