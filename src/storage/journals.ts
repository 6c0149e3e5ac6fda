import { BehaviorSubject, Subject } from "rxjs";
import { newId } from "../browser/random-id.ts";
import {
  createLine,
  forEachKind,
  headAfter,
  idForCopy,
  type JournalHead,
  type JournalKind,
  type JournalLine,
  type UnwrittenLine,
  validLines,
} from "../formats/journal/journal.ts";
import { DAMAGED_SAVES } from "./damaged-saves.ts";
import { withDataFolderFallback } from "./data-folder-fallback.ts";
import { hasDataFolder } from "./data-folder.ts";
import { StorageError } from "./indexed-db.ts";
import { indexedDbBackend, type JournalBackend, type JournalReader, type JournalWriter } from "./journal-backend.ts";
import { memoryBackendOver } from "./memory-fallback.ts";

/** Where a journal ended when it was last seen. */
export type JournalEnd = Pick<JournalHead, "id" | "stamp">;

/** Given a journal's head, if it has begun, says what to add to it, if anything. */
type LineMaker = (head: JournalHead | undefined) => UnwrittenLine | undefined;

type WriteAction<Result> = (
  stored: JournalWriter,
  put: (id: string, before: JournalHead | undefined, lines: readonly JournalLine[]) => Promise<JournalHead | undefined>,
) => Promise<Result>;

/** Why the browser has stopped taking saves, if it has. Later saves then outlast this page only in the data folder. */
export const storageFailure$ = new BehaviorSubject<string | null>(null);

/** The journals of one kind that this browser keeps. */
export class Journals {
  /** The id of each journal that this tab has written to. */
  readonly changed$ = new Subject<string>();
  /** The stamps at which journals ended before this tab found them damaged. */
  readonly stampsBeforeDamage = new Map<string, string>();
  private readonly kind: JournalKind;
  private readonly browser: JournalBackend;
  private backend: JournalBackend;

  constructor(kind: JournalKind) {
    this.kind = kind;
    this.backend = this.browser = indexedDbBackend(kind);
  }

  /** The newest first. */
  async heads(): Promise<JournalHead[]> {
    return (await this.readFrom((stored) => stored.heads())).sort((a, b) => b.at - a.at);
  }

  head(id: string): Promise<JournalHead | undefined> {
    return this.readFrom((stored) => stored.head(id));
  }

  /** Some lines, up to the first that is damaged. */
  async readRange(id: string, from: number, count?: number): Promise<JournalLine[]> {
    return validLines(await this.readFrom((stored) => stored.texts(id, from, count)));
  }

  /** A whole journal. If it is damaged, a copy goes to the damaged saves, and it is cut back to its last valid line. */
  async read(id: string): Promise<JournalLine[]> {
    const [head, texts] = await this.readFrom((stored) => Promise.all([stored.head(id), stored.texts(id)]));
    const lines = validLines(texts);
    if (!head || (lines.length === head.length && lines.at(-1)?.stamp === head.stamp)) return lines;
    this.stampsBeforeDamage.set(id, head.stamp);
    await DAMAGED_SAVES.setAside({ kind: this.kind, id, texts: texts.map(String), length: head.length });
    await this.write(async (stored, put) => {
      // Another tab may have mended it meanwhile.
      const valid = validLines(await stored.texts(id));
      await stored.erase(id).then(() => put(id, undefined, valid));
    });
    return lines;
  }

  /** Begins a journal. A draft takes the place of any other. */
  create(unwritten: UnwrittenLine): Promise<JournalEnd> {
    return this.write(async (stored, put) => {
      const drafts = (await stored.heads()).filter(({ place }) => place === "draft");
      const id = newId();
      const line = createLine(id, Date.now(), unwritten);
      await Promise.all([...drafts.map((draft) => stored.erase(draft.id)), put(id, undefined, [line])]);
      return { id, stamp: line.stamp };
    });
  }

