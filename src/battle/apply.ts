import { deckToMap } from "../grid/deck.ts";
import { hullOf, poseOf } from "../grid/hull.ts";
import { type Battle, type Chart, unitIn } from "./battle.ts";
import { atScale, isEpic } from "./chart.ts";
import type { BattleEvent, UnitChanges, Update } from "./events.ts";
import { spanOf, type Unit } from "./unit.ts";

const HULL_KEYS = ["x", "y", "facing", "length", "beam", "altitude"] as const;

export function changed<Of extends Unit>(unit: Of, changes: UnitChanges<Of>): Of {
  return { ...unit, ...changes, state: changes.state ? { ...unit.state, ...changes.state } : unit.state };
}

/** A rider at the place on the map that its berth gives it. At epic scale it is wherever its ship is. */
export function seated(rider: Unit, ship: Unit | undefined, chart: Chart): Unit {
  if (!rider.aboard || !ship) return rider;
  const { altitude } = ship;
  if (isEpic(chart)) return { ...rider, ...hullOf(ship), altitude };
  const span = spanOf(rider);
  return { ...rider, ...deckToMap(ship, rider.aboard, span), length: span, beam: span, altitude };
}

function placeOf(battle: Battle, id: string): number {
  const index = battle.units.findIndex((unit) => unit.id === id);
  if (index < 0) throw new Error(`There is no unit "${id}"`);
  return index;
}

function withChanges(battle: Battle, id: string, changes: UnitChanges): Battle {
  const { chart, units: before } = battle;
  const index = placeOf(battle, id);
  const old = before[index];
  if (!old) return battle;
  const unit = changed(old, changes);
  const units = before.with(index, unit.aboard ? seated(unit, unitIn(battle, unit.aboard.ship), chart) : unit);
  if (HULL_KEYS.some((key) => key in changes))
    before.forEach((other, place) => {
      if (other.aboard?.ship === id) units[place] = seated(other, unit, chart);
    });
  return { ...battle, units };
}

function withUpdates(battle: Battle, updates: readonly Update[], chart: Chart): Battle {
  const byId = new Map(battle.units.map((unit) => [unit.id, unit]));
  for (const { id, changes } of updates) {
    const unit = byId.get(id);
    if (unit) byId.set(id, changed(unit, changes));
  }
  const units = [...byId.values()].map((unit) =>
    seated(unit, unit.aboard ? byId.get(unit.aboard.ship) : undefined, chart),
  );
  return { ...battle, chart, units };
}

export function apply(battle: Battle, event: BattleEvent): Battle {
  switch (event.was) {
    case "added":
      return { ...battle, units: battle.units.toSpliced(event.index, 0, event.unit) };
    case "removed":
      return { ...battle, units: battle.units.toSpliced(placeOf(battle, event.id), 1) };
    case "changed":
      return withChanges(battle, event.id, event.changes);
    case "updated":
      return withUpdates(battle, event.updates, atScale(battle.chart, event.scale ?? battle.chart.scale));
    case "moved": {
      const end = event.legs.at(-1);
      return end ? withChanges(battle, event.id, poseOf(end)) : battle;
    }
    case "damaged":
      return withChanges(battle, event.id, { hp: event.to });
    case "reordered": {
      const places = new Map(event.ids.map((id, place) => [id, place]));
      const place = (unit: Unit): number => places.get(unit.id) ?? places.size;
      return { ...battle, units: battle.units.toSorted((a, b) => place(a) - place(b)) };
    }
    case "ruled":
      return { ...battle, ...event.changes };
    case "struck":
    case "fired":
    case "burst":
    case "noted":
      return battle;
  }
}
