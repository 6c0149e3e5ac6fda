import type { Battle } from "../../battle/battle.ts";
import type { BattleEvent } from "../../battle/events.ts";
import { sideColoursOf } from "../../battle/side-colours.ts";
import type { Transaction } from "../transaction.ts";

function mayBringSide(event: BattleEvent): boolean {
  if (event.was === "batch-changed") return event.updates.some(({ changes }) => "side" in changes);
  return event.was === "added" || (event.was === "changed" && "side" in event.changes);
}

/** Once the fight is on, records each side's colour as it stood `before` the order, and that of any new side. */
export function recordSideColours(tx: Transaction, before: Battle): void {
  const { phase, sideColours: kept } = tx.battle;
  if (phase !== "fighting" || (kept && !tx.events.some(mayBringSide))) return;
  const sideColours = sideColoursOf({ ...tx.battle, sideColours: kept ?? sideColoursOf(before) });
  if (sideColours.length !== kept?.length) tx.changeBattle({ sideColours });
}
