import { type FolderListing, folderListingSchema } from "../formats/journal/data-folder-listing.ts";
import {
  joinLines,
  type JournalHead,
  journalHeadSchema,
  type JournalKind,
  type JournalLine,
  splitLines,
} from "../formats/journal/journal.ts";
import { fetchWithKey, host$ } from "./host-connection.ts";

/** Whether the command served this page and the page has its key, so that files are kept for it. */
export function hasDataFolder(): boolean {
  return host$.value !== "absent" && host$.value !== "locked";
}

/** The data folder could not be read or written. The message says why, as a sentence. */
export class DataFolderError extends Error {}

/** The host did not answer, or broke off its answer. */
export class HostUnreachableError extends DataFolderError {
  constructor(cause: unknown) {
    super("The weathergage command is not running.", { cause });
  }
}

/** The host answered with an error. The message is the host's own. */
class HostRefusedError extends DataFolderError {
  readonly status: number;

  constructor(message: string, status: number) {
    super(message);
    this.status = status;
  }
}

async function request<Body>(
  path: string,
  options: RequestInit,
  read: (response: Response) => Promise<Body>,
): Promise<Body> {
  try {
    const response = await fetchWithKey(`data/${path}`, options);
    if (!response.ok) throw new HostRefusedError(await response.text(), response.status);
    return await read(response);
  } catch (error) {
    throw error instanceof HostRefusedError ? error : new HostUnreachableError(error);
  }
}

export async function readFolderListing(): Promise<FolderListing> {
  return folderListingSchema.parse(await request("", {}, (response) => response.json()));
}

/** The lines of a journal's file as they are, with any that are damaged. `name` is its id or its file's name. */
export async function readFolderJournal(kind: JournalKind, name: string): Promise<string[]> {
  return splitLines(await request(`${kind}/${name}`, {}, (response) => response.text()));
}

/** Adds lines to a journal if it now has `from` of them. Either way it gives the journal's head, if it has one. */
export async function appendToFolderJournal(
  kind: JournalKind,
  id: string,
  from: number,
  lines: readonly JournalLine[],
): Promise<JournalHead | null> {
  const answer: unknown = await request(
    `${kind}/${id}/${from}`,
    { method: "PUT", body: joinLines(lines) },
    (response) => response.json(),
  );
  return answer === null ? null : journalHeadSchema.parse(answer);
}

/** `undefined` if the folder has no such picture. */
export function readFolderPicture(id: string): Promise<Blob | undefined> {
  return request(`pictures/${id}`, {}, (response) => response.blob()).catch((error: unknown) => {
    if (error instanceof HostRefusedError && error.status === 404) return undefined;
    throw error;
  });
}

export async function writeFolderPicture(id: string, picture: Blob): Promise<void> {
  await request(`pictures/${id}`, { method: "PUT", body: picture }, (response) => response.text());
}
