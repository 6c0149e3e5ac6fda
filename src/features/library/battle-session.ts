import type { BehaviorSubject } from "rxjs";
import { pictureIdsIn } from "../../battle/picture-ids.ts";
import { type Timeline, timelineFrom } from "../../battle/timeline.ts";
import { readPreference, writePreference } from "../../browser/preferences.ts";
import type { BattleController } from "../../controls/battle-controller.ts";
import type { Controls, PageState } from "../../controls/controls.ts";
import { NotABattleError, titleFromFileName } from "../../formats/open-battle-file.ts";
import { saveTrimmedToFit } from "../../formats/save/trim-to-fit.ts";
import type { OpenedBattle } from "../../formats/scenario/open-scenario.ts";
import { loadFullBooks } from "../../rulebooks/load-books.ts";
import { counted, onlyStrings } from "../../rules/words.ts";
import { autosave, type BattleOrigin } from "../../storage/autosave.ts";
import { type LastSave, loadBattle } from "../../storage/battle-store.ts";
import { downloadWithPictures, unpackBundle } from "../../storage/files-with-pictures/files-with-pictures.ts";
import { fetchWithKey, host$ } from "../../storage/host-connection.ts";
import { describeStorageError } from "../../storage/indexed-db.ts";
import { JOURNALS } from "../../storage/journals.ts";
import { savePictures } from "../../storage/picture-store.ts";
import { describeReadError, emptySeaBattle, readBattle } from "../../storage/read-battle.ts";
import { bidiIsolated } from "../../view/text/bidi.ts";
import { copyOfBattle, withSuffix } from "./battle-copy.ts";
import { readyBattles } from "./ready-battles.ts";
import { StorageNotices } from "./storage-notices.ts";
import { afterNextFrame } from "./thumbnail-queue.ts";

/** A file of this many bytes keeps the page busy for about half a second. */
const SLOW_FILE_BYTES = 10_000_000;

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
  "readyBattles" | "ownBattles$" | "openEmptySea" | "openBattle" | "openFile" | "branch" | "exportFile"
>;

/** Takes a file that holds no battle. */
type OtherFileImporter = (file: File, error: NotABattleError) => Promise<void>;

/** Opens battles from the gallery, the browser's storage and files, and keeps the open one saved. */
export class BattleSession {
  private readonly storage = new StorageNotices({
    openId: () => this.openId,
    battleAt: (stamp) => (stamp === this.lastSave?.stamp ? this.lastSave.timeline.battle : undefined),
    resume: (id) => this.resume(id),
    rename: (name) => this.rename(name),
    showGoodNews: (notice) => this.updatePage({ notice, goodNews: notice }),
    withdrawNotice: (notice) => this.withdrawNotice(notice),
    close: () => this.close(),
    showWarning: (notice) => this.updatePage({ notice: (this.lastWarning = notice) }),
  });
  /** Where the battle on the table is stored. */
  private openId: string | null = null;
  /** The last save that this tab made. */
  private lastSave: LastSave | undefined;
  /** The latest warning about storage, which must outlast the opening of the first battle. */
  private lastWarning: string | null = null;
  private unsaved = false;
  /** For when saving fails: downloads the open battle if it has changed since it was opened or last rescued, and says whether it did. */
  private rescue: () => boolean = () => false;
  /** The timeline that was open when the GM was told of a rescue. */
  private rescueNoticeFor: Timeline | null = null;
  private readonly controller: BattleController;
  private readonly pageState$: BehaviorSubject<PageState>;
  private readonly updatePage: (pageState: Partial<PageState>) => void;
  private readonly importOther: OtherFileImporter;

