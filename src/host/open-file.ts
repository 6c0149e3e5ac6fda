import { randomInt } from "node:crypto";
import { createReadStream } from "node:fs";
import { basename } from "node:path";
import { buffer } from "node:stream/consumers";
import { type Simulation, seedOf } from "../captains/simulation.ts";
import { isRecord } from "../files/as-typed.ts";
import { type BattleFile, openBattleFile, textOf, titleFrom } from "../files/battle-file.ts";
import type { Bytes } from "../files/enclosures.ts";
import { checkSize, FileFault, LARGEST_FILE, readJson } from "../files/json-text.ts";
import { isSave } from "../files/save.ts";
import type { Opened } from "../files/scenario.ts";
import { BOOKS } from "../rulebooks/registry.ts";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "There is no such file.",
  EISDIR: "This is a folder, not a file.",
  EACCES: "You do not have permission to read this file.",
};

export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}

/** A pipe has no size to ask for, so reading stops one byte past the limit. */
export async function bytesIn(path: string, limit: number): Promise<Bytes> {
  return buffer(createReadStream(path, { end: limit }));
}

/** Any fault of the file, or in reading it, comes out with its path. */
export async function faultsNaming<Result>(path: string, read: () => Promise<Result>): Promise<Result> {
  try {
    return await read();
  } catch (error) {
    const code = codeOf(error);
    if (code) throw new FileFault(`${path}: ${CAUSES[code] ?? `The file cannot be read (${code}).`}`);
    throw error instanceof FileFault ? new FileFault(`${path}: ${error.message}`) : error;
  }
}

function reading<Result>(path: string, read: (text: string) => Result): Promise<Result> {
  return faultsNaming(path, async () => {
    const bytes = await bytesIn(path, LARGEST_FILE);
    checkSize(bytes.length);
    return read(textOf(bytes));
  });
}

function opened(path: string, text: string, seed: number): BattleFile {
  return openBattleFile(text, { books: BOOKS, name: titleFrom(basename(path)), seed });
}

export function openFile(path: string): Promise<BattleFile> {
  return reading(path, (text) => opened(path, text, randomInt(2 ** 32)));
}

/** The position that a file leaves to be fought out, and the seed: the one asked for, or the file's, or a new one. */
export function openPosition(
  path: string,
  asked?: number,
): Promise<Omit<Simulation, "rounds"> & Pick<Opened, "refused">> {
  return reading(path, (text) => {
    const spare = asked ?? randomInt(2 ** 32);
    const { timeline, refused } = opened(path, text, spare);
    const file = readJson(text, (value) => (isRecord(value) ? value : {}));
    const { script, seed } = file;
    if (isSave(file)) return { battle: timeline.battle, seed: asked ?? seedOf(timeline.battle), refused };
    // With no script, each run starts from the set-up, and so rolls its own initiative.
    const battle = Array.isArray(script) && script.length > 0 ? timeline.battle : timeline.start;
    return { battle, seed: asked ?? (typeof seed === "number" ? seed : spare), refused };
  });
}
