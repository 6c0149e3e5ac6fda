import type { ComponentType } from "react";
import {
  combineLatest,
  concatMap,
  distinctUntilChanged,
  filter,
  map,
  merge,
  type Observable,
  of,
  shareReplay,
  takeWhile,
} from "rxjs";
import { KINDS } from "../../files/journal.ts";
import { BACKUP_FORMAT } from "../../files/save.ts";
import type { Copying } from "../../panels/library/library-controls.ts";
import { FORKED } from "../autosave.ts";
import { hasDataFolder } from "../data-folder.ts";
import { JOURNALS, overflowed$ } from "../journals.ts";
import { recall, remember } from "../preferences.ts";
import type { Mirror } from "./mirror.ts";
import type { Reading } from "./reading.ts";

/** Past this, the browser's own copy is opened, if it has one. */
const LONGEST_WAIT_MS = 4000;
/** Enough for a comment above a backup's first line. */
const OPENING_BYTES = 1000;
const BACKUP_MARK = new RegExp(`"format"\\s*:\\s*"${BACKUP_FORMAT}"`);

async function keepsAnything(): Promise<boolean> {
  const heads = await Promise.all(KINDS.map((kind) => JOURNALS[kind].heads().catch(() => [])));
  return heads.flat().some(({ place }) => place !== "draft");
}

function troubleIn({ state, cause = "" }: Copying, overflowed: boolean): string | null {
  const unwritten = `The data folder could not be written. ${cause}`;
  if (!overflowed)
    return state === "refused" ? `${unwritten} Its last good save is kept, and the browser has the rest.` : null;
  if (state === "copying" || state === "copied")
    return "The browser's storage is full, so your work is being saved in the data folder alone.";
  const why = state === "refused" ? unwritten : "The weathergage command is not running.";
  return `Nothing is being saved. The browser's storage is full. ${why} Export the battle to be safe.`;
}

/** Keeps battles safe beyond the autosave, and loads each part of that only when it is needed. */
export class Keeping {
  /** The gallery's list of the GM's own battles, or null until there is anything to list or to back up. */
  readonly ownBattles$: Observable<ComponentType | null>;
  private readonly reading: Reading;
  private mirror: Mirror | null = null;

  constructor(reading: Reading) {
    this.reading = reading;
    const kept$ = merge(of(null), JOURNALS.battles.changed$, JOURNALS.designs.changed$).pipe(
      concatMap(keepsAnything),
      takeWhile((kept) => !kept, true),
    );
    this.ownBattles$ = kept$.pipe(
      concatMap(async (kept) => (kept ? (await import("./entry.tsx")).ownBattles(reading, this.mirror) : null)),
      shareReplay(1),
    );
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
    return overflowed$.value && this.mirror?.copying$.value.state !== "copied";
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
    mirror.parted$.pipe(filter(({ id }) => id === recall("battle"))).subscribe(({ moved }) => {
      remember("battle", moved);
      this.reading.notify(FORKED);
    });
    combineLatest([mirror.copying$, overflowed$])
      .pipe(
        map(([copying, overflowed]) => troubleIn(copying, overflowed)),
        distinctUntilChanged(),
        filter(Boolean),
      )
      .subscribe((trouble) => this.reading.notify(trouble));
    return mirror;
  }
}
