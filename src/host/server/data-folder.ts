import { appendFile, copyFile, mkdir, readdir, readFile, rename, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { type Bytes, pictureId, pictureType } from "../../formats/embedded-images.ts";
import type { FolderListing } from "../../formats/journal/data-folder-listing.ts";
import {
  headAfter,
  joinLines,
  JOURNAL_ID,
  type JournalHead,
  type JournalKind,
  type JournalLine,
  PICTURE_ID,
  splitLines,
  validLines,
} from "../../formats/journal/journal.ts";
import { createTaskQueue } from "../../formats/journal/task-queue.ts";
import { FileError } from "../../formats/json/read-json.ts";
import { errorCode } from "../file-errors.ts";
import { whileLocked } from "./folder-lock.ts";
import { KEY_PATTERN, newKey } from "./gm-key.ts";

const JOURNAL_FILE = /^([\da-f][\da-f-]{4,63})\.jsonl(\.\d+\.damaged)?$/;

/** What was last seen of a journal's file, so that a save need not read it again. */
interface Seen {
  readonly state: string;
  readonly head: JournalHead | undefined;
  /** It ends with its last sound line, so more can be added to it. */
  readonly whole: boolean;
}

function orNothing(error: unknown): undefined {
  if (errorCode(error) !== "ENOENT") throw error;
  return undefined;
}

function setAside(path: string): string {
  return `${path}.${Date.now()}.damaged`;
}

async function stateOf(path: string): Promise<string | undefined> {
  const stats = await stat(path).catch(orNothing);
  return stats?.isFile() ? `${stats.size} ${stats.mtimeMs}` : undefined;
}

async function writeWhole(path: string, contents: string | Buffer, mode?: number): Promise<void> {
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  await writeFileAtomic(path, contents, { mode });
}

/** The user's battles, designs and pictures, as files. Nothing here is ever deleted. */
export class DataFolder {
  readonly path: string;
  private readonly seen = new Map<string, Seen>();
  private readonly inTurn = createTaskQueue();

  constructor(path: string) {
    this.path = path;
  }

  /** The key to this folder, which is made at first need, and again if its file is deleted or damaged. */
  async key(): Promise<string> {
    const path = join(this.path, "key");
    const stored = async (): Promise<string | undefined> =>
      KEY_PATTERN.exec((await readFile(path, "utf8").catch(orNothing))?.trim() ?? "")?.[0];
    const made = async (key: string): Promise<string> => writeWhole(path, `${key}\n`, 0o600).then(() => key);
    return (await stored()) ?? this.alone(async () => (await stored()) ?? made(newKey()));
  }

  async heads(kind: JournalKind): Promise<JournalHead[]> {
    const heads: JournalHead[] = [];
    for (const name of await this.namesIn(kind)) {
      const [, id = ""] = /^(.*)\.jsonl$/.exec(name) ?? [];
      // A stray file, or one that cannot be read, must not hide the others.
      const seen = await this.inTurn(() => this.look(kind, id)).catch(() => undefined);
      if (seen?.head) heads.push(seen.head);
    }
    return heads;
  }

  async damaged(kind: JournalKind): Promise<FolderListing["damaged"]> {
    const files: FolderListing["damaged"] = [];
    for (const name of await this.namesIn(kind)) {
      const [, id, aside] = JOURNAL_FILE.exec(name) ?? [];
      const seen = id && !aside ? await this.inTurn(() => this.look(kind, id)).catch(() => undefined) : undefined;
      if (id && (aside || seen?.whole === false)) files.push({ kind, id, name });
    }
    return files;
  }

  /** A journal's file as it is, bad lines and all. */
  async text(kind: JournalKind, name: string): Promise<string> {
    if (!JOURNAL_FILE.test(name)) throw new FileError("That is not a journal's file.");
    return (await readFile(join(this.path, kind, name), "utf8").catch(orNothing)) ?? "";
  }

  /** A journal, as far as it is sound. */
  async lines(kind: JournalKind, id: string): Promise<JournalLine[]> {
    return validLines(splitLines((await readFile(this.journalPath(kind, id), "utf8").catch(orNothing)) ?? ""));
  }

  /** Adds lines to a journal if it now has `from` and they follow on from its last. Gives its head either way. */
  append(kind: JournalKind, id: string, from: number, lines: readonly JournalLine[]): Promise<JournalHead | undefined> {
    return this.alone(async () => {
      const [path, seen] = [this.journalPath(kind, id), await this.look(kind, id)];
      const before = seen?.head;
      if (from !== (before?.length ?? 0) || (before && lines[0]?.after !== before.stamp)) return before;
      // A line that is cut short fails its stamp, so adding one is as safe as replacing the file, and far cheaper.
      if (seen?.whole) await appendFile(path, joinLines(lines), { flush: true });
      else {
        if (seen) await copyFile(path, setAside(path));
        await writeWhole(path, joinLines([...(await this.lines(kind, id)), ...lines]));
      }
      const head = headAfter(id, before, lines);
      this.seen.set(path, { state: (await stateOf(path)) ?? "", head, whole: true });
      return head;
    });
  }

  async pictures(): Promise<string[]> {
    return (await this.namesIn("pictures")).flatMap(
      (name) => /^([\da-f]{64})\.(?:png|jpeg|webp)$/.exec(name)?.[1] ?? [],
    );
  }

  /** A picture that is not what its name says is set aside, so that a browser that has it will send it again. */
  async picture(id: string): Promise<Bytes | undefined> {
    for (const ending of ["png", "jpeg", "webp"]) {
      const path = this.picturePath(id, ending);
      const bytes = await readFile(path).catch(orNothing);
      if (bytes && pictureId(bytes) === id) return bytes;
      if (bytes) await rename(path, setAside(path));
    }
    return undefined;
  }

  async savePicture(id: string, bytes: Buffer<ArrayBuffer>): Promise<void> {
    const ending = pictureType(bytes)?.replace("image/", "");
    if (!ending || pictureId(bytes) !== id) throw new FileError("That is not the picture that its id names.");
    await writeWhole(this.picturePath(id, ending), bytes);
  }

  /** Nothing else reads or writes in this host meanwhile, and no other host writes. */
  private alone<Result>(act: () => Promise<Result>): Promise<Result> {
    return this.inTurn(() => whileLocked(this.path, act));
  }

  private journalPath(kind: JournalKind, id: string): string {
    if (!JOURNAL_ID.test(id)) throw new FileError("That is not a journal's id.");
    return join(this.path, kind, `${id}.jsonl`);
  }

  private picturePath(id: string, ending: string): string {
    if (!PICTURE_ID.test(id)) throw new FileError("That is not a picture's id.");
    return join(this.path, "pictures", `${id}.${ending}`);
  }

  private async namesIn(folder: string): Promise<string[]> {
    return (await readdir(join(this.path, folder)).catch(orNothing)) ?? [];
  }

  private async look(kind: JournalKind, id: string): Promise<Seen | undefined> {
    const path = this.journalPath(kind, id);
    const state = await stateOf(path);
    if (!state) return undefined;
    if (this.seen.get(path)?.state !== state) {
      const text = await readFile(path, "utf8");
      const texts = splitLines(text);
      const lines = validLines(texts);
      const whole = lines.length === texts.length && text.endsWith("\n");
      this.seen.set(path, { state, head: headAfter(id, undefined, lines), whole });
    }
    return this.seen.get(path);
  }
}
