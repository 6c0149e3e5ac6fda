import { importHomebrew } from "../../src/formats/5etools/import-homebrew.ts";
import { readJson } from "../../src/formats/json/read-json.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { SHIPYARDS } from "../../src/rulebooks/shipyard-registry.ts";
import { battleOf } from "./battle.ts";

export const YARD_SCENE = { battle: battleOf({ units: [] }).timeline.start, books: BOOKS, yards: SHIPYARDS };

export function imported(file) {
  return readJson(typeof file === "string" ? file : JSON.stringify(file, null, 1), (value) =>
    importHomebrew(value, YARD_SCENE),
  );
}

/** The last vehicle of those given. */
export function importedShip(...vehicle) {
  return imported({ vehicle }).ships.at(-1)!;
}
