import { picturesIn } from "../battle/pictures.ts";
import { type Timeline, timelineFrom } from "../battle/timeline.ts";
import { portraitOf } from "../board/portrait.ts";
import { NotABattle, titleFrom } from "../files/battle-file.ts";
import { saveToFit } from "../files/save-to-fit.ts";
import type { Opened } from "../files/scenario.ts";
import type { Chrome, Controls, ReadyBattle, StoredBattle } from "../panels/controls.ts";
import { BOOKS } from "../rulebooks/registry.ts";
import { LONGEST_NAME } from "../rules/traits.ts";
import { counted, texts } from "../rules/words.ts";
import { battleView } from "../view/battle-view.ts";
import { autosave } from "./autosave.ts";
import { causeOf, emptySea, readBattle, textIn } from "./opening.ts";
import { downloadWithPictures, keepEnclosed } from "./pictures.ts";
import { hostSays, recall, remember } from "./preferences.ts";
import { type Receipt, Shelf } from "./shelf.ts";
import type { Table } from "./table.ts";

/** Addresses, in the order of their file names. Someone who resumes a battle never fetches them. */
const READY = import.meta.glob<string>("../../assets/battles/*.json", {
  query: "?url&no-inline",
  import: "default",
  eager: true,
});

const NO_ROOM = "The browser would not keep this battle's pictures; its storage may be full or turned off.";

function refusalsIn({ refused }: Opened): string | null {
  const [first] = refused;
  return first
    ? `The script had ${counted(refused.length, "refused step")}. Step ${first.step}: ${first.reason}`
    : null;
}

type LibraryControls = Pick<
  Controls,
  "readyBattles" | "storedBattles" | "openEmptySea" | "openStored" | "openFile" | "branch" | "exportFile"
>;

/** Brings battles to the table, from the gallery, the browser's storage and files, and keeps them saved. */
export class Library {
  private readonly shelf = new Shelf();
  private readonly table: Table;
  private readonly show: (chrome: Partial<Chrome>) => void;
  private readonly importDesigns: Controls["importDesigns"];

  readonly controls: LibraryControls = {
    readyBattles: async () => {
      const fetched = await Promise.allSettled(Object.values(READY).map((address) => this.ready(address)));
      if (fetched.some(({ status }) => status === "rejected"))
        this.show({ notice: "Some ready battles could not be fetched." });
      return fetched.flatMap((each) => (each.status === "fulfilled" ? each.value : []));
    },
    storedBattles: async () => (await this.stored()).filter(({ played }) => played),
    openEmptySea: () => this.lay(emptySea()),
    openStored: (id) => void this.resume(id),
    openFile: (file) =>
      void this.attempt(file.name, async () => {
        try {
          await this.openText(await textIn(file), titleFrom(file.name));
        } catch (error) {
          if (!(error instanceof NotABattle)) throw error;
          await this.importDesigns(file);
        }
      }),
    branch: () => {
      const { start, entries, cursor, battle } = this.table.screen.shown;
      const suffix = `, from round ${Math.max(1, battle.round)}`;
      const name = battle.name.replace(/, from round \d+$/, "").slice(0, LONGEST_NAME - suffix.length) + suffix;
      this.lay(timelineFrom({ ...start }, entries.slice(0, cursor)));
      this.table.send({ type: "order", order: { do: "rename", name } });
    },
    exportFile: () => {
      const { timeline, battle } = this.table.screen;
      const { text, kept, warning } = saveToFit(timeline);
      // If not all fit, those that show now come first.
      const pictures = new Set([...picturesIn(timelineFrom(timeline.battle)), ...picturesIn(kept)]);
      void downloadWithPictures(`${battle.name}.weathergage.json`, text, pictures).then((lack) => {
        if (warning ?? lack) this.show({ notice: texts([warning, lack]).join(" ") });
      });
    },
  };

  constructor(table: Table, show: (chrome: Partial<Chrome>) => void, importDesigns: Controls["importDesigns"]) {
    this.importDesigns = importDesigns;
    this.table = table;
    this.show = show;
  }

  /** Opens the file that the command was given, or else the last battle, or else the gallery. */
  async start(): Promise<void> {
    const offer = hostSays("battle");
    const accept = async (id: string): Promise<void> => {
      await this.openText(await (await fetch("battle.json")).text(), "Battle");
      remember("offer", id);
    };
    if (offer && offer !== recall("offer") && (await this.attempt("The battle", () => accept(offer)))) return;
    const stored = await this.stored();
    const last = stored.find(({ id }) => id === recall("battle")) ?? stored[0];
    if (!last || !(await this.resume(last.id))) this.show({ dialog: "gallery" });
  }

  private async openText(text: string, name: string): Promise<void> {
    const opened = readBattle(text, name);
    const unkept = await keepEnclosed(opened.pictures).catch(() => NO_ROOM);
    this.lay(opened.timeline, null, unkept ?? refusalsIn(opened));
  }

  private async ready(address: string): Promise<ReadyBattle> {
    const { timeline } = readBattle(await (await fetch(address)).text(), address);
    const { battle } = timeline;
    return {
      name: battle.name,
      brief: battle.brief,
      teaches: battle.lessons.length > 0,
      portrait: () => portraitOf(battleView({ battle, books: BOOKS })),
      open: () => this.lay(timeline),
    };
  }

  private stored(): Promise<(StoredBattle & { played: boolean })[]> {
    return this.shelf.list().catch(() => []);
  }

  private resume(id: string): Promise<boolean> {
    return this.attempt("That battle", async () => {
      const receipt = await this.shelf.load(id, BOOKS);
      this.lay(receipt.timeline, receipt);
    });
  }

  /** Whatever goes wrong, the battle on the table is left alone. */
  private async attempt(what: string, open: () => Promise<void>): Promise<boolean> {
    try {
      await open();
      return true;
    } catch (error) {
      this.show({ notice: `${what} was not opened. ${causeOf(error)}` });
      return false;
    }
  }

  private lay(timeline: Timeline, stored: Receipt | null = null, notice: string | null = null): void {
    const timelines = this.table.lay(timeline);
    this.show({ dialog: null, inBattle: true, notice });
    timelines.subscribe(({ battle }) => (document.title = `${battle.name} · Weathergage`));
    autosave(timelines, this.shelf, stored, ({ id, ...chrome }) => {
      // A save that ends after the GM has moved on must not bring its battle back at the next reload.
      if (id && this.table.screen.timeline.start === timeline.start) remember("battle", id);
      this.show(chrome);
    });
  }
}
