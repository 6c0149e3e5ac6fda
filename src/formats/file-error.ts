/** Room for a long battle with three maps of 50 MB, which grow by a third as text. */
export const MAX_FILE_BYTES = 256 * 1024 * 1024;
const MAX_QUOTE_LENGTH = 60;

export type JsonPath = readonly PropertyKey[];

/** Why a file cannot be used. Its message is written for the person who owns the file. */
export class FileError extends Error {
  readonly path: JsonPath;

  constructor(message: string, path: JsonPath = [], options?: ErrorOptions) {
    super(message, options);
    this.path = path;
  }
}

export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES)
    throw new FileError(`The file is larger than the limit of ${MAX_FILE_BYTES / 1024 ** 2} MB.`);
}

/** As much of a file's text as a message should repeat. */
export function truncated(text: string): string {
  return text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}…` : text;
}

export function quoted(value: unknown): string {
  // JSON has no spelling for the Infinity that a huge number becomes.
  return truncated(typeof value === "number" ? String(value) : JSON.stringify(value));
}

export function formatPath(path: JsonPath): string {
  return path
    .map((step, index) => (typeof step === "number" ? `[${step}]` : `${index ? "." : ""}${truncated(String(step))}`))
    .join("");
}
