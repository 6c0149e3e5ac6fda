import { randomInt } from "node:crypto";
import { createReadStream } from "node:fs";
import { basename } from "node:path";
import { buffer } from "node:stream/consumers";
import { openBattleFile, textOf, titleFrom } from "../files/battle-file.ts";
import { checkSize, FileFault, LARGEST_FILE } from "../files/json-text.ts";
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

export async function openFile(path: string): Promise<Opened> {
  try {
    // A pipe has no size to ask for, so reading stops one byte past the limit.
    const bytes = await buffer(createReadStream(path, { end: LARGEST_FILE }));
    checkSize(bytes.length);
    return openBattleFile(textOf(bytes), { books: BOOKS, name: titleFrom(basename(path)), seed: randomInt(2 ** 32) });
  } catch (error) {
    const code = codeOf(error);
    if (code) throw new FileFault(`${path}: ${CAUSES[code] ?? `The file cannot be read (${code}).`}`);
    throw error instanceof FileFault ? new FileFault(`${path}: ${error.message}`) : error;
  }
}
