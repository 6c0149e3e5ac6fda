import * as z from "zod/mini";
import { asNumber, isRecord } from "./as-typed.ts";
import { type Bytes, type Enclosures, packed, unpacked } from "./enclosures.ts";
import { JOURNAL_ID, type Kind, KINDS, type Line, soundLines } from "./journal.ts";
import { FileFault, LARGEST_FILE, readJson } from "./json-text.ts";
import { BACKUP_FORMAT, checkVersion, SAVE_VERSION } from "./save.ts";

// A backup has a line of JSON for each picture, battle and design. It is read a line at a time,
// so it may be of any size, and damage to one line costs no other.

export const BACKUP_OPENING = `${JSON.stringify({ format: BACKUP_FORMAT, version: SAVE_VERSION })}\n`;
const NO_MORE = "nothing more";
export const BACKUP_CLOSE = `${JSON.stringify({ holds: NO_MORE })}\n`;

/** A comment, or the fence that a chat puts round a file. */
const REMARK = /^(\/\/|#|```)/;

const journalShape = z.object({
  holds: z.enum(KINDS),
  id: z.string().check(z.regex(JOURNAL_ID)),
  lines: z.array(z.string()),
});

export type BackedUp =
  | { readonly holds: Kind; readonly id: string; readonly lines: Line[] }
  | { readonly holds: "pictures"; readonly pictures: Enclosures }
  | { readonly holds: "damage"; readonly fault: string };

export function backedUpJournal(holds: Kind, id: string, lines: readonly Line[]): string {
  return `${JSON.stringify({ holds, id, lines: lines.map(({ text }) => text) })}\n`;
}

export function backedUpPicture(id: string, bytes: Bytes): string {
  return packed('{"holds":"pictures"}\n', new Map([[id, bytes]])).text;
}

async function* linesIn(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let line = "";
  for await (const chunk of chunks) {
    for (const [place, part] of chunk.split(/[\r\n]/).entries()) {
      if (place > 0 && line.trim()) yield line.trim();
      line = place > 0 ? part : line + part;
    }
    if (line.length > LARGEST_FILE) throw new FileFault("It has a line longer than any backup's.");
  }
  if (line.trim()) yield line.trim();
}

function parsed(line: string): Record<string, unknown> {
  try {
    return readJson(line.replace(/,$/, ""), (value) => (isRecord(value) ? value : {}));
  } catch {
    return {};
  }
}

function itemsIn(item: Record<string, unknown>, number: number): BackedUp[] {
  const damage = { holds: "damage", fault: `Line ${number} is damaged or has been edited.` } as const;
  try {
    if (item.holds === "pictures") return [{ holds: "pictures", pictures: unpacked(item).pictures }];
    const journal = journalShape.parse(item);
    const sound = { ...journal, lines: soundLines(journal.lines) };
    return sound.lines.length === journal.lines.length ? [sound] : [sound, damage];
  } catch {
    return [damage];
  }
}

/** All that can be read of a backup, and a word on each part that cannot. */
export async function* readBackup(chunks: AsyncIterable<string>): AsyncGenerator<BackedUp> {
  let [number, opened, closed] = [0, false, false];
  for await (const line of linesIn(chunks)) {
    number++;
    if (REMARK.test(line)) continue;
    const item = parsed(line);
    closed = item.holds === NO_MORE;
    if (item.format === BACKUP_FORMAT) {
      checkVersion(asNumber(item.version));
      opened = true;
    } else if (!opened) throw new FileFault("Its first line is not a backup's. It may have been edited.");
    else if (!closed) yield* itemsIn(item, number);
  }
  if (!closed) yield { holds: "damage", fault: "The file stops too soon, so it may be cut off." };
}