  readonly controls: SessionControls = {
    readyBattles: readyBattles(
      (name, setUp) => void this.tryToOpen(name, async () => this.openTimeline(await setUp(), "draft")),
    ),
    ownBattles$: this.storage.savedBattlesPanel$,
    openEmptySea: () => this.openTimeline(emptySeaBattle(), "draft"),
    openBattle: (timeline) => this.openTimeline(timeline),
    openFile: (file) =>
      void this.tryToOpen(file.name, async () => {
        if (await this.storage.restoreIfBackup(file)) return;
        if (file.size > SLOW_FILE_BYTES) await this.showBusyNotice(`Opening ${file.name}…`);
        try {
          await this.open(file, titleFromFileName(file.name));
        } catch (error) {
          if (!(error instanceof NotABattleError)) throw error;
          if (file.size > SLOW_FILE_BYTES) this.updatePage({ notice: null });
          await this.importOther(file, error);
        }
      }),
    branch: () => {
      const { shown } = this.controller.screen;
      const { battle } = shown;
      const suffix = `, from round ${Math.max(1, battle.round)}`;
      this.openTimeline(copyOfBattle(shown, withSuffix(battle.name.replace(/, from round \d+$/, ""), suffix)));
    },
    exportFile: () => this.download(this.controller.screen.timeline),
  };

  constructor(
    controller: BattleController,
    pageState$: BehaviorSubject<PageState>,
    updatePage: (pageState: Partial<PageState>) => void,
    importOther: OtherFileImporter,
  ) {
    this.importOther = importOther;
    this.controller = controller;
    this.pageState$ = pageState$;
    this.updatePage = updatePage;
    // The browser then asks, which leaves time to export the battle.
    addEventListener(
      "beforeunload",
      (event) => (this.unsaved || this.storage.hasUnsavedData()) && event.preventDefault(),
    );
  }

  /** Opens the file that the command was given, or else the last battle, or else the gallery. */
  async start(): Promise<void> {
    const offer = typeof host$.value === "object" && host$.value.battle;
    const accept = async (id: string): Promise<void> => {
      await this.open(await (await fetchWithKey("battle.json")).blob(), "Battle");
      writePreference("hostBattleId", id);
    };
    const offered =
      offer && offer !== readPreference("hostBattleId") && (await this.tryToOpen("The battle", () => accept(offer)));
    await this.storage.syncWithDataFolder();
    if (offered || this.openId) return;
    // If storage cannot be read, the gallery opens and says why.
    const stored = (await JOURNALS.battles.heads().catch(() => [])).filter(
      ({ place }) => place === "kept" || place === "draft",
    );
    const last = stored.find(({ id }) => id === readPreference("openBattleId")) ?? stored[0];
    if (!last || !(await this.resume(last.id))) this.updatePage({ dialog: "gallery" });
    // Opening a battle clears the notice, which nobody has had time to read.
    else if (this.lastWarning) this.updatePage({ notice: this.lastWarning });
  }

  /**
   * Says whether the app may change the battle unasked. If it has been saved elsewhere since, that would make two
   * battles of it, so the later save is opened. If it has been deleted there, it is left alone.
   */
  async ensureLatest(): Promise<boolean> {
    const { lastSave } = this;
    const heads = await JOURNALS.battles.heads();
    if (lastSave?.timeline !== this.controller.screen.timeline || heads.some(({ stamp }) => stamp === lastSave.stamp))
      return true;
    const isKept = heads.some(({ id, place }) => id === lastSave.id && place === "kept");
    if (isKept && (await this.resume(lastSave.id)) && !this.pageState$.value.notice)
      this.updatePage({ notice: CHANGED_ELSEWHERE, goodNews: CHANGED_ELSEWHERE });
    return false;
  }

  private withdrawNotice(notice: string): void {
    if (this.lastWarning === notice) this.lastWarning = null;
    if (this.pageState$.value.notice === notice) this.updatePage({ notice: null });
  }

  /** Waits for the frame that shows the notice, since nothing is drawn while a file is read. */
  private async showBusyNotice(notice: string): Promise<void> {
    this.updatePage({ notice, goodNews: notice });
    await afterNextFrame();
  }

