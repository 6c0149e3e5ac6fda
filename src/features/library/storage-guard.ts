import type { ComponentType } from "react";
import {
  combineLatest,
  concatMap,
  defer,
  distinctUntilChanged,
  filter,
  map,
  merge,
  type Observable,
  of,
  pairwise,
  startWith,
  switchMap,
  takeWhile,
} from "rxjs";
import { readPreference, writePreference } from "../../browser/preferences.ts";
import { JOURNAL_KINDS } from "../../formats/journal/journal.ts";
import { BACKUP_FORMAT } from "../../formats/save/save-file.ts";
import { FORKED_NOTICE } from "../../storage/autosave.ts";
import { DAMAGED_SAVES } from "../../storage/damaged-saves.ts";
import type { DataFolderMirror, MirrorStatus } from "../../storage/data-folder-mirror.ts";
import { hasDataFolder } from "../../storage/data-folder.ts";
import { JOURNALS, storageFailure$ } from "../../storage/journals.ts";
import type { OpenBattleHandle } from "./open-battle-handle.ts";

/** Past this, the browser's own copy is opened, if it has one. */
const SYNC_TIMEOUT_MS = 4000;
/** Enough for a comment above a backup's first line. */
const HEADER_BYTES = 1000;
const BACKUP_MARK = new RegExp(`"format"\\s*:\\s*"${BACKUP_FORMAT}"`);

/** Storage that cannot be read may hold anything. */
async function hasSavedAnything(): Promise<boolean> {
  const heads = await Promise.all(JOURNAL_KINDS.map((kind) => JOURNALS[kind].heads())).catch(() => null);
  return !heads || heads.flat().some(({ place }) => place !== "draft");
}

async function hasAnythingToList(): Promise<boolean> {
  return (await hasSavedAnything()) || (await DAMAGED_SAVES.list()).length > 0;
}

function storageWarning({ state, cause = "" }: MirrorStatus, browserFault: string | null): string | null {
  const unwritten = `The data folder could not be written. ${cause}`;
  if (!browserFault)
    return state === "refused" ? `${unwritten} Its last good save is kept, and the browser has the rest.` : null;
  if (state === "copying" || state === "copied")
    return `${browserFault} Your work is being saved in the data folder alone.`;
  const why = state === "refused" ? unwritten : "The weathergage command is not running.";
  return `Nothing is being saved. ${browserFault} ${why} Export the battle to be safe.`;
}

/** Keeps battles safe beyond the autosave, and loads each part of that only when it is needed. */
export class StorageGuard {
  /** The gallery's list of the GM's own battles, or null until there is anything to list or to back up. */
  readonly savedBattlesPanel$: Observable<ComponentType | null>;
  private readonly reading: OpenBattleHandle;
  private mirror: DataFolderMirror | null = null;

  constructor(reading: OpenBattleHandle) {
    this.reading = reading;
    const kept$ = merge(of(null), JOURNALS.battles.changed$, JOURNALS.designs.changed$, DAMAGED_SAVES.found$).pipe(
      concatMap(hasAnythingToList),
      takeWhile((kept) => !kept, true),
    );
    let list: Promise<ComponentType> | undefined;
    const load = (): Promise<ComponentType> =>
      (list ??= import("./load-saved-battles.tsx").then(({ loadSavedBattles: ownBattles }) =>
        ownBattles(reading, this.mirror),
      ));
    // Only the list is remembered, since an earlier "nothing to list" may no longer be true.
    this.savedBattlesPanel$ = defer(() => list ?? kept$.pipe(concatMap((kept) => (kept ? load() : of(null)))));
    DAMAGED_SAVES.found$
      .pipe(
        // The browser and the data folder may each mend the other.
        switchMap(async () => this.mirror?.refresh()),
        concatMap(() => this.damageNotice()),
        filter(Boolean),
      )
      .subscribe((notice) => reading.showWarning(notice));
    // Some browsers ask the user, who should first have something to lose. Plain http may not ask at all.
    if (!hasDataFolder() && isSecureContext)
      kept$.pipe(filter(Boolean)).subscribe(() => void navigator.storage.persist());
  }

  /** Gives the data folder a moment to hand over a newer copy of the battle that is about to be opened. */
  async syncWithDataFolder(): Promise<void> {
    if (!hasDataFolder()) return;
    this.mirror ??= await this.startMirror();
    const caughtUp = this.mirror.catchUp(readPreference("battle"));
    const impatience = new Promise((done) => setTimeout(done, SYNC_TIMEOUT_MS));
    await ((await hasSavedAnything()) ? Promise.race([caughtUp, impatience]) : caughtUp);
  }

  /** Whether something is in this page's memory alone. */
  hasUnsavedData(): boolean {
    return storageFailure$.value !== null && this.mirror?.status$.value.state !== "copied";
  }

  /** What damage has cost one battle, or any. */
  async damageNotice(id?: string): Promise<string | null> {
    const isMeant = (save: { readonly id: string }): boolean => id === undefined || save.id === id;
    if (!(await DAMAGED_SAVES.list()).some(isMeant)) return null;
    const { listSaveDamage: losses, damageNotice: noticeOf } = await import("./damage-recovery.ts");
    return noticeOf((await losses()).filter(isMeant));
  }

  async repair(id: string): Promise<void> {
    await this.mirror?.catchUp(id);
  }

  /** Restores the file if it is a backup, and says whether it was. */
  async restoreIfBackup(file: File): Promise<boolean> {
    if (!BACKUP_MARK.test(await file.slice(0, HEADER_BYTES).text())) return false;
    const { summary, fault } = await (await import("./backup.ts")).restoreBackup(file, this.mirror);
    if (fault) this.reading.showWarning(`${summary} Not all of it could be restored. ${fault}`);
    else this.reading.showGoodNews(summary);
    return true;
  }

  private async startMirror(): Promise<DataFolderMirror> {
    const mirror = new (await import("../../storage/data-folder-mirror.ts")).DataFolderMirror();
    mirror.diverged$.pipe(filter(({ id }) => id === readPreference("battle"))).subscribe(({ moved, known }) => {
      writePreference("battle", moved);
      if (!known) this.reading.showWarning(FORKED_NOTICE);
    });
    combineLatest([mirror.status$, storageFailure$])
      .pipe(
        map(([copying, browserFault]) => storageWarning(copying, browserFault)),
        distinctUntilChanged(),
        startWith(null),
        pairwise(),
      )
      .subscribe(([past, trouble]) => {
        if (trouble) this.reading.showWarning(trouble);
        else if (past) this.reading.withdrawNotice(past);
      });
    return mirror;
  }
}
