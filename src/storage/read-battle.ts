import type { Settings } from "../battle/battle.ts";
import type { Timeline } from "../battle/timeline.ts";
import { FileError } from "../formats/file-error.ts";
import { type BattleFile, openBattleFile } from "../formats/open-battle-file.ts";
import { LOADED_BOOKS } from "../rulebooks/loaded-books.ts";
import type { Books } from "../rules/rulebook.ts";
import { StorageError } from "./indexed-db.ts";

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

export function readBattle(text: string, name: string, books: Books): BattleFile {
  return openBattleFile(text, { books, name, seed: randomSeed() });
}

export function emptySeaBattle(hullPoints: Settings["hullPoints"] = "brisk"): Timeline {
  const scenario = {
    wind: { toward: "east" },
    settings: { hullPoints, armament: true, officers: true, morale: true, disasters: true },
    units: [],
  };
  return readBattle(JSON.stringify(scenario), "Open sea", LOADED_BOOKS).timeline;
}

export function describeReadError(error: unknown): string {
  if (error instanceof StorageError) return error.message;
  return error instanceof FileError ? error.message : `It could not be read (${String(error)}).`;
}