  private async open(file: Blob, name: string): Promise<void> {
    const { text, pictures } = await unpackBundle(file);
    const opened = readBattle(text, name, await loadFullBooks());
    const pictureWarning = await savePictures([...pictures, ...opened.pictures]).catch(
      (error: unknown) => `This battle's pictures were not kept. ${describeStorageError(error)}`,
    );
    this.openTimeline(opened.timeline, "new", pictureWarning ?? refusalsIn(opened));
  }

  private resume(id: string): Promise<boolean> {
    return this.tryToOpen("That battle", async () => {
      // After a failed save, the open battle is newer than the stored one.
      if (id === this.openId && this.unsaved) return this.updatePage({ dialog: null });
      const { timeline, lastSave, fellBack } = await loadBattle(id, () => this.storage.repair(id));
      this.openTimeline(
        timeline,
        lastSave ?? "draft",
        (await this.storage.damageNotice(id)) ?? (fellBack ? FELL_BACK : null),
      );
    });
  }

  private download(timeline: Timeline): void {
    const { text, kept, warning } = saveTrimmedToFit(timeline);
    // If not all fit, those that show now come first.
    const pictures = new Set([...pictureIdsIn(timelineFrom(timeline.battle)), ...pictureIdsIn(kept)]);
    void downloadWithPictures(`${timeline.battle.name}.weathergage.json`, text, pictures).then((missingPictures) => {
      if (warning ?? missingPictures) this.updatePage({ notice: onlyStrings([warning, missingPictures]).join(" ") });
    });
  }

  private rename(name: string): void {
    // A replay takes no orders.
    this.controller.send({ type: "back-out" });
    this.controller.send({ type: "order", order: { do: "rename", name } });
  }

  private close(): void {
    this.controller.open(emptySeaBattle());
    this.openId = null;
    this.unsaved = false;
    this.updatePage({ inBattle: false });
    document.title = "Weathergage";
  }

  /** Whatever goes wrong, the battle on the table is left alone. */
  private async tryToOpen(what: string, open: () => Promise<void>): Promise<boolean> {
    try {
      await open();
      return true;
    } catch (error) {
      this.updatePage({ notice: `${what} was not opened. ${describeReadError(error)}` });
      return false;
    }
  }

  /** Storage that is still full gives a new notice at once, which must not replace the news of a rescue. */
  private withRescueNotice(news: string | null): string | null {
    return this.controller.screen.timeline === this.rescueNoticeFor ? onlyStrings([RESCUED, news]).join(" ") : news;
  }

  private openTimeline(timeline: Timeline, origin: BattleOrigin = "new", notice: string | null = null): void {
    this.rescueNoticeFor = this.unsaved && this.rescue() ? timeline : null;
    const timelines = this.controller.open(timeline);
    this.openId = null;
    this.updatePage({ dialog: null, inBattle: true, notice: this.withRescueNotice(notice) });
    let [rescued, latest] = [timeline, timeline];
    timelines.subscribe((next) => {
      latest = next;
      document.title = bidiIsolated(`${next.battle.name} · Weathergage`);
    });
    const rescue = (this.rescue = (): boolean => {
      if (latest === rescued) return false;
      this.download((rescued = latest));
      return true;
    });
    autosave(timelines, origin, ({ lastSave, outdatedNotice, ...pageState }) => {
      this.lastSave = lastSave ?? this.lastSave;
      if (outdatedNotice) this.withdrawNotice(outdatedNotice);
      const hasLeft = this.controller.screen.timeline.start !== timeline.start;
      if (hasLeft && pageState.saving === "failed") {
        if (!rescue()) return;
        this.rescueNoticeFor = this.controller.screen.timeline;
        return this.updatePage({ notice: RESCUED });
      }
      // A save that ends after the GM has moved on must not bring its battle back at the next reload.
      if (lastSave && !hasLeft) writePreference("openBattleId", (this.openId = lastSave.id));
      this.unsaved = pageState.saving === "failed";
      this.updatePage(pageState.notice ? { ...pageState, notice: this.withRescueNotice(pageState.notice) } : pageState);
    });
  }
}
