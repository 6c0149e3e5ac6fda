import type { Battle } from "../../battle/battle.ts";

/** What the library may ask of the open battle and its notices. */
export interface OpenBattleHandle {
  openId(): string | null;
  /** The battle as a save left it, if that is known without replaying its journal. */
  battleAt(stamp: string): Battle | undefined;
  resume(id: string): Promise<unknown>;
  rename(name: string): void;
  close(): void;
  showWarning(notice: string): void;
  /** Takes a notice away, if it is still showing. */
  withdrawNotice(notice: string): void;
  showGoodNews(notice: string): void;
}
