import type { BehaviorSubject } from "rxjs";
import { pictureIdsIn } from "../../battle/picture-ids.ts";
import { type Timeline, timelineFrom } from "../../battle/timeline.ts";
import { readPreference, writePreference } from "../../browser/preferences.ts";
import type { BattleController } from "../../controls/battle-controller.ts";
import type { Controls, PageState } from "../../controls/controls.ts";
import { NotABattleError, titleFromFileName } from "../../formats/open-battle-file.ts";
import { saveTrimmedToFit } from "../../formats/save/trim-to-fit.ts";
import type { OpenedBattle } from "../../formats/scenario/open-scenario.ts";
import { counted, onlyStrings } from "../../rules/words.ts";
import { autosave, type BattleOrigin } from "../../storage/autosave.ts";
import { type LastSave, loadBattle } from "../../storage/battle-store.ts";
import { downloadWithPictures, unpackBundle } from "../../storage/bundles/bundles.ts";
import { fetchWithKey, host$ } from "../../storage/host-connection.ts";
import { describeStorageError } from "../../storage/indexed-db.ts";
import { JOURNALS } from "../../storage/journals.ts";
import { savePictures } from "../../storage/picture-store.ts";
import { describeReadError, emptySeaBattle, readBattle } from "../../storage/read-battle.ts";
import { bidiIsolated } from "../../view/text/bidi.ts";
import { copyOfBattle, withSuffix } from "./battle-copy.ts";
import { readyBattles } from "./ready-battles.ts";
import { StorageGuard } from "./storage-guard.ts";
import { afterNextFrame } from "./thumbnail-queue.ts";

/** A file of this many bytes keeps the page busy for about half a second. */
const SLOW_FILE = 10_000_000;

const RESCUED = "The battle that you left could not be saved, so it has been downloaded as a file.";

const FELL_BACK = "The last save of this battle was damaged, so an earlier one has been opened.";

const CHANGED_ELSEWHERE = "This battle has been changed in another tab or browser, and is now as it was left there.";

function refusalsIn({ refused }: OpenedBattle): string | null {
  const [first] = refused;
  return first
    ? `The script had ${counted(refused.length, "refused step")}. Step ${first.step}: ${first.reason}`
    : null;
}

type SessionControls = Pick<
  Controls,
  "readyBattles" | "ownBattles$" | "openEmptySea" | "openFile" | "branch" | "exportFile"
>;

/** Brings battles to the table, from the gallery, the browser's storage and files, and keeps them saved. */
export class BattleSession {
  private readonly keeping = new StorageGuard({
    openId: () => this.openId,
    battleAt: (stamp) => (stamp === this.saved?.stamp ? this.saved.timeline.battle : undefined),
    resume: (id) => this.resume(id),
    rename: (name) => this.rename(name),
    showGoodNews: (notice) => this.show({ notice, goodNews: notice }),
    withdrawNotice: (notice) => this.withdraw(notice),
    close: () => this.close(),
    showWarning: (notice) => this.show({ notice: (this.lastWord = notice) }),
  });
  /** Where the battle on the table is stored. */
  private openId: string | null = null;
  /** The last save that this tab made. */
  private saved: LastSave | undefined;
  private lastWord: string | null = null;
  private unsaved = false;
  /** Downloads the battle on the table if it has changed since it was opened or last rescued, and says whether it did. */
  private rescue: () => boolean = () => false;
  /** What the table held when the GM was told of a rescue. */
  private toldAt: Timeline | null = null;
  private readonly table: BattleController;
  private readonly chrome$: BehaviorSubject<PageState>;
  private readonly show: (pageState: Partial<PageState>) => void;
  private readonly importDesigns: Controls["importDesigns"];

  readonly controls: SessionControls = {
    readyBattles: readyBattles((name, setUp) => void this.attempt(name, async () => this.lay(await setUp(), "draft"))),
    ownBattles$: this.keeping.savedBattlesPanel$,
    openEmptySea: () => this.lay(emptySeaBattle(), "draft"),
    openFile: (file) =>
      void this.attempt(file.name, async () => {
        if (await this.keeping.restoreIfBackup(file)) return;
        if (file.size > SLOW_FILE) await this.announce(`Opening ${file.name}…`);
        try {
          await this.open(file, titleFromFileName(file.name));
        } catch (error) {
          if (!(error instanceof NotABattleError)) throw error;
          if (file.size > SLOW_FILE) this.show({ notice: null });
          await this.importDesigns(file);
        }
      }),
    branch: () => {
      const { shown } = this.table.screen;
      const { battle } = shown;
      const suffix = `, from round ${Math.max(1, battle.round)}`;
      this.lay(copyOfBattle(shown, withSuffix(battle.name.replace(/, from round \d+$/, ""), suffix)));
    },
    exportFile: () => this.download(this.table.screen.timeline),
  };

  constructor(
    controller: BattleController,
    pageState$: BehaviorSubject<PageState>,
    show: (pageState: Partial<PageState>) => void,
    importDesigns: Controls["importDesigns"],
  ) {
    this.importDesigns = importDesigns;
    this.table = controller;
    this.chrome$ = pageState$;
    this.show = show;
    // The browser then asks, which leaves time to export the battle.
    addEventListener(
      "beforeunload",
      (event) => (this.unsaved || this.keeping.hasUnsavedData()) && event.preventDefault(),
    );
  }

