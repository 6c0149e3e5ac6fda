import type { Settings } from "../battle/battle.ts";
import type { Timeline } from "../battle/timeline.ts";
import { type BattleFile, openBattleFile } from "../files/battle-file.ts";
import { FileFault } from "../files/json-text.ts";
import { BOOKS } from "../rulebooks/registry.ts";
import { StorageFault } from "./storage.ts";

export function freshSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

export function readBattle(text: string, name: string): BattleFile {
  return openBattleFile(text, { books: BOOKS, name, seed: freshSeed() });
}

export function emptySea(hullPoints: Settings["hullPoints"] = "brisk"): Timeline {
  return readBattle(JSON.stringify({ wind: { toward: "east" }, settings: { hullPoints }, units: [] }), "Open sea")
    .timeline;
}

export function causeOf(error: unknown): string {
  if (error instanceof StorageFault) return error.message;
  return error instanceof FileFault ? error.message : `It could not be read (${String(error)}).`;
}
