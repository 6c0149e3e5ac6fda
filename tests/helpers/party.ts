import { openScenario } from "../../src/formats/scenario/open-scenario.ts";
import { derivedConditions } from "../../src/rules/effects/bearing.ts";
import { Table } from "./battle.ts";
import { FULL_BOOKS } from "./full-books.ts";

export const SWORD = { name: "Sword", attack: 7, reach: 5, damage: "1d6+4 slashing" };

/** A character named for its id, with 50 hit points and AC 10. */
export function hero(id, side, x, more = {}) {
  return { id, name: id, type: "creatures/character", side, x, y: 0, hp: 50, ac: 10, ...more };
}

export function beast(id, type, x, more = {}) {
  return { id, name: id, type: `creatures/${type}`, side: "blue", x, y: 0, ...more };
}

export function knowing(...spells) {
  return { spellcasting: { level: 7, dc: 15, attack: 7, modifier: 3, slots: [4, 3, 3, 1], spells } };
}

/** It is opened with the catalogues and played without them, as a saved battle is. */
export class Skirmish extends Table {
  /** `unit` names a user whose turn it is not. */
  use(action, targets = [], faces = {}, more = {}) {
    return this.give({ do: "use", unit: this.unit().id, action, targets: [targets].flat(), ...more }, faces);
  }

  whyNot(action, targets = [], more = {}) {
    return this.refusal({ do: "use", unit: this.unit().id, action, targets: [targets].flat(), ...more });
  }

  hp(id) {
    return this.unit(id).hp;
  }

  states(id) {
    return [...this.unit(id).conditions, ...derivedConditions(this.unit(id))];
  }
}

export function openWithCatalogues(scenario) {
  return openScenario(scenario, { books: FULL_BOOKS, name: "Test", seed: 1 });
}

/** On dry land, in the order listed. */
export function skirmish(units, more = {}) {
  const ranked = units.map((unit, place) => ({ initiative: 500 - place, ...unit }));
  return new Skirmish(openWithCatalogues({ ground: "land", units: ranked, ...more }).timeline);
}