  /** Opens the file that the command was given, or else the last battle, or else the gallery. */
  async start(): Promise<void> {
    const offer = typeof host$.value === "object" && host$.value.battle;
    const accept = async (id: string): Promise<void> => {
      await this.open(await (await fetchWithKey("battle.json")).blob(), "Battle");
      writePreference("offer", id);
    };
    const offered =
      offer && offer !== readPreference("offer") && (await this.attempt("The battle", () => accept(offer)));
    await this.keeping.syncWithDataFolder();
    if (offered || this.openId) return;
    const stored = (await JOURNALS.battles.heads().catch(() => [])).filter(
      ({ place }) => place === "kept" || place === "draft",
    );
    const last = stored.find(({ id }) => id === readPreference("battle")) ?? stored[0];
    if (!last || !(await this.resume(last.id))) this.show({ dialog: "gallery" });
    // Opening a battle clears the notice, which nobody has had time to read.
    else if (this.lastWord) this.show({ notice: this.lastWord });
  }

  /**
   * Says whether the app may change the battle unasked. If it has been saved elsewhere since, that would make two
   * battles of it, so the later save is opened. If it has been deleted there, it is left alone.
   */
  async ensureLatest(): Promise<boolean> {
    const { saved } = this;
    const heads = await JOURNALS.battles.heads();
    if (saved?.timeline !== this.table.screen.timeline || heads.some(({ stamp }) => stamp === saved.stamp)) return true;
    const isKept = heads.some(({ id, place }) => id === saved.id && place === "kept");
    if (isKept && (await this.resume(saved.id)) && !this.chrome$.value.notice)
      this.show({ notice: CHANGED_ELSEWHERE, goodNews: CHANGED_ELSEWHERE });
    return false;
  }

  private withdraw(notice: string): void {
    if (this.lastWord === notice) this.lastWord = null;
    if (this.chrome$.value.notice === notice) this.show({ notice: null });
  }

  /** Waits for the frame that shows the notice, since nothing is drawn while a file is read. */
  private async announce(notice: string): Promise<void> {
    this.show({ notice, goodNews: notice });
    await afterNextFrame();
  }

  private async open(file: Blob, name: string): Promise<void> {
    const { text, pictures } = await unpackBundle(file);
    const opened = readBattle(text, name);
    const unkept = await savePictures([...pictures, ...opened.pictures]).catch(
      (error: unknown) => `This battle's pictures were not kept. ${describeStorageError(error)}`,
    );
    this.lay(opened.timeline, "new", unkept ?? refusalsIn(opened));
  }

  private resume(id: string): Promise<boolean> {
    return this.attempt("That battle", async () => {
      // The table may be ahead of a save that has failed.
      if (id === this.openId && this.unsaved) return this.show({ dialog: null });
      const { timeline, lastSave, fellBack } = await loadBattle(id, () => this.keeping.repair(id));
      this.lay(timeline, lastSave ?? "draft", (await this.keeping.damageNotice(id)) ?? (fellBack ? FELL_BACK : null));
    });
  }

  private download(timeline: Timeline): void {
    const { text, kept, warning } = saveTrimmedToFit(timeline);
    // If not all fit, those that show now come first.
    const pictures = new Set([...pictureIdsIn(timelineFrom(timeline.battle)), ...pictureIdsIn(kept)]);
    void downloadWithPictures(`${timeline.battle.name}.weathergage.json`, text, pictures).then((lack) => {
      if (warning ?? lack) this.show({ notice: onlyStrings([warning, lack]).join(" ") });
    });
  }

  private rename(name: string): void {
    // A replay takes no orders.
    this.table.send({ type: "back-out" });
    this.table.send({ type: "order", order: { do: "rename", name } });
  }

  private close(): void {
    this.table.open(emptySeaBattle());
    this.openId = null;
    this.unsaved = false;
    this.show({ inBattle: false });
    document.title = "Weathergage";
  }

  /** Whatever goes wrong, the battle on the table is left alone. */
  private async attempt(what: string, open: () => Promise<void>): Promise<boolean> {
    try {
      await open();
      return true;
    } catch (error) {
      this.show({ notice: `${what} was not opened. ${describeReadError(error)}` });
      return false;
    }
  }

  /** Storage that is still full gives a notice at once, which must not bury that of a rescue. */
  private withRescue(news: string | null): string | null {
    return this.table.screen.timeline === this.toldAt ? onlyStrings([RESCUED, news]).join(" ") : news;
  }

  private lay(timeline: Timeline, source: BattleOrigin = "new", notice: string | null = null): void {
    this.toldAt = this.unsaved && this.rescue() ? timeline : null;
    const timelines = this.table.open(timeline);
    this.openId = null;
    this.show({ dialog: null, inBattle: true, notice: this.withRescue(notice) });
    let [safe, latest] = [timeline, timeline];
    timelines.subscribe((next) => {
      latest = next;
      document.title = bidiIsolated(`${next.battle.name} · Weathergage`);
    });
    const rescue = (this.rescue = (): boolean => {
      if (latest === safe) return false;
      this.download((safe = latest));
      return true;
    });
    autosave(timelines, source, ({ lastSave, outdatedNotice: outdated, ...pageState }) => {
      this.saved = lastSave ?? this.saved;
      if (outdated) this.withdraw(outdated);
      const left = this.table.screen.timeline.start !== timeline.start;
      if (left && pageState.saving === "failed") {
        if (!rescue()) return;
        this.toldAt = this.table.screen.timeline;
        return this.show({ notice: RESCUED });
      }
      // A save that ends after the GM has moved on must not bring its battle back at the next reload.
      if (lastSave && !left) writePreference("battle", (this.openId = lastSave.id));
      this.unsaved = pageState.saving === "failed";
      this.show(pageState.notice ? { ...pageState, notice: this.withRescue(pageState.notice) } : pageState);
    });
  }
}
