import type { BehaviorSubject } from "rxjs";
import type { MirrorStatus } from "../../storage/data-folder-mirror.ts";

export interface StoredBattle {
  readonly id: string;
  /** Changes whenever the battle does. */
  readonly stamp: string;
  readonly name: string;
  readonly standing?: string;
  readonly at: number;
  readonly place: "draft" | "kept" | "bin" | "gone";
}

/** A battle as it once was. */
export interface BattleVersion {
  /** How many lines of the journal lead to it. */
  readonly length: number;
  readonly at: number;
  readonly standing: string;
  readonly units: number;
  readonly decisions: number;
  /** It holds decisions that were later undone and played over, so undo cannot reach it. */
  readonly abandoned: boolean;
}

/** A battle or a design with a damaged save, which no other copy could mend. */
export interface SaveDamage {
  readonly key: string;
  readonly id: string;
  readonly name: string;
  readonly words: string;
}

export interface LibraryState {
  /** The newest first. */
  readonly battles: readonly StoredBattle[];
  /** The id of the battle on the table. */
  readonly open: string | null;
  /** Null on a static host. */
  readonly mirrorStatus: MirrorStatus | null;
  /** The browser has promised not to clear its storage to make room. */
  readonly persistent: boolean;
  /** Why the latest saves go to the data folder alone, if they do. */
  readonly browserFailure: string | null;
  /** Why the battles could not be listed, if they could not. */
  readonly readError: string | null;
  /** Why the damaged saves could not be read, if they could not. */
  readonly damageReadError: string | null;
  readonly damagedSaves: readonly SaveDamage[];
}

export interface LibraryActions {
  readonly state$: BehaviorSubject<LibraryState>;
  watch(): () => void;
  thumbnail(battle: Pick<StoredBattle, "id" | "stamp">, signal: AbortSignal): Promise<Blob | null>;
  open(id: string): void;
  rename(id: string, name: string): void;
  duplicate(id: string): void;
  remove(id: string): void;
  restore(id: string): void;
  emptyBin(): void;
  versions(id: string): Promise<BattleVersion[]>;
  restoreVersion(id: string, version: BattleVersion): void;
  refresh(): Promise<void>;
  /** Makes a copy of all that can be read of a damaged save. */
  recover(key: string): void;
  dismiss(key: string): void;
  backUp(): void;
}
