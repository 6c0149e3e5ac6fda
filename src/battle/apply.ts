import { deckToMap } from "../grid/deck.ts";
import { runsEastWest } from "../grid/facing.ts";
import { hullOf, poseOf } from "../grid/hull.ts";
import { subtractRects, unionRects } from "../grid/region.ts";
import { type Battle, type Chart } from "./battle.ts";
import { atScale, isEpicScale } from "./chart-scale.ts";
import { spaceOf } from "./creature-space.ts";
import type { BattleEvent, ChartEdit, UnitChanges, UnitUpdate } from "./events.ts";
import { ridersByShip } from "./unit-groups.ts";
import { indexOfUnit, trackChanges } from "./unit-list-cache.ts";
import type { Unit } from "./unit.ts";

const HULL_KEYS = ["x", "y", "facing", "length", "beam", "altitude"] as const;

export function unitWithChanges<Of extends Unit>(unit: Of, changes: UnitChanges<Of>): Of {
  return { ...unit, ...changes, state: changes.state ? { ...unit.state, ...changes.state } : unit.state };
}

/** A rider at the place on the map that its berth gives it. At epic scale it is wherever its ship is. */
export function positionedOnShip(rider: Unit, ship: Unit | undefined, chart: Chart): Unit {
  if (!rider.aboard || !ship) return rider;
  const { altitude } = ship;
  if (isEpicScale(chart)) return { ...rider, ...hullOf(ship), altitude };
  const { length, beam } = spaceOf(rider);
  const liesAcross = length !== beam && runsEastWest(rider.facing) !== runsEastWest(ship.facing);
  const facing = liesAcross ? ship.facing : rider.facing;
  const { x, y } = deckToMap(ship, rider.aboard, length, beam);
  return { ...rider, x, y, facing, length, beam, altitude };
}

function requireIndex(battle: Battle, id: string): number {
  const index = indexOfUnit(battle.units, id);
  if (index < 0) throw new Error(`There is no unit "${id}"`);
  return index;
}

/** Makes a change in a working copy of the battle's units, and returns the indexes that it touched. */
function applyUpdate(battle: Battle, draft: Unit[], { id, changes }: UnitUpdate): number[] {
  const { chart, units } = battle;
  const index = requireIndex(battle, id);
  const old = draft[index];
  if (!old) return [];
  const unit = unitWithChanges(old, changes);
  draft[index] = unit.aboard ? positionedOnShip(unit, draft[indexOfUnit(units, unit.aboard.ship)], chart) : unit;
  const riders = (HULL_KEYS.some((key) => key in changes) && ridersByShip(units).indexes.get(id)) || [];
  for (const riderIndex of riders) {
    const rider = draft[riderIndex];
    if (rider) draft[riderIndex] = positionedOnShip(rider, unit, chart);
  }
  return [index, ...riders];
}

function withChanges(battle: Battle, update: UnitUpdate): Battle {
  const draft = battle.units.slice();
  return { ...battle, units: trackChanges(battle.units, draft, applyUpdate(battle, draft, update)) };
}

function withUpdates(battle: Battle, updates: readonly UnitUpdate[], chart: Chart): Battle {
  const { units: before } = battle;
  const draft = before.slice();
  for (const { id, changes } of updates) {
    const index = indexOfUnit(before, id);
    const unit = draft[index];
    if (unit) draft[index] = unitWithChanges(unit, changes);
  }
  const units = draft.map((unit) =>
    unit.aboard ? positionedOnShip(unit, draft[indexOfUnit(before, unit.aboard.ship)], chart) : unit,
  );
  return { ...battle, chart, units: trackChanges(before, units) };
}

/** What an event changes in one unit, if that is what it does. */
function unitUpdateOf(event: BattleEvent): UnitUpdate | null {
  if (event.was === "changed") return event;
  if (event.was === "damaged") return { id: event.id, changes: { hp: event.to } };
  if (event.was !== "moved") return null;
  const end = event.legs.at(-1);
  return end ? { id: event.id, changes: poseOf(end) } : null;
}

/** It scans the list, since a run of removals would otherwise build a new index of ids for each. */
function withoutUnit(units: readonly Unit[], id: string): Unit[] {
  const index = units.findIndex((unit) => unit.id === id);
  if (index < 0) throw new Error(`There is no unit "${id}"`);
  return units.toSpliced(index, 1);
}

function editedChart(old: Chart, { changes, terrain, currents }: ChartEdit): Chart {
  const chart = { ...old, ...changes };
  return {
    ...chart,
    terrain: terrain ? chart.terrain.concat(terrain) : chart.terrain,
    currents: currents ? chart.currents.concat(currents) : chart.currents,
  };
}

export function apply(battle: Battle, event: BattleEvent): Battle {
  switch (event.was) {
    case "added":
      return { ...battle, units: battle.units.toSpliced(event.index, 0, event.unit) };
    case "removed":
      return { ...battle, units: withoutUnit(battle.units, event.id) };
    case "batch-changed":
      return withUpdates(battle, event.updates, atScale(battle.chart, event.scale ?? battle.chart.scale));
    case "changed":
    case "moved":
    case "damaged": {
      const update = unitUpdateOf(event);
      return update ? withChanges(battle, update) : battle;
    }
    case "reordered": {
      const indexes = new Map(event.ids.map((id, index) => [id, index]));
      const index = (unit: Unit): number => indexes.get(unit.id) ?? indexes.size;
      return { ...battle, units: battle.units.toSorted((a, b) => index(a) - index(b)) };
    }
    case "battle-changed":
      return { ...battle, ...event.changes };
    case "chart-changed":
      return { ...battle, chart: editedChart(battle.chart, event) };
    case "fogged":
      return { ...battle, fog: (event.on ? unionRects : subtractRects)(battle.fog, event.areas) };
    case "harmed":
    case "collided":
    case "fired":
    case "burst":
    case "logged":
      return battle;
  }
}

const EVENTS_THAT_REPLACE_UNITS: ReadonlySet<BattleEvent["was"]> = new Set([
  "added",
  "removed",
  "batch-changed",
  "reordered",
]);

/** Applies a run of events cheaply. Changes to units share one copy of the list until `battle` is read. */
export class BattleDraft {
  private committed: Battle;
  private units: Unit[] | undefined;
  private touched: number[] = [];

  constructor(battle: Battle) {
    this.committed = battle;
  }

  get battle(): Battle {
    if (this.units) this.commit(this.units);
    return this.committed;
  }

  unit(id: string): Unit | undefined {
    const index = indexOfUnit(this.committed.units, id);
    return index < 0 ? undefined : (this.units ?? this.committed.units)[index];
  }

  apply(event: BattleEvent): void {
    const update = unitUpdateOf(event);
    if (update) {
      const units = (this.units ??= this.committed.units.slice());
      this.touched.push(...applyUpdate(this.committed, units, update));
      // The next change must know who is aboard what.
      if ("aboard" in update.changes) this.commit(units);
    } else {
      this.committed = apply(EVENTS_THAT_REPLACE_UNITS.has(event.was) ? this.battle : this.committed, event);
    }
  }

  private commit(units: Unit[]): void {
    const { committed: settled, touched } = this;
    this.committed = {
      ...settled,
      units: trackChanges(settled.units, units, touched.length > units.length ? undefined : touched),
    };
    this.units = undefined;
    this.touched = [];
  }
}

export function applyAll(start: Battle, events: readonly BattleEvent[]): Battle {
  const draft = new BattleDraft(start);
  for (const event of events) draft.apply(event);
  return draft.battle;
}
