import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import type { Bytes } from "../files/enclosures.ts";
import { FileFault } from "../files/json-text.ts";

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
