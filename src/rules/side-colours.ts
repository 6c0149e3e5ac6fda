import type { Battle } from "../battle/battle.ts";
import type { BattleEvent } from "../battle/events.ts";
import { sideColoursOf } from "../battle/side-colours.ts";
import type { Play } from "./play.ts";

function mayBringSide(event: BattleEvent): boolean {
  if (event.was === "updated") return event.updates.some(({ changes }) => "side" in changes);
  return event.was === "added" || (event.was === "changed" && "side" in event.changes);
}

/** Once the fight is on, records each side's colour as it stood `before` the order, and that of any new side. */
export function keepSideColours(play: Play, before: Battle): void {
  const { phase, sideColours: kept } = play.battle;
  if (phase !== "fighting" || (kept && !play.events.some(mayBringSide))) return;
  const sideColours = sideColoursOf({ ...play.battle, sideColours: kept ?? sideColoursOf(before) });
  if (sideColours.length !== kept?.length) play.rule({ sideColours });
}
