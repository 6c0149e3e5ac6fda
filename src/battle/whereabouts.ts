import { footprint, type Hull } from "../grid/hull.ts";
import { Layers } from "../grid/layers.ts";
import { RectIndex } from "../grid/rect-index.ts";
import { overlaps, type Rect } from "../grid/rect.ts";
import { type Battle, type Chart, type Current, isLand, isSeen, type Terrain, type TerrainPatch } from "./battle.ts";
import { onChart } from "./chart.ts";
import type { Unit } from "./unit.ts";

/** Indexes are derived from the battle and hang off its chart, which every moment of one battle shares. */
interface Survey {
  readonly terrain: Layers<TerrainPatch, Terrain>;
  readonly currents: Layers<Current, Current | null>;
  hulls: RectIndex;
  indexed: readonly Unit[];
}

const surveys = new WeakMap<Chart, Survey>();

function surveyOf(chart: Chart): Survey {
  let survey = surveys.get(chart);
  if (!survey) {
    survey = {
      terrain: new Layers(
        chart.terrain.map((patch) => onChart(chart, patch)),
        (patch) => patch?.kind ?? chart.ground,
      ),
      currents: new Layers(
        chart.currents.map((patch) => onChart(chart, patch)),
        (current) => (current && current.speed > 0 ? current : null),
      ),
      hulls: new RectIndex([]),
      indexed: [],
    };
    surveys.set(chart, survey);
  }
  return survey;
}

export function terrainOf(chart: Chart): Survey["terrain"] {
  return surveyOf(chart).terrain;
}

export function currentsOf(chart: Chart): Survey["currents"] {
  return surveyOf(chart).currents;
}

/** Ground that a person can stand on. */
export function isDry(terrain: Terrain): boolean {
  return isLand(terrain) || terrain === "woods";
}

export function isAshore({ chart }: Battle, hull: Hull): boolean {
  return terrainOf(chart)
    .within(footprint(hull))
    .some(({ value }) => isDry(value));
}

function placeInSea(unit: Unit): Rect | null {
  return unit.aboard ? null : footprint(unit);
}

/** Moves only the hulls that differ, so an order costs little however large the fleet. */
function reindex(survey: Survey, units: readonly Unit[]): void {
  if (units.length === survey.indexed.length) {
    units.forEach((unit, index) => {
      if (unit !== survey.indexed[index]) survey.hulls.move(index, placeInSea(unit));
    });
  } else {
    survey.hulls = new RectIndex(units.map(placeInSea));
  }
  survey.indexed = units;
}

/** The units, wrecks too, with a cell in the area, but for those aboard a ship. */
export function unitsWithin(battle: Battle, area: Rect): Unit[] {
  const { chart, units } = battle;
  const survey = surveyOf(chart);
  if (survey.indexed !== units) reindex(survey, units);
  return survey.hulls
    .search(area)
    .flatMap((index) => units[index] ?? [])
    .filter((unit) => isSeen(battle, unit));
}

const manifests = new WeakMap<readonly Unit[], Map<string, Unit[]>>();

/** Who is aboard, by the id of the ship. */
export function manifestOf({ units }: Pick<Battle, "units">): ReadonlyMap<string, readonly Unit[]> {
  let manifest = manifests.get(units);
  if (!manifest) {
    manifest = new Map();
    for (const unit of units) {
      if (unit.aboard && !manifest.get(unit.aboard.ship)?.push(unit)) manifest.set(unit.aboard.ship, [unit]);
    }
    manifests.set(units, manifest);
  }
  return manifest;
}

export function ridersOf(battle: Battle, { id }: Pick<Unit, "id">): readonly Unit[] {
  return manifestOf(battle).get(id) ?? [];
}

const carriers = new WeakMap<readonly Unit[], Map<string, Unit>>();

/** The ship that a unit is aboard. Indexed, since it is asked of every rider at once. */
export function carrierOf(battle: Battle, { aboard }: Unit): Unit | undefined {
  if (!aboard) return undefined;
  let ships = carriers.get(battle.units);
  if (!ships) {
    const manifest = manifestOf(battle);
    ships = new Map(battle.units.filter(({ id }) => manifest.has(id)).map((ship) => [ship.id, ship]));
    carriers.set(battle.units, ships);
  }
  return ships.get(aboard.ship);
}

/** The units with a cell in the area, in the sea or on a deck. */
export function everyoneWithin(battle: Battle, area: Rect): Unit[] {
  return unitsWithin(battle, area).flatMap((unit) => [
    unit,
    ...ridersOf(battle, unit).filter((rider) => isSeen(battle, rider) && overlaps(footprint(rider), area)),
  ]);
}