  /** Begins a journal under this id, unless a rival of it has been begun. It says whether it has. */
  createUnless(id: string, unwritten: UnwrittenLine, isRival: (head: JournalHead) => boolean): Promise<boolean> {
    return this.write(
      async (stored, put) =>
        !(await stored.heads()).some(isRival) && !!(await put(id, undefined, [createLine(id, Date.now(), unwritten)])),
    );
  }

  /** Adds a line to the journal that ends at this stamp, whatever its id is now. It returns nothing if none does. */
  appendAfter({ id, stamp }: JournalEnd, unwritten: UnwrittenLine): Promise<JournalEnd | undefined> {
    return this.write(async (stored, put) => {
      const known = await stored.head(id);
      const head = known?.stamp === stamp ? known : (await stored.heads()).find((each) => each.stamp === stamp);
      return head && put(head.id, head, [createLine(stamp, Date.now(), unwritten)]);
    });
  }

  /** Adds a line to each of these journals, wherever it ends. */
  async appendToEach(makers: readonly (readonly [id: string, jotter: LineMaker])[]): Promise<void> {
    await this.write(async (stored, put) => {
      for (const [id, makeLine] of makers) {
        const head = await stored.head(id);
        const unwritten = makeLine(head);
        if (unwritten) await put(id, head, [createLine(head?.stamp ?? id, Date.now(), unwritten)]);
      }
    });
  }

  /** Takes in what another copy of a journal adds to ours. If each has lines that the other lacks, nothing is done. */
  merge(id: string, theirs: readonly JournalLine[]): Promise<"known" | "taken" | "diverged"> {
    return this.write(async (stored, put) => {
      const head = await stored.head(id);
      const length = head?.length ?? 0;
      if (theirs.length > length) {
        if (theirs[length - 1]?.stamp !== head?.stamp) return "diverged";
        await put(id, head, theirs.slice(length));
        return "taken";
      }
      const last = theirs.at(-1);
      return !last || last.text === (await stored.texts(id, theirs.length - 1, 1))[0] ? "known" : "diverged";
    });
  }

  /** Moves a journal to another id, which it returns, and puts these lines in its place. */
  moveAsideAndReplace(id: string, theirs: readonly JournalLine[]): Promise<string> {
    return this.write(async (stored, put) => {
      const lines = validLines(await stored.texts(id));
      const moved = idForCopy(lines.at(-1)?.stamp ?? newId(), 0);
      if (!(await stored.head(moved))) await put(moved, undefined, lines);
      await stored.erase(id).then(() => put(id, undefined, theirs));
      return moved;
    });
  }

  /** Frees its room in the browser, even if saves now go to memory. */
  async delete(id: string): Promise<void> {
    await this.write((stored) => stored.erase(id));
    if (this.backend !== this.browser) await this.browser.write((stored) => stored.erase(id)).catch(() => undefined);
  }

  private readFrom<Result>(action: (stored: JournalReader) => Promise<Result>): Promise<Result> {
    return this.withBackend((backend) => backend.read(action));
  }

  private write<Result>(action: WriteAction<Result>): Promise<Result> {
    return this.withBackend((backend) => this.writeTo(backend, action));
  }

  private async withBackend<Result>(action: (backend: JournalBackend) => Promise<Result>): Promise<Result> {
    const { backend, browser } = this;
    try {
      return await action(backend);
    } catch (error) {
      // With no data folder, a save in memory would be lost unnoticed, so it must fail.
      if (backend !== browser || !(error instanceof StorageError) || !hasDataFolder()) throw error;
      if (this.backend === browser) this.backend = memoryBackendOver(withDataFolderFallback(browser, this.kind));
      return await action(this.backend).finally(() => storageFailure$.next(error.message));
    }
  }

  private async writeTo<Result>(backend: JournalBackend, action: WriteAction<Result>): Promise<Result> {
    const changed: string[] = [];
    const result = await backend.write((stored) =>
      action(stored, async (id, before, lines) => {
        const head = headAfter(id, before, lines);
        changed.push(id);
        if (head)
          await stored.append(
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

export const JOURNALS: Readonly<Record<JournalKind, Journals>> = forEachKind((kind) => new Journals(kind));
