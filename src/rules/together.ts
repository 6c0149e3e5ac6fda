import type { Unit } from "../battle/unit.ts";
import type { Cell } from "../grid/facing.ts";
import { putDown } from "./berths.ts";
import { followRenaming } from "./goals.ts";
import type { Allegiance } from "./orders.ts";
import { alter, FARTHEST } from "./overrides.ts";
import type { Play } from "./play.ts";
import { type Refusal, refuse } from "./refusal.ts";
import type { Scene } from "./rulebook.ts";
import { inWords } from "./squadrons.ts";
import { traitsOf } from "./traits.ts";
import { allOf } from "./words.ts";

// What the GM does to several units in one decision.

const NOBODY = refuse("None of those is in the battle.");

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
export function unborne(units: readonly Unit[]): Unit[] {
  const ids = new Set(units.map(({ id }) => id));
  return units.filter(({ aboard }) => !aboard || !ids.has(aboard.ship));
}

export function shifted(unit: Unit, by: Cell): Unit {
  return { ...unit, x: unit.x + by.x, y: unit.y + by.y };
}

export function beyondTheEdge(units: readonly Unit[]): Refusal | null {
  return units.some(({ x, y }) => Math.max(Math.abs(x), Math.abs(y)) > FARTHEST)
    ? refuse("That is past the edge of the world.")
    : null;
}

/** Puts each creature on whatever deck is now under it, or in the water. */
export function putAllDown(play: Play, units: readonly Unit[]): void {
  play.update(
    units.flatMap((unit) => {
      const { id, x, y, aboard, length, beam } = putDown(play, unit);
      return aboard === unit.aboard ? [] : { id, changes: { x, y, aboard, length, beam } };
    }),
  );
}

export function moveAll(play: Play, ids: readonly string[], by: Cell): Refusal | null {
  const units = unborne(unitsAmong(play, ids)).map((unit) => shifted(unit, by));
  if (units.length === 0) return NOBODY;
  if (by.x === 0 && by.y === 0) return refuse("They are already there.");
  play.update(units.map(({ id, x, y }) => ({ id, changes: { x, y, contacts: [] } })));
  putAllDown(play, units);
  play.note({ tone: "gm", text: `The GM moves ${inWords(units)}.` });
  return beyondTheEdge(units);
}

export function removeAll(play: Play, ids: readonly string[]): Refusal | null {
  const units = unitsAmong(play, ids);
  if (units.length === 0) return NOBODY;
  for (const { id } of units) play.emit({ was: "removed", id });
  play.note({ tone: "gm", text: `The GM removes ${inWords(units)}.` });
  return null;
}

/** An object has no side, and is passed over. */
export function editAll(play: Play, ids: readonly string[], values: Allegiance): Refusal | null {
  const keys = Object.keys(values);
  const units = unitsAmong(play, ids).filter((unit) =>
    keys.every((key) => traitsOf(play, unit).some((trait) => trait.key === key)),
  );
  if (units.length === 0) return refuse(`None of those has a ${allOf(keys)}.`);
  const before = play.battle;
  for (const unit of units) {
    const refusal = alter(play, play.latest(unit), values);
    if (refusal) return refusal;
  }
  followRenaming(play, before, ids);
  const deed = "side" in values ? "changes the side of" : values.hidden ? "hides" : "reveals";
  play.note({ tone: "gm", text: `The GM ${deed} ${inWords(units)}.` });
  return null;
}
