import { footprint } from "../grid/hull.ts";
import { Layers } from "../grid/layers.ts";
import { RectIndex } from "../grid/rect-index.ts";
import type { Rect } from "../grid/rect.ts";
import type { Battle, Chart, Current, Terrain, TerrainPatch } from "./battle.ts";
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
      terrain: new Layers(chart.terrain, (patch) => patch?.kind ?? chart.ground),
      currents: new Layers(chart.currents, (current) => (current && current.speed > 0 ? current : null)),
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

/** Moves only the hulls that differ, so an order costs little however large the fleet. */
function reindex(survey: Survey, units: readonly Unit[]): void {
  if (units.length === survey.indexed.length) {
    units.forEach((unit, index) => {
      if (unit !== survey.indexed[index]) survey.hulls.move(index, footprint(unit));
    });
  } else {
    survey.hulls = new RectIndex(units.map(footprint));
  }
  survey.indexed = units;
}

/** The units, wrecks too, with a cell in the area. */
export function unitsWithin({ chart, units }: Battle, area: Rect): Unit[] {
  const survey = surveyOf(chart);
  if (survey.indexed !== units) reindex(survey, units);
  return survey.hulls.search(area).flatMap((index) => units[index] ?? []);
}
