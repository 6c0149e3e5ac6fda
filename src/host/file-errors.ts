import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import type { Bytes } from "../formats/embedded-images.ts";
import { FileError } from "../formats/file-error.ts";

const READ_ERRORS: Readonly<Record<string, string>> = {
  ENOENT: "There is no such file.",
  EISDIR: "This is a folder, not a file.",
  EACCES: "You do not have permission to read this file.",
};

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}

/** An error for the terminal, which starts with the file's path. */
export function errorAt(path: string, message: string, cause: unknown): FileError {
  return Object.assign(new FileError(`${path}: ${message}`), { cause });
}

/** A pipe has no size to ask for, so reading stops one byte past the limit. */
export async function readUpTo(path: string, limit: number): Promise<Bytes> {
  return buffer(createReadStream(path, { end: limit }));
}

/** Puts the path in front of any error in reading the file or in its contents. */
export async function withPathInErrors<Result>(path: string, read: () => Promise<Result>): Promise<Result> {
  try {
    return await read();
  } catch (error) {
    const code = errorCode(error);
    if (code) throw errorAt(path, READ_ERRORS[code] ?? `The file cannot be read (${code}).`, error);
    throw error instanceof FileError ? errorAt(path, error.message, error) : error;
  }
}
