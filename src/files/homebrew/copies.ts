import { isRecord, quoted } from "../as-typed.ts";
import { FileFault, plain } from "../json-text.ts";
import { type Entry, itemsOf, wordOf } from "./entry.ts";
import { modified, Unmade } from "./mods.ts";

/** In characters of JSON. A long stat block has about a tenth of this. */
export const LARGEST_ENTRY = 100_000;
/** A small file can ask for a great deal by copying, so what is read and changed is counted too. */
export const MOST_TEXT = 20_000_000;
export const DEEPEST_COPY = 20;
/** What the `*` of a `_mod` stands for. */
const TEXT_KEYS =
  "action actionstation actionentries bonus control entries legendary movement other reaction station trait weapon".split(
    " ",
  );

export interface Resolved {
  readonly entry: Entry;
  readonly warnings: readonly string[];
  /** How many copyings lie between it and an original. */
  readonly depth: number;
}

function keyOf({ name, source }: Entry): string {
  return `${plain(wordOf(name))}|${plain(wordOf(source))}`;
}

function checkDepth(depth: number): void {
  if (depth > DEEPEST_COPY) throw new FileFault(`Copies of copies go more than ${DEEPEST_COPY} deep.`);
}

/** One list of a file, whose entries may each be a `_copy` of another. */
export class Originals {
  private readonly byKey = new Map<string, Entry>();
  private readonly resolved = new Map<Entry, Resolved>();
  private textLeft = MOST_TEXT;

  constructor(entries: readonly Entry[]) {
    for (const entry of entries.toReversed())
      for (const key of [keyOf(entry), keyOf({ name: entry.name })]) this.byKey.set(key, entry);
  }

  /** `copying` holds the entries that are waiting for this one. */
  resolve(entry: Entry, copying: readonly Entry[] = []): Resolved {
    const known = this.resolved.get(entry) ?? this.copied(entry, copying);
    this.resolved.set(entry, known);
    return known;
  }

  /** Counts text that is about to be worked through. */
  spend(characters: number): void {
    this.textLeft -= characters;
    if (this.textLeft < 0)
      throw new FileFault(
        `With its copies, the file holds more than the limit of ${MOST_TEXT / 1e6} million characters of vehicles.`,
      );
  }

  private weighed(entry: Entry): Entry {
    const { length } = JSON.stringify(entry);
    if (length > LARGEST_ENTRY)
      throw new FileFault(`An entry is longer than the limit of ${LARGEST_ENTRY.toLocaleString("en")} characters.`);
    this.spend(length);
    return entry;
  }

  private copied(entry: Entry, copying: readonly Entry[]): Resolved {
    const { copy, ...own } = this.weighed(entry);
    if (!isRecord(copy)) return { entry: own, warnings: [], depth: 0 };
    checkDepth(copying.length + 1);
    const found = this.byKey.get(keyOf(copy));
    const circular = found !== undefined && [...copying, entry].includes(found);
    const original = found && !circular ? this.resolve(found, [...copying, entry]) : undefined;
    const depth = (original?.depth ?? 0) + 1;
    checkDepth(depth);
    const warnings = [...(original?.warnings ?? [])];
    if (!original) {
      const why = circular ? "which leads back to it" : "which is not in this file";
      const source = wordOf(copy.source) && ` from ${quoted(wordOf(copy.source))}`;
      warnings.push(`It is a copy of ${quoted(wordOf(copy.name))}${source}, ${why}. Only its own changes are read.`);
    }
    if (copy.templates) warnings.push("The templates of its _copy are not applied.");
    const merged = Object.entries({ ...original?.entry, page: undefined, ...own });
    let result = this.weighed(Object.fromEntries(merged.filter(([, value]) => value !== null)));
    for (const [key, mods] of Object.entries(isRecord(copy.mod) ? copy.mod : {}))
      for (const mod of itemsOf(mods))
        try {
          result = this.weighed(changed(result, key, isRecord(mod) ? mod : { mode: mod }));
        } catch (error) {
          if (!(error instanceof Unmade)) throw error;
          warnings.push(`A change to ${quoted(key || "_")} in its _copy is not made: ${error.message}.`);
        }
    return { entry: result, warnings, depth };
  }
}

/** The key `_`, whose plain spelling is empty, stands for the whole entry. */
function changed(entry: Entry, key: string, mod: Entry): Entry {
  if (key === "") {
    const whole = modified(entry, mod);
    return isRecord(whole) ? whole : entry;
  }
  const keys = key === "*" ? TEXT_KEYS.filter((each) => entry[each] !== undefined) : [key];
  return { ...entry, ...Object.fromEntries(keys.map((each) => [each, modified(entry[each], mod)])) };
}
