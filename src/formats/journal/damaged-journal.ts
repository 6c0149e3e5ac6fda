import { counted } from "../../rules/words.ts";
import { isCopyOfLine, type JournalKind, type JournalLine, parseLineUnverified, validLines } from "./journal.ts";

/** A journal as it was found, with its bad lines. */
export interface DamagedJournal {
  readonly kind: JournalKind;
  readonly id: string;
  readonly texts: readonly string[];
  /** How many lines it should have. */
  readonly length: number;
}

/** Every line that can still be read, though it may not be what was written. */
export function readableLines({ texts }: DamagedJournal): JournalLine[] {
  return texts.flatMap((text) => parseLineUnverified(text) ?? []);
}

/** Whether an undamaged copy has all that the damage took. */
export function isRepairedBy({ texts, length }: DamagedJournal, lines: readonly JournalLine[]): boolean {
  const last = texts.at(-1) ?? "";
  const valid = validLines(texts).length;
  // Lines that are missing altogether can only be counted.
  if (valid === texts.length) return lines.length >= length;
  return lines.slice(valid).some((line) => isCopyOfLine(last, line));
}

/** What the damage has cost, in a sentence or two. */
export function describeDamage(journal: DamagedJournal): { name: string; words: string } {
  const { kind, id, texts, length } = journal;
  const [valid, latest] = [validLines(texts), readableLines(journal).at(-1)];
  const name = latest?.name ?? `${kind}/${id}.jsonl`;
  const damage = `Save ${valid.length + 1} of ${length} is damaged`;
  const [kept, reached] = [valid.at(-1)?.standing, latest?.standing];
  if (valid.length === 0)
    return { name, words: `${damage}, so it does not open.${reached ? ` It had got as far as “${reached}”.` : ""}` };
  const lost = `${damage}, so it opens without ${length - valid.length > 1 ? `the last ${counted(length - valid.length, "save")}` : "it"}`;
  return { name, words: kept && reached !== kept ? `${lost}: at “${kept}”, and not “${reached}”.` : `${lost}.` };
}
