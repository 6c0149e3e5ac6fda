import { unitIn } from "../../battle/battle.ts";
import { isEpicScale } from "../../battle/chart-scale.ts";
import { carrierOf } from "../../battle/spatial-queries.ts";
import { type AreaTemplate, isAimed } from "../../grid/area-template.ts";
import { DECK_SCALE } from "../../grid/deck.ts";
import type { Cell } from "../../grid/facing.ts";
import { footprint } from "../../grid/hull.ts";
import { centreOf, scaled } from "../../grid/rect.ts";
import { areaInWords } from "../../rules/combat/area-effects.ts";
import { type AreaForecast, forecastArea } from "../../rules/combat/area-forecast.ts";
import type { AreaCast, Order } from "../../rules/orders.ts";
import type { Scene } from "../../rules/rulebook.ts";
import { exactHull } from "../../rules/units/hull-size.ts";

const ANGLE_STEP = 5;

/** An area effect that the GM is aiming. */
export interface AreaAim {
  readonly area: AreaCast;
  /** The creature whose action it is. */
  readonly by: string | null;
  /** A cone or line is first given its origin, and then pointed. */
  readonly pointing: boolean;
}

export interface AreaAimView extends AreaAim, AreaForecast {
  readonly title: string;
  /** Whether a click now only fixes its origin. */
  readonly needsOrigin: boolean;
}

function withTemplate(areaAim: AreaAim, changes: Partial<AreaTemplate>): AreaAim {
  return { ...areaAim, area: { ...areaAim.area, template: { ...areaAim.area.template, ...changes } } };
}

/** Where a cone or line is pointed from, in feet, and how far out from there it starts on a bearing. */
function pivotOf(scene: Scene, { by, area }: AreaAim): Cell & { edge(this: void, radians: number): number } {
  const caster = unitIn(scene.battle, by);
  if (!caster) return { ...area.template.origin, edge: () => 0 };
  // At epic scale nobody has a place on deck, so it starts from the ship's rail.
  const ship = isEpicScale(scene.battle.chart) ? carrierOf(scene.battle, caster) : undefined;
  const space = scaled(footprint(exactHull(scene, ship ?? caster)), DECK_SCALE);
  const toRail = (radians: number): number =>
    Math.min(space.width / Math.abs(Math.cos(radians)), space.height / Math.abs(Math.sin(radians))) / 2;
  return { ...centreOf(space), edge: ship ? toRail : () => space.width / 2 };
}

export function turnAreaAim(scene: Scene, areaAim: AreaAim, degrees: number): AreaAim {
  const angle = (areaAim.area.template.angle + degrees) % 360;
  if (!areaAim.pointing) return withTemplate(areaAim, { angle });
  const { x, y, edge } = pivotOf(scene, areaAim);
  const radians = (angle * Math.PI) / 180;
  return withTemplate(areaAim, {
    angle,
    origin: { x: x + edge(radians) * Math.cos(radians), y: y + edge(radians) * Math.sin(radians) },
  });
}

/** The template moved to a point, in feet, or turned toward it. It snaps so that it covers whole squares. */
export function moveAreaAim(scene: Scene, areaAim: AreaAim, point: Cell): AreaAim {
  const { template } = areaAim.area;
  if (areaAim.pointing) {
    const from = pivotOf(scene, areaAim);
    const degrees = (Math.atan2(point.y - from.y, point.x - from.x) * 180) / Math.PI;
    return turnAreaAim(scene, areaAim, Math.round(degrees / ANGLE_STEP) * ANGLE_STEP - template.angle);
  }
  const inset =
    isAimed(template) || (template.shape === "cube" && template.feet % (2 * DECK_SCALE) !== 0) ? DECK_SCALE / 2 : 0;
  const snapped = (feet: number): number => Math.round((feet - inset) / DECK_SCALE) * DECK_SCALE + inset;
  return withTemplate(areaAim, { origin: { x: snapped(point.x), y: snapped(point.y) } });
}

export function needsOrigin({ area, pointing }: AreaAim): boolean {
  return isAimed(area.template) && !pointing;
}

export function areaOrder({ area, by }: AreaAim): Order {
  return by ? { do: "cast", unit: by, area } : { do: "area", area };
}

export function areaAimView(scene: Scene, areaAim: AreaAim): AreaAimView {
  const { area, by } = areaAim;
  return {
    ...areaAim,
    title: areaInWords(area),
    needsOrigin: needsOrigin(areaAim),
    ...forecastArea(scene, area, unitIn(scene.battle, by)),
  };
}
