import { battleOf } from "./battle.ts";

export function ride(id, type, more = {}) {
  return { id, name: id, type: `mounts/${type}`, side: "red", x: 0, y: 0, facing: "east", ...more };
}

/** Red, and aboard unless given a place of its own. */
export function person(id, more = {}) {
  return { id, name: id, type: "creatures/character", side: "red", ...more };
}

export function onLand(...units) {
  return battleOf({ ground: "land", units });
}
