import { type Listing, listingShape } from "../files/data-listing.ts";
import { type Kind, linesOf } from "../files/journal.ts";
import { askHost } from "./data-folder.ts";
import type { JournalStore, Pages } from "./journal-store.ts";
import { StorageFault } from "./storage.ts";

async function read(path: string): Promise<Response> {
  const response = await askHost(path);
  if (!response.ok) throw new Error(await response.text());
  return response;
}

/** The data folder's journals, as they were when they were first asked for. */
function folderPages(kind: Kind): Pages {
  let listing: Listing | undefined;
  const pages: Pages = {
    heads: async () => [...(listing ??= listingShape.parse(await (await read("")).json()))[kind]],
    head: async (id) => (await pages.heads()).find((head) => head.id === id),
    async texts(id, from = 0, count?: number) {
      const head = await pages.head(id);
      const texts = head ? linesOf(await (await read(`${kind}/${id}`)).text()).slice(0, head.length) : [];
      return texts.slice(from, count && from + count);
    },
  };
  return pages;
}

/** Reads the browser's journals or, once they cannot be read, the data folder's. */
export function orFromFolder(browser: JournalStore, kind: Kind): Pick<JournalStore, "read"> {
  let folder: Pages | undefined;
  return {
    read: (act) =>
      folder
        ? act(folder)
        : browser
            .read(act)
            .catch((error: unknown) =>
              error instanceof StorageFault ? act((folder ??= folderPages(kind))) : Promise.reject(error),
            ),
  };
}
