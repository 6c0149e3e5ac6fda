import { BehaviorSubject, Subject } from "rxjs";
import {
  type Head,
  headAfter,
  idForCopy,
  type Jotting,
  type Kind,
  type Line,
  lineAfter,
  soundLines,
} from "../files/journal.ts";
import { DAMAGED } from "./damaged-saves.ts";
import { hasDataFolder } from "./data-folder.ts";
import { orFromFolder } from "./folder-store.ts";
import { browserStore, type JournalStore, type OpenPages, type Pages } from "./journal-store.ts";
import { overflowOf } from "./overflow.ts";
import { newId, StorageFault } from "./storage.ts";

/** Where a journal ended when it was last seen. */
export type Tip = Pick<Head, "id" | "stamp">;

/** Given a journal's head, if it has begun, says what to add to it, if anything. */
type Jotter = (head: Head | undefined) => Jotting | undefined;

type Writer<Result> = (
  pages: OpenPages,
  put: (id: string, before: Head | undefined, lines: readonly Line[]) => Promise<Head | undefined>,
) => Promise<Result>;

/** Why the browser has stopped taking saves, if it has. What follows outlasts this page only in the data folder. */
export const browserFault$ = new BehaviorSubject<string | null>(null);

/** The journals of one kind that this browser keeps. */
export class Journals {
  /** The id of each journal that this tab has written to. */
  readonly changed$ = new Subject<string>();
  /** The stamps at which journals ended before this tab found them damaged. */
  readonly lost = new Map<string, string>();
  private readonly kind: Kind;
  private readonly browser: JournalStore;
  private store: JournalStore;

  constructor(kind: Kind) {
    this.kind = kind;
    this.store = this.browser = browserStore(kind);
  }

  /** The newest first. */
  async heads(): Promise<Head[]> {
    return (await this.look((pages) => pages.heads())).sort((a, b) => b.at - a.at);
  }

  head(id: string): Promise<Head | undefined> {
    return this.look((pages) => pages.head(id));
  }

  /** Some lines, as far as they are sound. */
  async excerpt(id: string, from: number, count?: number): Promise<Line[]> {
    return soundLines(await this.look((pages) => pages.texts(id, from, count)));
  }

  /** A whole journal. If it is damaged, it is set aside and then cut back to its last sound line. */
  async read(id: string): Promise<Line[]> {
    const [head, texts] = await this.look((pages) => Promise.all([pages.head(id), pages.texts(id)]));
    const lines = soundLines(texts);
    if (!head || (lines.length === head.length && lines.at(-1)?.stamp === head.stamp)) return lines;
    this.lost.set(id, head.stamp);
    await DAMAGED.setAside({ kind: this.kind, id, texts: texts.map(String), length: head.length });
    await this.write(async (pages, put) => {
      // Another tab may have mended it meanwhile.
      const sound = soundLines(await pages.texts(id));
      await pages.erase(id).then(() => put(id, undefined, sound));
    });
    return lines;
  }

  /** Begins a journal. A draft takes the place of any other. */
  begin(jotting: Jotting): Promise<Tip> {
    return this.write(async (pages, put) => {
      const drafts = (await pages.heads()).filter(({ place }) => place === "draft");
      const id = newId();
      const line = lineAfter(id, Date.now(), jotting);
      await Promise.all([...drafts.map((draft) => pages.erase(draft.id)), put(id, undefined, [line])]);
      return { id, stamp: line.stamp };
    });
  }

  /** Adds a line to the journal that ends at this tip, whatever its id is now. Gives nothing if none does. */
  follow({ id, stamp }: Tip, jotting: Jotting): Promise<Tip | undefined> {
    return this.write(async (pages, put) => {
      const known = await pages.head(id);
      const head = known?.stamp === stamp ? known : (await pages.heads()).find((each) => each.stamp === stamp);
      return head && put(head.id, head, [lineAfter(stamp, Date.now(), jotting)]);
    });
  }

  /** Adds a line to each of these journals, wherever it ends. */
  async record(jotters: readonly (readonly [id: string, jotter: Jotter])[]): Promise<void> {
    await this.write(async (pages, put) => {
      for (const [id, jotter] of jotters) {
        const head = await pages.head(id);
        const jotting = jotter(head);
        if (jotting) await put(id, head, [lineAfter(head?.stamp ?? id, Date.now(), jotting)]);
      }
    });
  }

  /** Takes in what another copy of a journal adds to ours. If each has lines that the other lacks, nothing is done. */
  merge(id: string, theirs: readonly Line[]): Promise<"known" | "taken" | "diverged"> {
    return this.write(async (pages, put) => {
      const head = await pages.head(id);
      const length = head?.length ?? 0;
      if (theirs.length > length) {
        if (theirs[length - 1]?.stamp !== head?.stamp) return "diverged";
        await put(id, head, theirs.slice(length));
        return "taken";
      }
      const last = theirs.at(-1);
      return !last || last.text === (await pages.texts(id, theirs.length - 1, 1))[0] ? "known" : "diverged";
    });
  }

  /** Moves a journal to another id, which it gives, and puts these lines in its place. */
  refile(id: string, theirs: readonly Line[]): Promise<string> {
    return this.write(async (pages, put) => {
      const lines = soundLines(await pages.texts(id));
      const moved = idForCopy(lines.at(-1)?.stamp ?? newId(), 0);
      if (!(await pages.head(moved))) await put(moved, undefined, lines);
      await pages.erase(id).then(() => put(id, undefined, theirs));
      return moved;
    });
  }

  /** Frees its room in the browser, even after that has overflowed. */
  async drop(id: string): Promise<void> {
    await this.write((pages) => pages.erase(id));
    if (this.store !== this.browser) await this.browser.write((pages) => pages.erase(id)).catch(() => undefined);
  }

  private look<Result>(act: (pages: Pages) => Promise<Result>): Promise<Result> {
    return this.withStore((store) => store.read(act));
  }

  private write<Result>(act: Writer<Result>): Promise<Result> {
    return this.withStore((store) => this.writeTo(store, act));
  }

  private async withStore<Result>(act: (store: JournalStore) => Promise<Result>): Promise<Result> {
    const { store, browser } = this;
    try {
      return await act(store);
    } catch (error) {
      // With no folder to take it from memory, a save must be seen to fail.
      if (store !== browser || !(error instanceof StorageFault) || !hasDataFolder()) throw error;
      if (this.store === browser) this.store = overflowOf(orFromFolder(browser, this.kind));
      return await act(this.store).finally(() => browserFault$.next(error.message));
    }
  }

  private async writeTo<Result>(store: JournalStore, act: Writer<Result>): Promise<Result> {
    const changed: string[] = [];
    const result = await store.write((pages) =>
      act(pages, async (id, before, lines) => {
        const head = headAfter(id, before, lines);
        changed.push(id);
        if (head)
          await pages.append(
            head,
            lines.map(({ text }) => text),
          );
        return head;
      }),
    );
    for (const id of changed) this.changed$.next(id);
    return result;
  }
}

export const JOURNALS: Readonly<Record<Kind, Journals>> = {
  battles: new Journals("battles"),
  designs: new Journals("designs"),
};
