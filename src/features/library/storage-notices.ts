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

/** Storage that cannot be read counts as holding something, so that the gallery shows the error. */
async function hasSavedAnything(): Promise<boolean> {
  const heads = await Promise.all(JOURNAL_KINDS.map((kind) => JOURNALS[kind].heads())).catch(() => null);
  return !heads || heads.flat().some(({ place }) => place !== "draft");
}

async function hasAnythingToList(): Promise<boolean> {
  return (await hasSavedAnything()) || (await DAMAGED_SAVES.list()).length > 0;
}

function storageWarning({ state, cause = "" }: MirrorStatus, browserFailure: string | null): string | null {
  const unwritten = `The data folder could not be written. ${cause}`;
  if (!browserFailure)
    return state === "refused" ? `${unwritten} Its last good save is kept, and the browser has the rest.` : null;
  if (state === "copying" || state === "copied")
    return `${browserFailure} Your work is being saved in the data folder alone.`;
  const why = state === "refused" ? unwritten : "The weathergage command is not running.";
  return `Nothing is being saved. ${browserFailure} ${why} Export the battle to be safe.`;
}

/** Everything but the autosave that keeps battles safe: the copy in the data folder, backups, and warnings of damage. Each part is loaded only when it is needed. */
export class StorageNotices {
  /** The gallery's list of the GM's own battles, or null until there is anything to list or to back up. */
  readonly savedBattlesPanel$: Observable<ComponentType | null>;
  private readonly openBattle: OpenBattleHandle;
  private mirror: DataFolderMirror | null = null;

  constructor(openBattle: OpenBattleHandle) {
    this.openBattle = openBattle;
    const hasAnything$ = merge(
      of(null),
      ...JOURNAL_KINDS.map((kind) => JOURNALS[kind].changed$),
      DAMAGED_SAVES.found$,
    ).pipe(
      concatMap(hasAnythingToList),
      takeWhile((kept) => !kept, true),
    );
    let list: Promise<ComponentType> | undefined;
    const load = (): Promise<ComponentType> =>
      (list ??= import("./load-saved-battles.tsx").then(({ loadSavedBattles }) =>
        loadSavedBattles(openBattle, this.mirror),
      ));
    // Only the list is cached, since an earlier "nothing to list" may no longer be true.
    this.savedBattlesPanel$ = defer(() => list ?? hasAnything$.pipe(concatMap((kept) => (kept ? load() : of(null)))));
    DAMAGED_SAVES.found$
      .pipe(
        // The browser and the data folder may each mend the other.
        switchMap(async () => this.mirror?.refresh()),
        concatMap(() => this.damageNotice()),
        filter(Boolean),
      )
      .subscribe((notice) => openBattle.showWarning(notice));
    // Some browsers ask the user, who should first have something to lose. Plain http may not ask at all.
    if (!hasDataFolder() && isSecureContext)
      hasAnything$.pipe(filter(Boolean)).subscribe(() => void navigator.storage.persist());
  }

  /** Gives the data folder a moment to hand over a newer copy of the battle that is about to be opened. */
  async syncWithDataFolder(): Promise<void> {
    if (!hasDataFolder()) return;
    this.mirror ??= await this.startMirror();
    const caughtUp = this.mirror.catchUp(readPreference("openBattleId"));
    const timeout = new Promise((done) => setTimeout(done, SYNC_TIMEOUT_MS));
    await ((await hasSavedAnything()) ? Promise.race([caughtUp, timeout]) : caughtUp);
  }

  /** Whether something is in this page's memory alone. */
  hasUnsavedData(): boolean {
    return storageFailure$.value !== null && this.mirror?.status$.value.state !== "copied";
  }

  /** Says what was lost from a damaged save of one battle, or of any. */
  async damageNotice(id?: string): Promise<string | null> {
    const matches = (save: { readonly id: string }): boolean => id === undefined || save.id === id;
    if (!(await DAMAGED_SAVES.list()).some(matches)) return null;
    const { listSaveDamage, damageNotice } = await import("./damaged-save-recovery.ts");
    return damageNotice((await listSaveDamage()).filter(matches));
  }

  async repair(id: string): Promise<void> {
    await this.mirror?.catchUp(id);
  }

  /** Restores the file if it is a backup, and says whether it was. */
  async restoreIfBackup(file: File): Promise<boolean> {
    if (!BACKUP_MARK.test(await file.slice(0, HEADER_BYTES).text())) return false;
    const { summary, fault } = await (await import("./backup.ts")).restoreBackup(file, this.mirror);
    if (fault) this.openBattle.showWarning(`${summary} Not all of it could be restored. ${fault}`);
    else this.openBattle.showGoodNews(summary);
    return true;
  }

  private async startMirror(): Promise<DataFolderMirror> {
    const mirror = new (await import("../../storage/data-folder-mirror.ts")).DataFolderMirror();
    mirror.diverged$.pipe(filter(({ id }) => id === readPreference("openBattleId"))).subscribe(({ moved, known }) => {
      writePreference("openBattleId", moved);
      if (!known) this.openBattle.showWarning(FORKED_NOTICE);
    });
    combineLatest([mirror.status$, storageFailure$])
      .pipe(
        map(([mirrorStatus, browserFailure]) => storageWarning(mirrorStatus, browserFailure)),
        distinctUntilChanged(),
        startWith(null),
        pairwise(),
      )
      .subscribe(([past, warning]) => {
        if (warning) this.openBattle.showWarning(warning);
        else if (past) this.openBattle.withdrawNotice(past);
      });
    return mirror;
  }
}
