import type { DBSchema } from "idb";
import { BehaviorSubject, Subject } from "rxjs";
import type { DamagedJournal } from "../formats/journal/damaged-journal.ts";
import { validLines } from "../formats/journal/journal.ts";
import { connectDatabase, describeStorageError } from "./indexed-db.ts";

export interface DamagedSave extends DamagedJournal {
  readonly key: string;
  /** The GM has seen it, and wants it listed no more. */
  readonly dismissed: boolean;
}

interface Schema extends DBSchema {
  saves: { key: string; value: DamagedSave };
}

const database = connectDatabase<Schema>("weathergage-damaged", (created) =>
  created.createObjectStore("saves", { keyPath: "key" }),
);

/**
 * Journals that were found damaged, each kept as it was found. If the browser will not store one, it lasts as long as
 * the page.
 */
class DamagedSaves {
  /** Emits each damaged journal that this browser had not met before. */
  readonly found$ = new Subject<DamagedSave>();
  readonly all$ = new BehaviorSubject<readonly DamagedSave[]>([]);
  /** Why the stored ones could not be read at the last try, if they could not. */
  readFailure: string | null = null;
  private loading: Promise<void> | undefined;

  /** Those that this page has found are listed even if the stored ones cannot be read: see `readFailure`. */
  async list(): Promise<DamagedSave[]> {
    await (this.loading ??= this.load());
    return this.all$.value.filter(({ dismissed }) => !dismissed);
  }

  /** `quietly` is for a caller that tells the GM itself. */
  async setAside(journal: DamagedJournal, quietly?: "quietly"): Promise<void> {
    const key = [journal.kind, journal.id, validLines(journal.texts).length, journal.length].join(" ");
    await this.list();
    if (this.all$.value.some((save) => save.key === key)) return;
    const save = { ...journal, key, dismissed: false };
    await this.put(save);
    if (!quietly) this.found$.next(save);
  }

  dismiss(save: DamagedSave): Promise<void> {
    return this.put({ ...save, dismissed: true });
  }

  async forget({ key }: DamagedSave): Promise<void> {
    this.all$.next(this.all$.value.filter((save) => save.key !== key));
    // If it stays stored, it is found to be repaired again after a reload.
    await database((open) => open.delete("saves", key)).catch(() => undefined);
  }

  private async load(): Promise<void> {
    try {
      const stored = await database((open) => open.getAll("saves"));
      const found = this.all$.value.filter(({ key }) => !stored.some((save) => save.key === key));
      this.readFailure = null;
      this.all$.next([...stored, ...found]);
    } catch (error) {
      this.readFailure = describeStorageError(error);
      this.loading = undefined;
    }
  }

  private async put(save: DamagedSave): Promise<void> {
    this.all$.next([...this.all$.value.filter(({ key }) => key !== save.key), save]);
    await database((open) => open.put("saves", save)).catch(() => undefined);
  }
}

export const DAMAGED_SAVES = new DamagedSaves();
