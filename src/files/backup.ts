import * as z from "zod/mini";
import { asNumber, isRecord } from "./as-typed.ts";
import { type Bytes, type Enclosures, packed, unpacked } from "./enclosures.ts";
import type { DamagedJournal } from "./journal-damage.ts";
import { isJournal, JOURNAL_ID, type Kind, KINDS, type Line, soundLines, textOfLines } from "./journal.ts";
import { FileFault, LARGEST_FILE, readJson } from "./json-text.ts";
import { BACKUP_FORMAT, checkVersion, SAVE_VERSION } from "./save.ts";

// A backup has a line of JSON for each picture, and for each battle and design a heading and its journal's own lines.
// It is read a line at a time, so it may be of any size, and damage to one journal costs no other.

export const BACKUP_OPENING = `${JSON.stringify({ format: BACKUP_FORMAT, version: SAVE_VERSION })}\n`;
const NO_MORE = "nothing more";
export const BACKUP_CLOSE = `${JSON.stringify({ holds: NO_MORE })}\n`;

/** A comment, or the fence that a chat puts round a file. */
const REMARK = /^(\/\/|#|```)/;

const headingShape = z.object({
  holds: z.enum(KINDS),
  id: z.string().check(z.regex(JOURNAL_ID)),
});

/** A line of the backup's own, with the lines of any journal that follow it. */
interface Part {
  readonly number: number;
  readonly heading: Record<string, unknown>;
  readonly texts: string[];
}

export type BackedUp =
  | { readonly holds: Kind; readonly id: string; readonly lines: Line[]; readonly damaged?: DamagedJournal }
  | { readonly holds: "pictures"; readonly pictures: Enclosures }
  | { readonly holds: "damage"; readonly fault: string };

export function backedUpJournal(holds: Kind, id: string, lines: readonly Line[]): string {
  return `${JSON.stringify({ holds, id, lines: lines.length })}\n${textOfLines(lines)}`;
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
    return readJson(line, (value) => (isRecord(value) ? value : {}));
  } catch {
    return {};
  }
}

/** Lines that have lost their heading make one damaged part between them. */
function takesLines({ heading }: Part): boolean {
  return "lines" in heading || !("holds" in heading || "format" in heading);
}

async function* partsIn(chunks: AsyncIterable<string>): AsyncGenerator<Part> {
  let part: Part | undefined;
  let number = 0;
  for await (const typed of linesIn(chunks)) {
    number++;
    if (REMARK.test(typed)) continue;
    const line = typed.replace(/,$/, "");
    if (part && isJournal(line) && takesLines(part)) part.texts.push(line);
    else {
      if (part) yield part;
      part = { number, heading: parsed(line), texts: [] };
    }
  }
  if (part) yield part;
}

function damageAt(number: number): BackedUp {
  return { holds: "damage", fault: `Line ${number} is damaged or has been edited.` };
}

function itemsIn({ number, heading, texts }: Part): BackedUp[] {
  try {
    if (heading.holds === "pictures") return [{ holds: "pictures", pictures: unpacked(heading).pictures }];
    const journal = { ...headingShape.parse(heading), lines: soundLines(texts) };
    const { length } = journal.lines;
    const whole = length === texts.length && length === asNumber(heading.lines);
    if (whole) return [journal];
    const claimed = Number(asNumber(heading.lines)) || 0;
    const damaged = { kind: journal.holds, id: journal.id, texts, length: Math.max(claimed, texts.length) };
    return [damaged.length > length ? { ...journal, damaged } : journal, damageAt(number + length + 1)];
  } catch {
    return [damageAt(number)];
  }
}

/** All that can be read of a backup, and a word on each part that cannot. */
export async function* readBackup(chunks: AsyncIterable<string>): AsyncGenerator<BackedUp> {
  let [opened, closed] = [false, false];
  for await (const part of partsIn(chunks)) {
    const { holds, format, version } = part.heading;
    closed = holds === NO_MORE;
    if (format === BACKUP_FORMAT) {
      checkVersion(asNumber(version));
      opened = true;
    } else if (!opened) throw new FileFault("Its first line is not a backup's. It may have been edited.");
    else if (!closed) yield* itemsIn(part);
  }
  if (!closed) yield { holds: "damage", fault: "The file stops too soon, so it may be cut off." };
}
