import type { DBSchema, IDBPDatabase, IDBPTransaction } from "idb";
import { Subject } from "rxjs";
import { type Head, headAfter, type Jotting, type Kind, type Line, lineAfter, soundLines } from "../files/journal.ts";
import { connection, newId } from "./storage.ts";

interface Schema extends DBSchema {
  heads: { key: string; value: Head; indexes: { stamp: string; place: string } };
  lines: { key: [string, number]; value: string };
}

type Writing = IDBPTransaction<Schema, ("heads" | "lines")[], "readwrite">;

/** Where a journal ended when it was last seen. */
export type Tip = Pick<Head, "id" | "stamp">;

/** Given a journal's head, if it has begun, says what to add to it, if anything. */
type Jotter = (head: Head | undefined) => Jotting | undefined;

function linesOf(id: string, from: number = 0): IDBKeyRange {
  return IDBKeyRange.bound([id, from], [id, Infinity]);
}

/** The journals of one kind that this browser keeps. Every write is all or nothing. */
export class Journals {
  /** The id of each journal that this tab has written to. */
  readonly changed$ = new Subject<string>();
  /** The stamps at which journals ended before this tab found them damaged. */
  readonly lost = new Map<string, string>();
  private readonly database: () => Promise<IDBPDatabase<Schema>>;

  constructor(kind: Kind) {
    this.database = connection<Schema>(`weathergage-${kind}`, (database) => {
      const heads = database.createObjectStore("heads", { keyPath: "id" });
      heads.createIndex("stamp", "stamp");
      heads.createIndex("place", "place");
      database.createObjectStore("lines");
    });
  }

  /** The newest first. */
  async heads(): Promise<Head[]> {
    return (await (await this.database()).getAll("heads")).sort((a, b) => b.at - a.at);
  }

  async head(id: string): Promise<Head | undefined> {
    return (await this.database()).get("heads", id);
  }

  /** Some lines, as far as they are sound. */
  async excerpt(id: string, from: number, count?: number): Promise<Line[]> {
    return soundLines(await (await this.database()).getAll("lines", linesOf(id, from), count));
  }

  /** A whole journal. If it is damaged, it is cut back to its last sound line. */
  read(id: string): Promise<Line[]> {
    return this.write(async (writing, put) => {
      const [head, texts] = await Promise.all([
        writing.objectStore("heads").get(id),
        writing.objectStore("lines").getAll(linesOf(id)),
      ]);
      const lines = soundLines(texts);
      if (head && (lines.length !== head.length || lines.at(-1)?.stamp !== head.stamp)) {
        this.lost.set(id, head.stamp);
        await erase(writing, id).then(() => put(id, undefined, lines));
      }
      return lines;
    });
  }

  /** Begins a journal. A draft takes the place of any other. */
  begin(jotting: Jotting): Promise<Tip> {
    return this.write(async (writing, put) => {
      const drafts = await writing.objectStore("heads").index("place").getAllKeys("draft");
      const id = newId();
      const line = lineAfter(id, Date.now(), jotting);
      await Promise.all([...drafts.map((draft) => erase(writing, draft)), put(id, undefined, [line])]);
      return { id, stamp: line.stamp };
    });
  }

  /** Adds a line to the journal that ends at this tip, whatever its id is now. Gives nothing if none does. */
  follow({ id, stamp }: Tip, jotting: Jotting): Promise<Tip | undefined> {
    return this.write(async (writing, put) => {
      const heads = writing.objectStore("heads");
      const known = await heads.get(id);
      const head = known?.stamp === stamp ? known : await heads.index("stamp").get(stamp);
      return head && put(head.id, head, [lineAfter(stamp, Date.now(), jotting)]);
    });
  }

  /** Adds a line to each of these journals, wherever it ends. */
  async record(jotters: readonly (readonly [id: string, jotter: Jotter])[]): Promise<void> {
    await this.write(async (writing, put) => {
      for (const [id, jotter] of jotters) {
        const head = await writing.objectStore("heads").get(id);
        const jotting = jotter(head);
        if (jotting) await put(id, head, [lineAfter(head?.stamp ?? id, Date.now(), jotting)]);
      }
    });
  }

  /** Takes in what another copy of a journal adds to ours. If each has lines that the other lacks, nothing is done. */
  merge(id: string, theirs: readonly Line[]): Promise<"known" | "taken" | "diverged"> {
    return this.write(async (writing, put) => {
      const head = await writing.objectStore("heads").get(id);
      const length = head?.length ?? 0;
      if (theirs.length > length) {
        if (theirs[length - 1]?.stamp !== head?.stamp) return "diverged";
        await put(id, head, theirs.slice(length));
        return "taken";
      }
      const ours = await writing.objectStore("lines").get([id, theirs.length - 1]);
      return ours === theirs.at(-1)?.text ? "known" : "diverged";
    });
  }

  /** Moves a journal to a new id, and gives that. */
  refile(id: string): Promise<string> {
    return this.write(async (writing, put) => {
      const [lines, moved] = [soundLines(await writing.objectStore("lines").getAll(linesOf(id))), newId()];
      await Promise.all([erase(writing, id), put(moved, undefined, lines)]);
      return moved;
    });
  }

  drop(id: string): Promise<unknown> {
    return this.write((writing) => erase(writing, id));
  }

  private async write<Result>(
    act: (
      writing: Writing,
      put: (id: string, before: Head | undefined, lines: readonly Line[]) => Promise<Head | undefined>,
    ) => Promise<Result>,
  ): Promise<Result> {
    const writing = (await this.database()).transaction(["heads", "lines"], "readwrite");
    const changed: string[] = [];
    const acting = act(writing, async (id, before, lines) => {
      const [head, first] = [headAfter(id, before, lines), before?.length ?? 0];
      changed.push(id);
      await Promise.all([
        ...lines.map(({ text }, place) => writing.objectStore("lines").put(text, [id, first + place])),
        head && writing.objectStore("heads").put(head),
      ]);
      return head;
    }).catch((error: unknown) => {
      if (!writing.error) writing.abort();
      throw error;
    });
    const [result] = await Promise.all([acting, writing.done]);
    for (const id of changed) this.changed$.next(id);
    return result;
  }
}

function erase(writing: Writing, id: string): Promise<unknown> {
  return Promise.all([writing.objectStore("heads").delete(id), writing.objectStore("lines").delete(linesOf(id))]);
}

export const JOURNALS: Readonly<Record<Kind, Journals>> = {
  battles: new Journals("battles"),
  designs: new Journals("designs"),
};
