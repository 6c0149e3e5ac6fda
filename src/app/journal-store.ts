import type { DBSchema, IDBPObjectStore } from "idb";
import type { Head, Kind } from "../files/journal.ts";
import { connection } from "./storage.ts";

interface Schema extends DBSchema {
  heads: { key: string; value: Head };
  lines: { key: [string, number]; value: string };
}

export interface Pages {
  heads(): Promise<Head[]>;
  head(id: string): Promise<Head | undefined>;
  texts(id: string, from?: number, count?: number): Promise<string[]>;
}

export interface OpenPages extends Pages {
  /** Adds the lines that bring a journal up to this head. */
  append(head: Head, texts: readonly string[]): Promise<unknown>;
  erase(id: string): Promise<unknown>;
}

/** Where journals lie. No write overlaps another. */
export interface JournalStore {
  read<Result>(act: (pages: Pages) => Promise<Result>): Promise<Result>;
  write<Result>(act: (pages: OpenPages) => Promise<Result>): Promise<Result>;
}

const STORES = ["heads", "lines"] as const;

type Stored<Name extends (typeof STORES)[number]> = IDBPObjectStore<Schema, typeof STORES, Name, IDBTransactionMode>;

function linesOf(id: string, from: number = 0): IDBKeyRange {
  return IDBKeyRange.bound([id, from], [id, Infinity]);
}

function pagesOf(heads: Stored<"heads">, lines: Stored<"lines">): Pages {
  return {
    heads: () => heads.getAll(),
    head: (id) => heads.get(id),
    texts: (id, from, count) => lines.getAll(linesOf(id, from), count),
  };
}

/** In IndexedDB, where every write is all or nothing. */
export function browserStore(kind: Kind): JournalStore {
  const database = connection<Schema>(`weathergage-${kind}`, (created) => {
    created.createObjectStore("heads", { keyPath: "id" });
    created.createObjectStore("lines");
  });
  return {
    read: (act) =>
      database((open) => {
        const reading = open.transaction(STORES);
        // A failure shows in the request that meets it.
        reading.done.catch(() => undefined);
        return act(pagesOf(reading.objectStore("heads"), reading.objectStore("lines")));
      }),
    write: (act) =>
      database(async (open) => {
        const writing = open.transaction(STORES, "readwrite");
        const [heads, lines] = [writing.objectStore("heads"), writing.objectStore("lines")];
        const acting = act({
          ...pagesOf(heads, lines),
          append: (head, texts) =>
            Promise.all([
              ...texts.map((text, place) => lines.put(text, [head.id, head.length - texts.length + place])),
              heads.put(head),
            ]),
          erase: (id) => Promise.all([heads.delete(id), lines.delete(linesOf(id))]),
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
