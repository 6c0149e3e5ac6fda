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
import { KINDS } from "../../files/journal.ts";
import { BACKUP_FORMAT } from "../../files/save.ts";
import type { Copying } from "../../panels/library/library-controls.ts";
import { FORKED } from "../autosave.ts";
import { DAMAGED } from "../damaged-saves.ts";
import { hasDataFolder } from "../data-folder.ts";
import { browserFault$, JOURNALS } from "../journals.ts";
import { recall, remember } from "../preferences.ts";
import type { Mirror } from "./mirror.ts";
import type { Reading } from "./reading.ts";

/** Past this, the browser's own copy is opened, if it has one. */
const LONGEST_WAIT_MS = 4000;
/** Enough for a comment above a backup's first line. */
const OPENING_BYTES = 1000;
const BACKUP_MARK = new RegExp(`"format"\\s*:\\s*"${BACKUP_FORMAT}"`);

/** Storage that cannot be read may hold anything. */
async function keepsAnything(): Promise<boolean> {
  const heads = await Promise.all(KINDS.map((kind) => JOURNALS[kind].heads())).catch(() => null);
  return !heads || heads.flat().some(({ place }) => place !== "draft");
}

async function hasAnythingToList(): Promise<boolean> {
  return (await keepsAnything()) || (await DAMAGED.listed()).length > 0;
}

function troubleIn({ state, cause = "" }: Copying, browserFault: string | null): string | null {
  const unwritten = `The data folder could not be written. ${cause}`;
  if (!browserFault)
    return state === "refused" ? `${unwritten} Its last good save is kept, and the browser has the rest.` : null;
  if (state === "copying" || state === "copied")
    return `${browserFault} Your work is being saved in the data folder alone.`;
  const why = state === "refused" ? unwritten : "The weathergage command is not running.";
  return `Nothing is being saved. ${browserFault} ${why} Export the battle to be safe.`;
}

/** Keeps battles safe beyond the autosave, and loads each part of that only when it is needed. */
export class Keeping {
  /** The gallery's list of the GM's own battles, or null until there is anything to list or to back up. */
  readonly ownBattles$: Observable<ComponentType | null>;
  private readonly reading: Reading;
  private mirror: Mirror | null = null;

  constructor(reading: Reading) {
    this.reading = reading;
    const kept$ = merge(of(null), JOURNALS.battles.changed$, JOURNALS.designs.changed$, DAMAGED.found$).pipe(
      concatMap(hasAnythingToList),
      takeWhile((kept) => !kept, true),
    );
    let list: Promise<ComponentType> | undefined;
    const load = (): Promise<ComponentType> =>
      (list ??= import("./entry.tsx").then(({ ownBattles }) => ownBattles(reading, this.mirror)));
    // Only the list is remembered, since an earlier "nothing to list" may no longer be true.
    this.ownBattles$ = defer(() => list ?? kept$.pipe(concatMap((kept) => (kept ? load() : of(null)))));
    DAMAGED.found$
      .pipe(
        // The browser and the data folder may each mend the other.
        switchMap(async () => this.mirror?.refresh()),
        concatMap(() => this.lossNotice()),
        filter(Boolean),
      )
      .subscribe((notice) => reading.notify(notice));
    // Some browsers ask the user, who should first have something to lose. Plain http may not ask at all.
    if (!hasDataFolder() && isSecureContext)
      kept$.pipe(filter(Boolean)).subscribe(() => void navigator.storage.persist());
  }

  /** Gives the data folder a moment to hand over a newer copy of the battle that is about to be opened. */
  async catchUp(): Promise<void> {
    if (!hasDataFolder()) return;
    this.mirror ??= await this.startMirror();
    const caughtUp = this.mirror.catchUp(recall("battle"));
    const impatience = new Promise((done) => setTimeout(done, LONGEST_WAIT_MS));
    await ((await keepsAnything()) ? Promise.race([caughtUp, impatience]) : caughtUp);
  }

  /** Whether something is in this page's memory alone. */
  isAtRisk(): boolean {
    return browserFault$.value !== null && this.mirror?.copying$.value.state !== "copied";
  }

  /** What damage has cost one battle, or any. */
  async lossNotice(id?: string): Promise<string | null> {
    const isMeant = (save: { readonly id: string }): boolean => id === undefined || save.id === id;
    if (!(await DAMAGED.listed()).some(isMeant)) return null;
    const { losses, noticeOf } = await import("./losses.ts");
    return noticeOf((await losses()).filter(isMeant));
  }

  async repair(id: string): Promise<void> {
    await this.mirror?.catchUp(id);
  }

  /** Restores the file if it is a backup, and says whether it was. */
  async restores(file: File): Promise<boolean> {
    if (!BACKUP_MARK.test(await file.slice(0, OPENING_BYTES).text())) return false;
    const { summary, fault } = await (await import("./backing-up.ts")).restoreBackup(file, this.mirror);
    if (fault) this.reading.notify(`${summary} Not all of it could be restored. ${fault}`);
    else this.reading.reassure(summary);
    return true;
  }

  private async startMirror(): Promise<Mirror> {
    const mirror = new (await import("./mirror.ts")).Mirror();
    mirror.parted$.pipe(filter(({ id }) => id === recall("battle"))).subscribe(({ moved, known }) => {
      remember("battle", moved);
      if (!known) this.reading.notify(FORKED);
    });
    combineLatest([mirror.copying$, browserFault$])
      .pipe(
        map(([copying, browserFault]) => troubleIn(copying, browserFault)),
        distinctUntilChanged(),
        startWith(null),
        pairwise(),
      )
      .subscribe(([past, trouble]) => {
        if (trouble) this.reading.notify(trouble);
        else if (past) this.reading.withdraw(past);
      });
    return mirror;
  }
}
