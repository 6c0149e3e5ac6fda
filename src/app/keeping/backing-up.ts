import {
  BACKUP_CLOSE,
  BACKUP_OPENING,
  type BackedUp,
  backedUpJournal,
  backedUpPicture,
  readBackup,
} from "../../files/backup.ts";
import { idForCopy, type Kind, KINDS, type Line } from "../../files/journal.ts";
import { allOf, counted, texts } from "../../rules/words.ts";
import { DAMAGED } from "../damaged-saves.ts";
import { download } from "../download.ts";
import { JOURNALS } from "../journals.ts";
import { keepPictures, pictureNamed } from "../pictures.ts";
import { storageFault } from "../storage.ts";
import { takeFromBin } from "./bin.ts";
import { losses, noticeOf } from "./losses.ts";
import type { Mirror } from "./mirror.ts";

/** Downloads every battle and design with all their earlier versions, the bin, and their pictures. Gives a warning if it lacks any. */
export async function backUp(): Promise<string | null> {
  // The browser can hold blobs on disk, as it cannot hold text.
  const parts = [new Blob([BACKUP_OPENING])];
  const pictures = new Set<string>();
  for (const kind of KINDS)
    for (const head of await JOURNALS[kind].heads()) {
      if (head.place === "draft" || head.place === "gone") continue;
      parts.push(new Blob([backedUpJournal(kind, head.id, await JOURNALS[kind].read(head.id))]));
      for (const id of head.pictures) pictures.add(id);
    }
  let missing = 0;
  for (const id of pictures) {
    const picture = await pictureNamed(id);
    if (picture) parts.push(new Blob([backedUpPicture(id, new Uint8Array(await picture.arrayBuffer()))]));
    else missing++;
  }
  download(`Weathergage backup ${new Date().toLocaleDateString("sv")}.jsonl`, new Blob([...parts, BACKUP_CLOSE]));
  return missing > 0 ? `The backup lacks ${counted(missing, "picture")} that this browser does not have.` : null;
}

/** Whether it brought anything back. What has gone another way since is kept beside what is here. */
async function takeIn(kind: Kind, id: string, lines: readonly Line[], mirror: Mirror | null): Promise<boolean> {
  const last = lines.at(-1);
  if (!last) return false;
  for (let place = id, tries = 0; ; place = idForCopy(last.stamp, tries++)) {
    const before = await JOURNALS[kind].head(place);
    if (before?.place === "gone" || mirror?.isGone(kind, place)) continue;
    const result = await JOURNALS[kind].merge(place, lines);
    if (result === "diverged") continue;
    const deleted = result === "known" && before?.place === "bin" && last.place === "kept";
    if (deleted) await takeFromBin(kind, place);
    return deleted || result === "taken";
  }
}

/** Safari and Chromium 108 cannot iterate a stream. */
async function* textIn(file: File): AsyncGenerator<string> {
  const reader = file.stream().pipeThrough(new TextDecoderStream()).getReader();
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) yield chunk.value;
}

/** Adds what a backup has and this browser lacks, and says what that was. Nothing is overwritten. */
export async function restoreBackup(file: File, mirror: Mirror | null): Promise<{ summary: string; fault?: string }> {
  const restored = { battles: 0, designs: 0 };
  const faults: string[] = [];
  const journals: Extract<BackedUp, { id: string }>[] = [];
  for await (const item of readBackup(textIn(file))) {
    if (item.holds === "damage") faults.push(item.fault);
    else if (item.holds === "pictures")
      await keepPictures(item.pictures).catch((error: unknown) =>
        faults.push(`Not every picture was kept. ${storageFault(error)}`),
      );
    else journals.push(item);
  }
  // A battle is listed, and painted, as soon as it is taken in, so its pictures must be here first.
  for (const { holds, id, lines } of journals) if (await takeIn(holds, id, lines, mirror)) restored[holds]++;
  for (const { damaged } of journals) if (damaged) await DAMAGED.setAside(damaged, "quietly");
  const counts = KINDS.flatMap((kind) => (restored[kind] ? counted(restored[kind], kind.slice(0, -1)) : []));
  const summary = counts.length > 0 ? `Restored ${allOf(counts)}.` : "The backup has nothing that is not here already.";
  return {
    summary,
    fault: texts([faults.at(-1), journals.some(({ damaged }) => damaged) && noticeOf(await losses())]).join(" "),
  };
}
