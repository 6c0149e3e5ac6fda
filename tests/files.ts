import { openBattleFile } from "../src/files/battle-file.ts";
import { FileFault } from "../src/files/json-text.ts";
import { BOOKS } from "../src/rulebooks/registry.ts";

/** Opens a file's text, or a value as it would be written with one key to a line. */
export function open(file, seed = 1) {
  const text = typeof file === "string" ? file : JSON.stringify(file, null, 2);
  return openBattleFile(text, { books: BOOKS, name: "Untitled", seed });
}

export function battleIn(file) {
  return open(file).timeline.battle;
}

export function unitOf(battle, id) {
  return battle.units.find((unit) => unit.id === id);
}

/** The message that a file is refused with. Any other exception, or none, fails the test. */
export function faultIn(file) {
  try {
    open(file);
  } catch (error) {
    if (error instanceof FileFault) return error.message;
    throw error;
  }
  throw new Error("The file opened");
}

/** A galley under oars with a sloop ahead of it. `galley` adds to the first, which has the first turn. */
export function duel(more = {}, galley = {}) {
  const common = { facing: "east", y: 0 };
  return {
    wind: { toward: "north" },
    units: [
      {
        id: "a",
        type: "vehicles/galley",
        side: "red",
        x: 0,
        ...common,
        propulsion: "oars",
        speed: 25,
        initiative: 20,
        ...galley,
      },
      { id: "b", type: "vehicles/sloop", side: "blue", x: 50, ...common, initiative: 10 },
    ],
    ...more,
  };
}
