import { auditTime, BehaviorSubject, merge } from "rxjs";
import type { Battle } from "../../battle/battle.ts";
import { changeTo, latestSound, replayed } from "../../files/battle-journal.ts";
import { withPlace } from "../../files/journal.ts";
import type { Holdings, LibraryControls, Version } from "../../panels/library/library-controls.ts";
import { BOOKS } from "../../rulebooks/registry.ts";
import { DAMAGED } from "../damaged-saves.ts";
import { JOURNALS, browserFault$, type Tip } from "../journals.ts";
import { causeOf } from "../opening.ts";
import { loadBattle, renamed, saveBattle, withSuffix } from "../shelf.ts";
import { storageFault } from "../storage.ts";
import { backUp } from "./backing-up.ts";
import { emptyBin, takeFromBin } from "./bin.ts";
import { losses, recover } from "./losses.ts";
import type { Mirror } from "./mirror.ts";
import type { Reading } from "./reading.ts";
import { thumbnailOf } from "./thumbnails.ts";
import { versionsIn } from "./versions.ts";

const SETTLING_MS = 30;

/** Looks after the battles that the gallery lists. */
export class Librarian implements LibraryControls {
  readonly holdings$ = new BehaviorSubject<Holdings>({
    battles: [],
    open: null,
    copying: null,
    persistent: false,
    browserFault: null,
    unread: null,
    losses: [],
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
    const changes = merge(JOURNALS.battles.changed$, DAMAGED.all$, this.mirror?.copying$ ?? []).pipe(
      auditTime(SETTLING_MS),
    );
    const subscription = changes.subscribe(() => void this.takeStock());
    return () => subscription.unsubscribe();
  }

  async takeStock(): Promise<void> {
    const stock = await Promise.all([JOURNALS.battles.heads(), losses()]).then(
      ([battles, found]) => ({ battles, losses: found, unread: null }),
      (error: unknown) => ({ unread: storageFault(error) }),
    );
    const persistent = isSecureContext && (await navigator.storage.persisted());
    this.holdings$.next({
      ...this.holdings$.value,
      ...stock,
      open: this.reading.openId(),
      copying: this.mirror?.copying$.value ?? null,
      persistent,
      browserFault: browserFault$.value,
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
    this.attempt("deleted", () => JOURNALS.battles.record([[id, (head) => head && withPlace(head, "bin")]]));
  }

  restore(id: string): void {
    this.attempt("restored", () => takeFromBin("battles", id));
  }

  emptyBin(): void {
    this.attempt("removed", () => emptyBin("battles"));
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

  recover(key: string): void {
    this.attempt("recovered", async () => {
      const save = (await DAMAGED.listed()).find((each) => each.key === key);
      if (!save) return;
      const name = await recover(save);
      await DAMAGED.dismiss(save);
      this.reading.reassure(`${name} has all that could be read. Look it over, since a figure in it may be wrong.`);
    });
  }

  dismiss(key: string): void {
    const save = DAMAGED.all$.value.find((each) => each.key === key);
    if (save) void DAMAGED.dismiss(save);
  }

  backUp(): void {
    backUp().then(
      (warning) => warning && this.reading.notify(warning),
      (error: unknown) => this.reading.notify(`The backup was not made. ${causeOf(error)}`),
    );
  }

  private attempt(done: string, act: () => Promise<void>): void {
    act().then(
      () => this.takeStock(),
      (error: unknown) => this.reading.notify(`It was not ${done}. ${causeOf(error)}`),
    );
  }
}
