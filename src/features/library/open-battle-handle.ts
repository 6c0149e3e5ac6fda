import type { Battle } from "../../battle/battle.ts";

/** The battle on the table, as the librarian may handle it. */
export interface OpenBattleHandle {
  openId(): string | null;
  /** The battle as a save left it, if that is at hand without a replay. */
  battleAt(stamp: string): Battle | undefined;
  resume(id: string): Promise<unknown>;
  rename(name: string): void;
  close(): void;
  showWarning(notice: string): void;
  /** Takes a notice away, if it is still showing. */
  withdrawNotice(notice: string): void;
  showGoodNews(notice: string): void;
}
