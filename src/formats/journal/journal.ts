import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import * as z from "zod/mini";
import { MAX_FILE_BYTES } from "../file-error.ts";
import { isRecord } from "../json/is-record.ts";
import { migrateLabel } from "../save/migrations.ts";
import { SAVE_VERSION, stringifyWithDesignTable } from "../save/save-file.ts";

// A battle, design, creature or company is kept as a journal: a line of JSON for each save, and no line is ever changed.
// A line's stamp is a hash of the rest of it, which includes the stamp of the line before. So damage shows,
// and two copies that end in the same stamp are the same all the way back.

export const JOURNAL_KINDS = ["battles", "designs", "creatures", "companies"] as const;
export type JournalKind = (typeof JOURNAL_KINDS)[number];

export function forEachKind<Value>(make: (kind: JournalKind) => Value): Record<JournalKind, Value> {
  return {
    battles: make("battles"),
    designs: make("designs"),
    creatures: make("creatures"),
    companies: make("companies"),
  };
}

/** Safe as a file's name on any system. */
export const JOURNAL_ID = /^[\da-f][\da-f-]{4,63}$/;
export const PICTURE_ID = /^[\da-f]{64}$/;

const STAMP_DIGITS = 20;
const LINE_PREFIX = '{"stamp":"';
const BODY_OFFSET = LINE_PREFIX.length + STAMP_DIGITS + '",'.length;
const MAX_BYTES_PER_CHARACTER = 3;
const MAX_DATE = 8.64e15;

const labelSchema = z.object({
  name: z.string(),
  /** Which list it is in. A draft is an unplayed ready battle or empty sea, and is dropped when another is opened. */
  place: z.enum(["draft", "kept", "bin", "gone"]),
  standing: z.optional(z.string()),
  shipyardId: z.optional(z.nullable(z.string())),
});

const headerSchema = z.extend(labelSchema, {
  stamp: z.string(),
  after: z.string(),
  at: z.int().check(z.gte(0), z.lte(MAX_DATE)),
  pictures: z.array(z.string().check(z.regex(PICTURE_ID))),
});

/** What a list shows of a journal. */
export type JournalLabel = z.infer<typeof labelSchema>;

export interface JournalLine extends z.infer<typeof headerSchema> {
  readonly text: string;
  readonly fields: Record<string, unknown>;
}

/** A save that is yet to be written. */
export interface UnwrittenLine extends JournalLabel {
  readonly pictures?: Iterable<string>;
  readonly body?: object;
}

export const journalHeadSchema = z.extend(z.omit(headerSchema, { after: true }), { id: z.string(), length: z.int() });

/** A journal as of its last line, with the pictures of all its lines. */
export type JournalHead = z.infer<typeof journalHeadSchema>;

/** A line that moves a journal to the bin or out of it, and changes nothing else. */
export function withPlace({ name, standing }: JournalHead, place: JournalLabel["place"]): UnwrittenLine {
  return { name, standing, place };
}

/** An id for a copy that has diverged. It comes from the copy's last stamp, so the same copy is never kept twice. */
export function idForCopy(stamp: string, tries: number): string {
  return `${stamp}-${tries}`;
}

function stampOf(rest: string): string {
  return bytesToHex(sha256(utf8ToBytes(rest))).slice(0, STAMP_DIGITS);
}

export function isJournal(text: string): boolean {
  return text.trimStart().startsWith(LINE_PREFIX);
}

export function splitLines(text: string): string[] {
  return text.split(/[\r\n]/).flatMap((line) => line.trim() || []);
}

export function joinLines(lines: readonly JournalLine[]): string {
  return lines.map(({ text }) => `${text}\n`).join("");
}

/** As many of the first lines as are sure to fit in one file, and at least one. */
export function linesToFit(lines: readonly JournalLine[], bytes: number = MAX_FILE_BYTES): JournalLine[] {
  let most = 0;
  return lines.filter(({ text }, place) => (most += MAX_BYTES_PER_CHARACTER * text.length + 1) <= bytes || place === 0);
}

/** `after` is the stamp of the line before or, for a first line, the journal's id. */
export function createLine(
  after: string,
  at: number,
  { body = {}, pictures = [], ...label }: UnwrittenLine,
): JournalLine {
  const header = { after, version: SAVE_VERSION, at, ...labelSchema.parse(label), pictures: [...pictures] };
  const rest = stringifyWithDesignTable(header, body).slice(1);
  const stamp = stampOf(rest);
  return { ...header, stamp, text: `${LINE_PREFIX}${stamp}",${rest}`, fields: { ...header, ...body } };
}

/** A line's contents, whether or not they are what was written. */
export function parseLineUnverified(text: string): JournalLine | null {
  try {
    const fields: unknown = JSON.parse(text);
    return isRecord(fields) ? { ...headerSchema.parse(migrateLabel(fields)), text, fields } : null;
  } catch {
    return null;
  }
}

function parseVerifiedLine(text: unknown): JournalLine | null {
  const isStamped = typeof text === "string" && text.startsWith(`${LINE_PREFIX}${stampOf(text.slice(BODY_OFFSET))}",`);
  return isStamped ? parseLineUnverified(text) : null;
}

/** Whether a text is this line, even if it is cut off, or is damaged in either its stamp or its body. */
export function isCopyOfLine(text: string, line: JournalLine): boolean {
  const opening = text.slice(0, BODY_OFFSET);
  return line.text.startsWith(opening) || line.text.slice(BODY_OFFSET) === text.slice(BODY_OFFSET);
}

/** The lines up to the first that is cut off, damaged or out of its place. */
export function validLines(texts: readonly unknown[]): JournalLine[] {
  const lines: JournalLine[] = [];
  for (const text of texts) {
    const [line, last] = [parseVerifiedLine(text), lines.at(-1)];
    if (!line || (last && line.after !== last.stamp)) break;
    lines.push(line);
  }
  return lines;
}

export function headAfter(
  id: string,
  before: JournalHead | undefined,
  lines: readonly JournalLine[],
): JournalHead | undefined {
  const last = lines.at(-1);
  if (!last) return before;
  const pictures = new Set([before ?? [], lines].flat().flatMap((each) => each.pictures));
  return journalHeadSchema.parse({
    ...last,
    id,
    length: (before?.length ?? 0) + lines.length,
    pictures: [...pictures],
  });
}

/** A line's fields, with each stat block back in its units. */
export function lineContents({ fields }: JournalLine): Record<string, unknown> {
  const { designs, ...contents } = fields;
  if (!Array.isArray(designs) || designs.length === 0) return contents;
  const restoreDesigns = (value: unknown): void => {
    if (Array.isArray(value)) value.forEach(restoreDesigns);
    if (!isRecord(value)) return;
    if (typeof value.design === "number") value.design = designs[value.design];
    for (const key in value) if (key !== "design") restoreDesigns(value[key]);
  };
  restoreDesigns(contents);
  return contents;
}
