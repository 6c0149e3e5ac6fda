import type { DBSchema } from "idb";
import type { Battle } from "../battle/battle.ts";
import type { Entry, Timeline } from "../battle/timeline.ts";
import { FileFault } from "../files/json-text.ts";
import { restore, SAVE_VERSION } from "../files/save.ts";
import type { StoredBattle } from "../panels/controls.ts";
import type { Books } from "../rules/rulebook.ts";
import { headline } from "../rules/victory.ts";
import { connection, newId } from "./storage.ts";

interface Header extends StoredBattle {
  readonly version: number;
  readonly cursor: number;
  /** Counts its saves, so that a tab can tell when another has written to it. */
  readonly revision: number;
  /** Whether anything was decided after it was opened. If not, nothing is lost by dropping it. */
  readonly played: boolean;
}

/** Entries are stored one by one, so that a save costs the same however long the battle has run. */
interface Schema extends DBSchema {
  battles: { key: string; value: Header };
  starts: { key: string; value: Battle };
  entries: { key: [string, number]; value: Entry };
}

/** What a tab last knew to be stored. */
export interface Receipt {
  readonly id: string;
  readonly revision: number;
  readonly timeline: Timeline;
}

const STORES = ["battles", "starts", "entries"] as const;

function entriesOf(id: string, from: number = 0): IDBKeyRange {
  return IDBKeyRange.bound([id, from], [id, Infinity]);
}

function standingOf({ outcome, phase, round }: Battle): string {
  if (outcome) return headline(outcome);
  return phase === "fighting" ? `Round ${round}` : "Set-up";
}

function sharedEntries(a: Timeline, b: Timeline): number {
  let count = Math.min(a.entries.length, b.entries.length);
  while (count > 0 && a.entries[count - 1] !== b.entries[count - 1]) count--;
  return count;
}

/** The battles kept in this browser. */
export class Shelf {
  private readonly database = connection<Schema>("weathergage", (database) => {
    database.createObjectStore("battles", { keyPath: "id" });
    database.createObjectStore("starts");
    database.createObjectStore("entries");
  });

  async list(): Promise<Header[]> {
    const headers = await (await this.database()).getAll("battles");
    return headers.sort((a, b) => b.savedAt - a.savedAt);
  }

  async load(id: string, books: Books): Promise<Receipt> {
    const reading = (await this.database()).transaction(STORES);
    const [header, start, entries] = await Promise.all([
      reading.objectStore("battles").get(id),
      reading.objectStore("starts").get(id),
      reading.objectStore("entries").getAll(entriesOf(id)),
    ]);
    if (!header) throw new FileFault("It is no longer in this browser's storage.");
    return { id, revision: header.revision, timeline: restore({ ...header, start, entries }, books) };
  }

  /**
   * Writes all or nothing. If another tab has saved this battle since `last`, it is kept as a battle of its own,
   * and the receipt has a new id.
   */
  async save(timeline: Timeline, last: Receipt | null): Promise<Receipt> {
    const writing = (await this.database()).transaction(STORES, "readwrite");
    const [battles, starts, entries] = [
      writing.objectStore("battles"),
      writing.objectStore("starts"),
      writing.objectStore("entries"),
    ];
    const write = async (): Promise<Receipt> => {
      const stored = last && (await battles.get(last.id));
      const base = stored?.revision === last?.revision ? last : null;
      const id = base?.id ?? (last && !stored ? last.id : newId());
      const revision = (base?.revision ?? 0) + 1;
      const from = base ? sharedEntries(base.timeline, timeline) : 0;
      const unplayed = last ? [] : (await battles.getAll()).filter(({ played }) => !played);
      const { battle, cursor, start } = timeline;
      await Promise.all([
        ...unplayed.flatMap((old) => [
          battles.delete(old.id),
          starts.delete(old.id),
          entries.delete(entriesOf(old.id)),
        ]),
        base ? entries.delete(entriesOf(id, from)) : starts.put(start, id),
        ...timeline.entries.slice(from).map((entry, index) => entries.put(entry, [id, from + index])),
        battles.put({
          id,
          version: SAVE_VERSION,
          name: battle.name,
          standing: standingOf(battle),
          savedAt: Date.now(),
          cursor,
          revision,
          played: last !== null,
        }),
      ]);
      return { id, revision, timeline };
    };
    const aborting = (error: unknown): never => {
      if (!writing.error) writing.abort();
      throw error;
    };
    const [receipt] = await Promise.all([write().catch(aborting), writing.done]);
    return receipt;
  }
}
