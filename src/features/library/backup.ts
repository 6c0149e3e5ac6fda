import {
  BACKUP_FOOTER,
  BACKUP_HEADER,
  type BackupItem,
  journalBackupText,
  pictureBackupText,
  readBackup,
} from "../../formats/journal/backup-file.ts";
import {
  forEachKind,
  idForCopy,
  JOURNAL_KINDS,
  type JournalKind,
  type JournalLine,
} from "../../formats/journal/journal.ts";
import { counted, joinWithAnd, onlyStrings } from "../../rules/words.ts";
import { restoreFromBin } from "../../storage/bin.ts";
import { DAMAGED_SAVES } from "../../storage/damaged-saves.ts";
import type { DataFolderMirror } from "../../storage/data-folder-mirror.ts";
import { download } from "../../storage/download.ts";
import { describeStorageError } from "../../storage/indexed-db.ts";
import { JOURNALS } from "../../storage/journals.ts";
import { loadPictures, savePictures } from "../../storage/picture-store.ts";
import { damageNotice, listSaveDamage } from "./damaged-save-recovery.ts";

/** Downloads every battle, design, creature and company with all their earlier versions, the bin, and their pictures. Gives a warning if it lacks any. */
export async function downloadBackup(): Promise<string | null> {
  // The browser can hold blobs on disk, as it cannot hold text.
  const parts = [new Blob([BACKUP_HEADER])];
  const pictures = new Set<string>();
  for (const kind of JOURNAL_KINDS)
    for (const head of await JOURNALS[kind].heads()) {
      if (head.place === "draft" || head.place === "gone") continue;
      parts.push(new Blob([journalBackupText(kind, head.id, await JOURNALS[kind].read(head.id))]));
      for (const id of head.pictures) pictures.add(id);
    }
  const { pictures: loaded, failure } = await loadPictures(pictures);
  for (const [id, picture] of loaded)
    parts.push(new Blob([pictureBackupText(id, new Uint8Array(await picture.arrayBuffer()))]));
  download(`Weathergage backup ${new Date().toLocaleDateString("sv")}.jsonl`, new Blob([...parts, BACKUP_FOOTER]));
  if (loaded.size === pictures.size) return null;
  const lack = `The backup lacks ${counted(pictures.size - loaded.size, "picture")}`;
  return failure ? `${lack}. ${failure}` : `${lack} that this browser does not have.`;
}

/** Says whether anything was restored. A journal that has diverged from the one here is kept as a copy. */
async function restoreJournal(
  kind: JournalKind,
  id: string,
  lines: readonly JournalLine[],
  mirror: DataFolderMirror | null,
): Promise<boolean> {
  const last = lines.at(-1);
  if (!last) return false;
  for (let place = id, tries = 0; ; place = idForCopy(last.stamp, tries++)) {
    const before = await JOURNALS[kind].head(place);
    if (before?.place === "gone" || mirror?.isGone(kind, place)) continue;
    const result = await JOURNALS[kind].merge(place, lines);
    if (result === "diverged") continue;
    const deleted = result === "known" && before?.place === "bin" && last.place === "kept";
    if (deleted) await restoreFromBin(kind, place);
    return deleted || result === "taken";
  }
}

/** Safari and Chromium 108 cannot iterate a stream. */
async function* textChunks(file: File): AsyncGenerator<string> {
  const reader = file.stream().pipeThrough(new TextDecoderStream()).getReader();
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) yield chunk.value;
}

function countOf(kind: JournalKind, count: number): string {
  return count === 1 ? `1 ${kind.replace(/ies$/, "y").replace(/s$/, "")}` : `${count.toLocaleString("en")} ${kind}`;
}

/** Adds what a backup has and this browser lacks, and says what that was. Nothing is overwritten. */
export async function restoreBackup(
  file: File,
  mirror: DataFolderMirror | null,
): Promise<{ summary: string; fault?: string }> {
  const restored = forEachKind(() => 0);
  const problems: string[] = [];
  const journals: Extract<BackupItem, { id: string }>[] = [];
  for await (const item of readBackup(textChunks(file))) {
    if (item.holds === "damage") problems.push(item.fault);
    else if (item.holds === "pictures")
      await savePictures(item.pictures).catch((error: unknown) =>
        problems.push(`Not every picture was kept. ${describeStorageError(error)}`),
      );
    else journals.push(item);
  }
  // A battle is listed, and painted, as soon as it is taken in, so its pictures must be here first.
  for (const { holds, id, lines } of journals) if (await restoreJournal(holds, id, lines, mirror)) restored[holds]++;
  for (const { damaged } of journals) if (damaged) await DAMAGED_SAVES.setAside(damaged, "quietly");
  const counts = JOURNAL_KINDS.flatMap((kind) => (restored[kind] ? countOf(kind, restored[kind]) : []));
  const summary =
    counts.length > 0 ? `Restored ${joinWithAnd(counts)}.` : "The backup has nothing that is not here already.";
  return {
    summary,
    fault: onlyStrings([
      problems.at(-1),
      journals.some(({ damaged }) => damaged) && damageNotice(await listSaveDamage()),
    ]).join(" "),
  };
}
