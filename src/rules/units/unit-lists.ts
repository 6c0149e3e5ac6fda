import type { Battle } from "../../battle/battle.ts";
import type { Unit } from "../../battle/unit.ts";
import type { Scene } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import { isActor } from "../turns/turn-order.ts";
import { counted, joinWithAnd } from "../words.ts";

const MAX_NAMED = 3;

export function actorsAmong(tx: Transaction, ids: readonly string[]): Unit[] {
  const wanted = new Set(ids);
  return tx.battle.units.filter((unit) => wanted.has(unit.id) && isActor(tx, unit));
}

export function unitsInWords(units: readonly Unit[]): string {
  return units.length > MAX_NAMED ? counted(units.length, "unit") : joinWithAnd(units.map(({ name }) => name));
}

export function unitIds({ units }: Battle): string[] {
  return units.map(({ id }) => id);
}

export function unitsAmong({ battle }: Scene, ids: readonly string[]): Unit[] {
  const wanted = new Set(ids);
  return battle.units.filter(({ id }) => wanted.has(id));
}

/** The units and all who are aboard them. */
export function withRiders({ battle }: Scene, ids: readonly string[]): Unit[] {
  const wanted = new Set(ids);
  return battle.units.filter(({ id, aboard }) => wanted.has(id) || (aboard && wanted.has(aboard.ship)));
}

/** Those who are not carried by another of the same units. */
export function withoutTheirRiders(units: readonly Unit[]): Unit[] {
  const ids = new Set(units.map(({ id }) => id));
  return units.filter(({ aboard }) => !aboard || !ids.has(aboard.ship));
}
