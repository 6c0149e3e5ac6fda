import type { DBSchema, IDBPObjectStore } from "idb";
import type { JournalHead, JournalKind } from "../formats/journal/journal.ts";
import { connectDatabase } from "./indexed-db.ts";

interface Schema extends DBSchema {
  heads: { key: string; value: JournalHead };
  lines: { key: [string, number]; value: string };
}

export interface JournalReader {
  heads(): Promise<JournalHead[]>;
  head(id: string): Promise<JournalHead | undefined>;
  texts(id: string, from?: number, count?: number): Promise<string[]>;
}

export interface JournalWriter extends JournalReader {
  /** Adds the lines that bring a journal up to this head. */
  append(head: JournalHead, texts: readonly string[]): Promise<unknown>;
  erase(id: string): Promise<unknown>;
}

/** Where journals are stored. No write overlaps another. */
export interface JournalBackend {
  read<Result>(action: (store: JournalReader) => Promise<Result>): Promise<Result>;
  write<Result>(action: (store: JournalWriter) => Promise<Result>): Promise<Result>;
}

const STORES = ["heads", "lines"] as const;

type ObjectStore<Name extends (typeof STORES)[number]> = IDBPObjectStore<
  Schema,
  typeof STORES,
  Name,
  IDBTransactionMode
>;

function lineKeys(id: string, from: number = 0): IDBKeyRange {
  return IDBKeyRange.bound([id, from], [id, Infinity]);
}

function readerOver(heads: ObjectStore<"heads">, lines: ObjectStore<"lines">): JournalReader {
  return {
    heads: () => heads.getAll(),
    head: (id) => heads.get(id),
    texts: (id, from, count) => lines.getAll(lineKeys(id, from), count),
  };
}

/** In IndexedDB, where every write is all or nothing. */
export function indexedDbBackend(kind: JournalKind): JournalBackend {
  const database = connectDatabase<Schema>(`weathergage-${kind}`, (created) => {
    created.createObjectStore("heads", { keyPath: "id" });
    created.createObjectStore("lines");
  });
  return {
    read: (action) =>
      database((open) => {
        const reading = open.transaction(STORES);
        // A failure shows in the request that meets it.
        reading.done.catch(() => undefined);
        return action(readerOver(reading.objectStore("heads"), reading.objectStore("lines")));
      }),
    write: (action) =>
      database(async (open) => {
        const writing = open.transaction(STORES, "readwrite");
        const [heads, lines] = [writing.objectStore("heads"), writing.objectStore("lines")];
        const acting = action({
          ...readerOver(heads, lines),
          append: (head, texts) =>
            Promise.all([
              ...texts.map((text, index) => lines.put(text, [head.id, head.length - texts.length + index])),
              heads.put(head),
            ]),
          erase: (id) => Promise.all([heads.delete(id), lines.delete(lineKeys(id))]),
        }).catch((error: unknown) => {
          // A request is only told that it was cut short. The transaction knows why.
          if (writing.error) throw writing.error;
          writing.abort();
          throw error;
        });
        return (await Promise.all([acting, writing.done]))[0];
      }),
  };
}
