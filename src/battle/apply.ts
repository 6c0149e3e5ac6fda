import { poseOf } from "../grid/hull.ts";
import type { Battle } from "./battle.ts";
import type { BattleEvent, UnitChanges } from "./events.ts";
import type { Unit } from "./unit.ts";

export function changed<Of extends Unit>(unit: Of, changes: UnitChanges<Of>): Of {
  return { ...unit, ...changes, state: changes.state ? { ...unit.state, ...changes.state } : unit.state };
}

function placeOf(battle: Battle, id: string): number {
  const index = battle.units.findIndex((unit) => unit.id === id);
  if (index < 0) throw new Error(`There is no unit "${id}"`);
  return index;
}

function withChanges(battle: Battle, id: string, changes: UnitChanges): Battle {
  const index = placeOf(battle, id);
  const unit = battle.units[index];
  return unit ? { ...battle, units: battle.units.with(index, changed(unit, changes)) } : battle;
}

export function apply(battle: Battle, event: BattleEvent): Battle {
  switch (event.was) {
    case "added":
      return { ...battle, units: battle.units.toSpliced(event.index, 0, event.unit) };
    case "removed":
      return { ...battle, units: battle.units.toSpliced(placeOf(battle, event.id), 1) };
    case "changed":
      return withChanges(battle, event.id, event.changes);
    case "moved": {
      const end = event.legs.at(-1);
      return end ? withChanges(battle, event.id, poseOf(end)) : battle;
    }
    case "damaged":
      return withChanges(battle, event.id, { hp: event.to });
    case "reordered": {
      const places = new Map(event.ids.map((id, place) => [id, place]));
      const place = (unit: Unit): number => places.get(unit.id) ?? places.size;
      const ranked = (unit: Unit): Unit => {
        const initiative = event.initiatives?.[place(unit)] ?? unit.initiative;
        return initiative === unit.initiative ? unit : { ...unit, initiative };
      };
      return { ...battle, units: battle.units.map(ranked).sort((a, b) => place(a) - place(b)) };
    }
    case "ruled":
      return { ...battle, ...event.changes };
    case "struck":
    case "fired":
    case "noted":
      return battle;
  }
}
