import type { JournalHead } from "../formats/journal/journal.ts";
import { createTaskQueue } from "../formats/journal/task-queue.ts";
import type { JournalBackend, JournalWriter } from "./journal-backend.ts";

/** For when the browser's storage is full or failing: it reads from that, and holds changed journals in memory. */
export function memoryBackendOver(full: Pick<JournalBackend, "read">): JournalBackend {
  /** An erased journal has no head. */
  const held = new Map<string, { readonly head?: JournalHead; readonly texts: string[] }>();
  const writer: JournalWriter = {
    async heads() {
      const stored = (await full.read((reader) => reader.heads())).filter(({ id }) => !held.has(id));
      return [...stored, ...[...held.values()].flatMap(({ head }) => head ?? [])];
    },
    head: async (id) => (held.has(id) ? held.get(id)?.head : full.read((reader) => reader.head(id))),
    texts: async (id, from = 0, count?: number) =>
      held.get(id)?.texts.slice(from, count && from + count) ?? full.read((reader) => reader.texts(id, from, count)),
    async append(head, added) {
      const texts = held.get(head.id)?.texts ?? (await writer.texts(head.id));
      // Another tab may have found room for more since this one read the head.
      texts.splice(head.length - added.length);
      for (const text of added) texts.push(text);
      held.set(head.id, { head, texts });
    },
    erase: async (id) => held.set(id, { texts: [] }),
  };
  const enqueue = createTaskQueue();
  const open: JournalBackend["write"] = (action) => enqueue(() => action(writer));
  return { read: open, write: open };
}
