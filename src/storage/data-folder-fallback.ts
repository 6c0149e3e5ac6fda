import { type FolderListing, folderListingSchema } from "../formats/journal/data-folder-listing.ts";
import { type JournalKind, splitLines } from "../formats/journal/journal.ts";
import { fetchDataFolder } from "./data-folder.ts";
import { StorageError } from "./indexed-db.ts";
import type { JournalBackend, JournalReader } from "./journal-backend.ts";

async function read(path: string): Promise<Response> {
  const response = await fetchDataFolder(path);
  if (!response.ok) throw new Error(await response.text());
  return response;
}

/** The data folder's journals, as they were when they were first asked for. */
function folderPages(kind: JournalKind): JournalReader {
  let listing: FolderListing | undefined;
  const pages: JournalReader = {
    heads: async () => [...(listing ??= folderListingSchema.parse(await (await read("")).json()))[kind]],
    head: async (id) => (await pages.heads()).find((head) => head.id === id),
    async texts(id, from = 0, count?: number) {
      const head = await pages.head(id);
      const texts = head ? splitLines(await (await read(`${kind}/${id}`)).text()).slice(0, head.length) : [];
      return texts.slice(from, count && from + count);
    },
  };
  return pages;
}

/** Reads the browser's journals or, once they cannot be read, the data folder's. */
export function withDataFolderFallback(browser: JournalBackend, kind: JournalKind): Pick<JournalBackend, "read"> {
  let folder: JournalReader | undefined;
  return {
    read: (act) =>
      folder
        ? act(folder)
        : browser
            .read(act)
            .catch((error: unknown) =>
              error instanceof StorageError ? act((folder ??= folderPages(kind))) : Promise.reject(error),
            ),
  };
}
