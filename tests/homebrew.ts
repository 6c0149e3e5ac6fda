import { importHomebrew } from "../src/files/homebrew/homebrew.ts";
import { readJson } from "../src/files/json-text.ts";
import { BOOKS } from "../src/rulebooks/registry.ts";
import { YARDS } from "../src/rulebooks/yards.ts";
import { battleOf } from "./battle.ts";

export const SLIPWAY = { battle: battleOf({ units: [] }).timeline.start, books: BOOKS, yards: YARDS };

export function imported(file) {
  return readJson(typeof file === "string" ? file : JSON.stringify(file, null, 1), (value) =>
    importHomebrew(value, SLIPWAY),
  );
}

/** The last vehicle of those given. */
export function importedShip(...vehicle) {
  return imported({ vehicle }).ships.at(-1)!;
}
