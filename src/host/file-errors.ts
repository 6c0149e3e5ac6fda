import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import type { Bytes } from "../formats/embedded-images.ts";
import { FileError } from "../formats/json/read-json.ts";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "There is no such file.",
  EISDIR: "This is a folder, not a file.",
  EACCES: "You do not have permission to read this file.",
};

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}

/** A pipe has no size to ask for, so reading stops one byte past the limit. */
export async function readUpTo(path: string, limit: number): Promise<Bytes> {
  return buffer(createReadStream(path, { end: limit }));
}

/** Any fault of the file, or in reading it, comes out with its path. */
export async function withPathInErrors<Result>(path: string, read: () => Promise<Result>): Promise<Result> {
  try {
    return await read();
  } catch (error) {
    const code = errorCode(error);
    if (code) throw new FileError(`${path}: ${CAUSES[code] ?? `The file cannot be read (${code}).`}`);
    throw error instanceof FileError ? new FileError(`${path}: ${error.message}`) : error;
  }
}
