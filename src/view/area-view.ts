import { unitIn } from "../battle/battle.ts";
import { isEpic } from "../battle/chart.ts";
import { carrierOf } from "../battle/whereabouts.ts";
import { DECK_SCALE } from "../grid/deck.ts";
import type { Cell } from "../grid/facing.ts";
import { footprint } from "../grid/hull.ts";
import { centreOf, scaled } from "../grid/rect.ts";
import { isAimed, type Template } from "../grid/template.ts";
import { type AreaForecast, areaInWords, forecastArea } from "../rules/areas.ts";
import type { Area, Order } from "../rules/orders.ts";
import { trueHull } from "../rules/rescale.ts";
import type { Scene } from "../rules/rulebook.ts";

const ANGLE_STEP = 5;

/** An area effect in the GM's hand. */
export interface Casting {
  readonly area: Area;
  /** The creature whose action it is. */
  readonly by: string | null;
  /** A cone or line is first given its origin, and then pointed. */
  readonly pointing: boolean;
}

export interface CastingView extends Casting, AreaForecast {
  readonly order: Order;
  readonly title: string;
  /** Whether a click now only fixes its origin. */
  readonly needsOrigin: boolean;
}

function withTemplate(casting: Casting, changes: Partial<Template>): Casting {
  return { ...casting, area: { ...casting.area, template: { ...casting.area.template, ...changes } } };
}

/** Where a cone or line is pointed from, in feet, and how far out from there it starts on a bearing. */
function pivotOf(scene: Scene, { by, area }: Casting): Cell & { edge(this: void, radians: number): number } {
  const caster = unitIn(scene.battle, by);
  if (!caster) return { ...area.template.origin, edge: () => 0 };
  // At epic scale nobody has a place on deck, so it starts from the ship's rail.
  const ship = isEpic(scene.battle.chart) ? carrierOf(scene.battle, caster) : undefined;
  const space = scaled(footprint(trueHull(scene, ship ?? caster)), DECK_SCALE);
  const toRail = (radians: number): number =>
    Math.min(space.width / Math.abs(Math.cos(radians)), space.height / Math.abs(Math.sin(radians))) / 2;
  return { ...centreOf(space), edge: ship ? toRail : () => space.width / 2 };
}

export function castingTurned(scene: Scene, casting: Casting, degrees: number): Casting {
  const angle = (casting.area.template.angle + degrees) % 360;
  if (!casting.pointing) return withTemplate(casting, { angle });
  const { x, y, edge } = pivotOf(scene, casting);
  const radians = (angle * Math.PI) / 180;
  return withTemplate(casting, {
    angle,
    origin: { x: x + edge(radians) * Math.cos(radians), y: y + edge(radians) * Math.sin(radians) },
  });
}

/** The template moved to a point, in feet, or turned toward it. It snaps so that it covers whole squares. */
export function castingAt(scene: Scene, casting: Casting, point: Cell): Casting {
  const { template } = casting.area;
  if (casting.pointing) {
    const from = pivotOf(scene, casting);
    const degrees = (Math.atan2(point.y - from.y, point.x - from.x) * 180) / Math.PI;
    return castingTurned(scene, casting, Math.round(degrees / ANGLE_STEP) * ANGLE_STEP - template.angle);
  }
  const inset =
    isAimed(template) || (template.shape === "cube" && template.feet % (2 * DECK_SCALE) !== 0) ? DECK_SCALE / 2 : 0;
  const snapped = (feet: number): number => Math.round((feet - inset) / DECK_SCALE) * DECK_SCALE + inset;
  return withTemplate(casting, { origin: { x: snapped(point.x), y: snapped(point.y) } });
}

export function castingView(scene: Scene, casting: Casting): CastingView {
  const { area, by, pointing } = casting;
  return {
    ...casting,
    order: by ? { do: "cast", unit: by, area } : { do: "area", area },
    title: areaInWords(area),
    needsOrigin: isAimed(area.template) && !pointing,
    ...forecastArea(scene, area, unitIn(scene.battle, by)),
  };
}
