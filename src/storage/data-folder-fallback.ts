import type { FolderListing } from "../formats/journal/data-folder-listing.ts";
import type { JournalKind } from "../formats/journal/journal.ts";
import { readFolderJournal, readFolderListing } from "./data-folder.ts";
import { StorageError } from "./indexed-db.ts";
import type { JournalBackend, JournalReader } from "./journal-backend.ts";

/** The data folder's journals, as they were when they were first asked for. */
function folderReader(kind: JournalKind): JournalReader {
  let listing: FolderListing | undefined;
  const reader: JournalReader = {
    heads: async () => [...(listing ??= await readFolderListing())[kind]],
    head: async (id) => (await reader.heads()).find((head) => head.id === id),
    async texts(id, from = 0, count?: number) {
      const head = await reader.head(id);
      const texts = head ? (await readFolderJournal(kind, id)).slice(0, head.length) : [];
      return texts.slice(from, count && from + count);
    },
  };
  return reader;
}

/** Reads the browser's journals or, once they cannot be read, the data folder's. */
export function withDataFolderFallback(browser: JournalBackend, kind: JournalKind): Pick<JournalBackend, "read"> {
  let folder: JournalReader | undefined;
  return {
    read: (action) =>
      folder
        ? action(folder)
        : browser
            .read(action)
            .catch((error: unknown) =>
              error instanceof StorageError ? action((folder ??= folderReader(kind))) : Promise.reject(error),
            ),
  };
}
