import { auditTime, BehaviorSubject, merge } from "rxjs";
import type { Battle } from "../../battle/battle.ts";
import { record, type Timeline } from "../../battle/timeline.ts";
import { changeTo, latestSound, replayed } from "../../files/battle-journal.ts";
import type { Label } from "../../files/journal.ts";
import type { Holdings, LibraryControls, Version } from "../../panels/library/library-controls.ts";
import { BOOKS } from "../../rulebooks/registry.ts";
import { decide } from "../../rules/decide.ts";
import { JOURNALS, overflowed$, type Tip } from "../journals.ts";
import { causeOf } from "../opening.ts";
import { loadBattle, saveBattle, withSuffix } from "../shelf.ts";
import { backUp } from "./backing-up.ts";
import { discard } from "./discarding.ts";
import type { Mirror } from "./mirror.ts";
import type { Reading } from "./reading.ts";
import { thumbnailOf } from "./thumbnails.ts";
import { versionsIn } from "./versions.ts";

const SETTLING_MS = 30;

function renamed(timeline: Timeline, name: string): Timeline {
  const result = decide({ battle: timeline.battle, books: BOOKS }, { do: "rename", name });
  return "entry" in result ? record(timeline, result.entry, result.battle) : timeline;
}

/** Looks after the battles that the gallery lists. */
export class Librarian implements LibraryControls {
  readonly holdings$ = new BehaviorSubject<Holdings>({
    battles: [],
    open: null,
    copying: null,
    persistent: false,
    overflowed: false,
  });
  private readonly reading: Reading;
  private readonly mirror: Mirror | null;

  constructor(reading: Reading, mirror: Mirror | null) {
    this.reading = reading;
    this.mirror = mirror;
  }

  /** Keeps the holdings up to date until it is told to stop. */
  watch(): () => void {
    void this.takeStock();
    void this.mirror?.refresh();
    const changes = merge(JOURNALS.battles.changed$, this.mirror?.copying$ ?? []).pipe(auditTime(SETTLING_MS));
    const subscription = changes.subscribe(() => void this.takeStock());
    return () => subscription.unsubscribe();
  }

  async takeStock(): Promise<void> {
    const battles = await JOURNALS.battles.heads().catch(() => []);
    const persistent = isSecureContext && (await navigator.storage.persisted());
    this.holdings$.next({
      battles,
      open: this.reading.openId(),
      copying: this.mirror?.copying$.value ?? null,
      persistent,
      overflowed: overflowed$.value,
    });
  }

  thumbnail(stored: Tip, signal: AbortSignal): Promise<Blob | null> {
    const atHand = this.reading.battleAt(stored.stamp);
    const battle = async (): Promise<Battle> => {
      if (atHand) return atHand;
      const lines = await JOURNALS.battles.excerpt(stored.id, 0);
      signal.throwIfAborted();
      return latestSound(lines, BOOKS).timeline.battle;
    };
    return thumbnailOf(stored, battle, signal).catch(() => null);
  }

  open(id: string): void {
    void this.reading.resume(id);
  }

  rename(id: string, name: string): void {
    if (id === this.reading.openId()) this.reading.rename(name);
    else
      this.attempt("renamed", async () => {
        const { timeline, receipt } = await loadBattle(id);
        await saveBattle(renamed(timeline, name), receipt);
      });
  }

  duplicate(id: string): void {
    this.attempt("duplicated", async () => {
      const { timeline } = await loadBattle(id);
      await saveBattle(renamed(timeline, withSuffix(timeline.battle.name, " (copy)")), null);
    });
  }

  remove(id: string): void {
    if (id === this.reading.openId()) this.reading.close();
    this.attempt("deleted", () => this.move([id], "bin"));
  }

  restore(id: string): void {
    this.attempt("restored", () => this.move([id], "kept"));
  }

  emptyBin(): void {
    this.attempt("removed", async () => {
      const binned = (await JOURNALS.battles.heads()).filter(({ place }) => place === "bin");
      const ids = binned.map(({ id }) => id);
      // The data folder must hear of it first, or it would hand the battle back.
      if (this.mirror) await this.move(ids, "gone");
      else for (const head of binned) await discard(head);
    });
  }

  async versions(id: string): Promise<Version[]> {
    return versionsIn(await JOURNALS.battles.read(id));
  }

  /** The present becomes an earlier version in its turn. */
  goBack(id: string, { length }: Version): void {
    this.attempt("taken back", async () => {
      const timeline = replayed(await JOURNALS.battles.excerpt(id, 0, length), BOOKS);
      await JOURNALS.battles.record([[id, (head) => head && changeTo(timeline, 0)]]);
      await this.reading.resume(id);
    });
  }

  backUp(): void {
    backUp().then(
      (warning) => warning && this.reading.notify(warning),
      (error: unknown) => this.reading.notify(`The backup was not made. ${causeOf(error)}`),
    );
  }

  private move(ids: readonly string[], place: Label["place"]): Promise<void> {
    return JOURNALS.battles.record(
      ids.map((id) => [id, (head) => head && { name: head.name, standing: head.standing, place }]),
    );
  }

  private attempt(done: string, act: () => Promise<void>): void {
    act().then(
      () => this.takeStock(),
      (error: unknown) => this.reading.notify(`That battle was not ${done}. ${causeOf(error)}`),
    );
  }
}
