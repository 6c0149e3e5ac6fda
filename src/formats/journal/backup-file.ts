import * as z from "zod/mini";
import { type Bytes, type EmbeddedImages, embedImages, extractImages } from "../embedded-images.ts";
import { FileError, MAX_FILE_BYTES } from "../file-error.ts";
import { asNumber } from "../json/coerce.ts";
import { isRecord } from "../json/is-record.ts";
import { readJson } from "../json/read-json.ts";
import { BACKUP_FORMAT, checkVersion, SAVE_VERSION } from "../save/save-file.ts";
import type { DamagedJournal } from "./damaged-journal.ts";
import {
  isJournal,
  joinLines,
  JOURNAL_ID,
  JOURNAL_KINDS,
  type JournalKind,
  type JournalLine,
  validLines,
} from "./journal.ts";

// A backup has a line of JSON for each picture, and for each battle and design a heading and its journal's own lines.
// It is read a line at a time, so it may be of any size, and damage to one journal costs no other.

export const BACKUP_HEADER = `${JSON.stringify({ format: BACKUP_FORMAT, version: SAVE_VERSION })}\n`;
const END_MARK = "nothing more";
export const BACKUP_FOOTER = `${JSON.stringify({ holds: END_MARK })}\n`;

/** A comment, or the fence that a chat puts round a file. */
const COMMENT = /^(\/\/|#|```)/;

const headingSchema = z.object({
  holds: z.enum(JOURNAL_KINDS),
  id: z.string().check(z.regex(JOURNAL_ID)),
});

/** A line of the backup's own, with the lines of any journal that follow it. */
interface Section {
  readonly number: number;
  readonly heading: Record<string, unknown>;
  readonly texts: string[];
}

export type BackupItem =
  | {
      readonly holds: JournalKind;
      readonly id: string;
      readonly lines: JournalLine[];
      readonly damaged?: DamagedJournal;
    }
  | { readonly holds: "pictures"; readonly pictures: EmbeddedImages }
  | { readonly holds: "damage"; readonly fault: string };

export function journalBackupText(holds: JournalKind, id: string, lines: readonly JournalLine[]): string {
  return `${JSON.stringify({ holds, id, lines: lines.length })}\n${joinLines(lines)}`;
}

export function pictureBackupText(id: string, bytes: Bytes): string {
  return embedImages('{"holds":"pictures"}\n', new Map([[id, bytes]])).text;
}

async function* linesIn(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let line = "";
  for await (const chunk of chunks) {
    for (const [place, part] of chunk.split(/[\r\n]/).entries()) {
      if (place > 0 && line.trim()) yield line.trim();
      line = place > 0 ? part : line + part;
    }
    if (line.length > MAX_FILE_BYTES) throw new FileError("It has a line longer than any backup's.");
  }
  if (line.trim()) yield line.trim();
}

/** A line that is not JSON gives an empty heading, which is then reported as damage. */
function parseHeading(line: string): Record<string, unknown> {
  try {
    return readJson(line, (value) => (isRecord(value) ? value : {}));
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    return {};
  }
}

/** Journal lines that have lost their heading are gathered into one damaged section. */
function takesLines({ heading }: Section): boolean {
  return "lines" in heading || !("holds" in heading || "format" in heading);
}

async function* sectionsIn(chunks: AsyncIterable<string>): AsyncGenerator<Section> {
  let part: Section | undefined;
  let number = 0;
  for await (const typed of linesIn(chunks)) {
    number++;
    if (COMMENT.test(typed)) continue;
    const line = typed.replace(/,$/, "");
    if (part && isJournal(line) && takesLines(part)) part.texts.push(line);
    else {
      if (part) yield part;
      part = { number, heading: parseHeading(line), texts: [] };
    }
  }
  if (part) yield part;
}

function damageAt(number: number): BackupItem {
  return { holds: "damage", fault: `Line ${number} is damaged or has been edited.` };
}

function itemsIn({ number, heading, texts }: Section): BackupItem[] {
  try {
    if (heading.holds === "pictures") return [{ holds: "pictures", pictures: extractImages(heading).pictures }];
    const journal = { ...headingSchema.parse(heading), lines: validLines(texts) };
    const { length } = journal.lines;
    const whole = length === texts.length && length === asNumber(heading.lines);
    if (whole) return [journal];
    const claimed = Number(asNumber(heading.lines)) || 0;
    const damaged = { kind: journal.holds, id: journal.id, texts, length: Math.max(claimed, texts.length) };
    return [damaged.length > length ? { ...journal, damaged } : journal, damageAt(number + length + 1)];
  } catch (error) {
    if (!(error instanceof FileError || error instanceof z.core.$ZodError)) throw error;
    return [damageAt(number)];
  }
}

/** Yields all that can be read of a backup, and a message for each section that cannot. */
export async function* readBackup(chunks: AsyncIterable<string>): AsyncGenerator<BackupItem> {
  let [opened, closed] = [false, false];
  for await (const part of sectionsIn(chunks)) {
    const { holds, format, version } = part.heading;
    closed = holds === END_MARK;
    if (format === BACKUP_FORMAT) {
      checkVersion(asNumber(version));
      opened = true;
    } else if (!opened) throw new FileError("Its first line is not a backup's. It may have been edited.");
    else if (!closed) yield* itemsIn(part);
  }
  if (!closed) yield { holds: "damage", fault: "The file stops too soon, so it may be cut off." };
}
