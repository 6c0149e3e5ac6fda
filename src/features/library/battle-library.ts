import { auditTime, BehaviorSubject, merge } from "rxjs";
import type { Battle } from "../../battle/battle.ts";
import { incrementalSave, latestValidTimeline, timelineFromJournal } from "../../formats/journal/battle-journal.ts";
import { withPlace } from "../../formats/journal/journal.ts";
import { BOOKS } from "../../rulebooks/registry.ts";
import { loadBattle, renamed, saveBattle } from "../../storage/battle-store.ts";
import { emptyBin, restoreFromBin } from "../../storage/bin.ts";
import { DAMAGED_SAVES } from "../../storage/damaged-saves.ts";
import type { DataFolderMirror } from "../../storage/data-folder-mirror.ts";
import { describeStorageError } from "../../storage/indexed-db.ts";
import { type JournalEnd, JOURNALS, storageFailure$ } from "../../storage/journals.ts";
import { describeReadError } from "../../storage/read-battle.ts";
import { thumbnailOf } from "../../storage/thumbnail-store.ts";
import { downloadBackup } from "./backup.ts";
import { copyOfBattle, withSuffix } from "./battle-copy.ts";
import { listSaveDamage, recoverDamagedSave } from "./damaged-save-recovery.ts";
import { earlierVersions } from "./earlier-versions.ts";
import type { BattleVersion, LibraryActions, LibraryState } from "./library-state.ts";
import type { OpenBattleHandle } from "./open-battle-handle.ts";
import { queueThumbnail } from "./thumbnail-queue.ts";

const REFRESH_DELAY_MS = 30;

/** Lists the GM's saved battles, and renames, duplicates, deletes and restores them. */
export class BattleLibrary implements LibraryActions {
  readonly state$ = new BehaviorSubject<LibraryState>({
    battles: [],
    open: null,
    mirrorStatus: null,
    persistent: false,
    browserFailure: null,
    readError: null,
    damageReadError: null,
    damagedSaves: [],
  });
  private readonly openBattle: OpenBattleHandle;
  private readonly mirror: DataFolderMirror | null;

  constructor(openBattle: OpenBattleHandle, mirror: DataFolderMirror | null) {
    this.openBattle = openBattle;
    this.mirror = mirror;
  }

  /** Keeps `state$` up to date until the returned function is called. */
  watch(): () => void {
    void this.refresh();
    void this.mirror?.refresh();
    const changes = merge(JOURNALS.battles.changed$, DAMAGED_SAVES.all$, this.mirror?.status$ ?? []).pipe(
      auditTime(REFRESH_DELAY_MS),
    );
    const subscription = changes.subscribe(() => void this.refresh());
    return () => subscription.unsubscribe();
  }

  async refresh(): Promise<void> {
    const listing = await Promise.all([JOURNALS.battles.heads(), listSaveDamage()]).then(
      ([battles, found]) => ({ battles, damagedSaves: found, readError: null }),
      (error: unknown) => ({ readError: describeStorageError(error) }),
    );
    const persistent = isSecureContext && (await navigator.storage.persisted());
    this.state$.next({
      ...this.state$.value,
      ...listing,
      damageReadError: DAMAGED_SAVES.readFailure,
      open: this.openBattle.openId(),
      mirrorStatus: this.mirror?.status$.value ?? null,
      persistent,
      browserFailure: storageFailure$.value,
    });
  }

  thumbnail(stored: JournalEnd, signal: AbortSignal): Promise<Blob | null> {
    const known = this.openBattle.battleAt(stored.stamp);
    const battle = async (): Promise<Battle> => {
      if (known) return known;
      const lines = await JOURNALS.battles.readRange(stored.id, 0);
      signal.throwIfAborted();
      return latestValidTimeline(lines, BOOKS).timeline.battle;
    };
    return thumbnailOf(stored, () => queueThumbnail(battle, signal, "own")).catch(() => null);
  }

  open(id: string): void {
    void this.openBattle.resume(id);
  }

  rename(id: string, name: string): void {
    if (id === this.openBattle.openId()) this.openBattle.rename(name);
    else
      this.attempt("renamed", async () => {
        const { timeline, lastSave } = await loadBattle(id);
        await saveBattle(renamed(timeline, name), lastSave);
      });
  }

  duplicate(id: string): void {
    this.attempt("duplicated", async () => {
      const { timeline } = await loadBattle(id);
      await saveBattle(copyOfBattle(timeline, withSuffix(timeline.battle.name, " (copy)")), null);
    });
  }

  remove(id: string): void {
    if (id === this.openBattle.openId()) this.openBattle.close();
    this.attempt("deleted", () => JOURNALS.battles.appendToEach([[id, (head) => head && withPlace(head, "bin")]]));
  }

  restore(id: string): void {
    this.attempt("restored", () => restoreFromBin("battles", id));
  }

  emptyBin(): void {
    this.attempt("removed", () => emptyBin("battles"));
  }

  async versions(id: string): Promise<BattleVersion[]> {
    return earlierVersions(await JOURNALS.battles.read(id));
  }

  /** Nothing is lost: the battle as it is now becomes one of the earlier versions. */
  restoreVersion(id: string, { length }: BattleVersion): void {
    this.attempt("taken back", async () => {
      const timeline = timelineFromJournal(await JOURNALS.battles.readRange(id, 0, length), BOOKS);
      await JOURNALS.battles.appendToEach([[id, (head) => head && incrementalSave(timeline, 0)]]);
      await this.openBattle.resume(id);
    });
  }

  recover(key: string): void {
    this.attempt("recovered", async () => {
      const save = (await DAMAGED_SAVES.list()).find((each) => each.key === key);
      if (!save) return;
      const name = await recoverDamagedSave(save);
      await DAMAGED_SAVES.dismiss(save);
      this.openBattle.showGoodNews(
        `${name} has all that could be read. Look it over, since a figure in it may be wrong.`,
      );
    });
  }

  dismiss(key: string): void {
    const save = DAMAGED_SAVES.all$.value.find((each) => each.key === key);
    if (save) void DAMAGED_SAVES.dismiss(save);
  }

  backUp(): void {
    downloadBackup().then(
      (warning) => warning && this.openBattle.showWarning(warning),
      (error: unknown) => this.openBattle.showWarning(`The backup was not made. ${describeReadError(error)}`),
    );
  }

  private attempt(done: string, act: () => Promise<void>): void {
    act().then(
      () => this.refresh(),
      (error: unknown) => this.openBattle.showWarning(`It was not ${done}. ${describeReadError(error)}`),
    );
  }
}
