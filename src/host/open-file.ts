import { randomInt } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { openBattleFile, titleFrom } from "../files/battle-file.ts";
import { checkSize, FileFault } from "../files/json-text.ts";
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

export function openFile(path: string): Opened {
  try {
    checkSize(statSync(path).size);
    const text = new TextDecoder().decode(readFileSync(path));
    return openBattleFile(text, { books: BOOKS, name: titleFrom(basename(path)), seed: randomInt(2 ** 32) });
  } catch (error) {
    const code = codeOf(error);
    if (code) throw new FileFault(`${path}: ${CAUSES[code] ?? `The file cannot be read (${code}).`}`);
    throw error instanceof FileFault ? new FileFault(`${path}: ${error.message}`) : error;
  }
}
