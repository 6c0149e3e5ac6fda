import { type Battle, unitIn, type Zone } from "../battle/battle.ts";
import { isEpic } from "../battle/chart.ts";
import { isGone, type Unit } from "../battle/unit.ts";
import { everyoneWithin } from "../battle/whereabouts.ts";
import { DECK_SCALE, deckToMap, mapToDeck } from "../grid/deck.ts";
import { angleOf, type Cell } from "../grid/facing.ts";
import { footprint, type Hull } from "../grid/hull.ts";
import { cellsOf, contains, grown, type Rect, square } from "../grid/rect.ts";
import { covers, isAimed, sliceOf, type Template } from "../grid/template.ts";
import { isAfloat } from "./berths.ts";
import { hpLeft, type Part, partsOf } from "./parts.ts";
import { trueHull } from "./rescale.ts";
import { bookOf, type Scene } from "./rulebook.ts";
import { isSheltered } from "./targets.ts";

/** A unit in an area. */
export interface Catch {
  readonly unit: Unit;
  readonly parts: readonly Part[];
  /** How much of its deck or body is covered, from 0 to 1. */
  readonly share: number;
}

function times({ x, y }: Cell, factor: number): Cell {
  return { x: x * factor, y: y * factor };
}

/** At epic scale a hull is drawn up to a tile or two off its footprint. */
function nearby({ chart: { scale } }: Battle, { origin, feet }: Template): Rect {
  const { x, y } = times(origin, 1 / scale);
  return grown(square({ x: Math.floor(x), y: Math.floor(y) }, 1), Math.ceil((1.2 * feet) / scale) + 3);
}

function isExposed(scene: Scene, unit: Unit): boolean {
  if (isGone(unit) || unit.hp === null) return false;
  return !unit.aboard || !(isEpic(scene.battle.chart) || unit.aboard.below || isSheltered(scene, unit));
}

/** A template whose height is known. */
type Placed = Template & { readonly altitude?: number };

/** An area is as high as the highest thing that it is placed on. A cone or line starts from a creature there, if any. */
function heightOf(scene: Scene, template: Placed): number {
  if (template.altitude !== undefined) return template.altitude;
  const origin = times(template.origin, 1 / DECK_SCALE);
  const there = everyoneWithin(scene.battle, nearby(scene.battle, { ...template, feet: 0 })).filter(
    (unit) => !isGone(unit) && contains(grown(footprint(trueHull(scene, unit)), isAimed(template) ? 0.5 : 0), origin),
  );
  const casters = isAimed(template) ? there.filter((unit) => bookOf(scene, unit).creature) : [];
  return (casters.length > 0 ? casters : there).reduce((most, { altitude }) => Math.max(most, altitude), 0);
}

/** Whatever has the centre of a 5 ft square inside the template. */
export function caughtIn(scene: Scene, template: Placed, among: (unit: Unit) => boolean = () => true): Catch[] {
  const height = heightOf(scene, template);
  return everyoneWithin(scene.battle, nearby(scene.battle, template)).flatMap((unit) => {
    const slice = sliceOf(template, unit.altitude - height);
    if (!slice || !among(unit) || !isExposed(scene, unit)) return [];
    const hull = trueHull(scene, unit);
    const isIn = ({ x, y }: Cell): boolean =>
      covers(slice, times(deckToMap(hull, { x: x + 0.5, y: y + 0.5 }, 0), DECK_SCALE));
    const cells = cellsOf({ x: 0, y: 0, width: hull.length, height: hull.beam });
    const share = cells.filter(isIn).length / cells.length;
    if (share === 0) return [];
    const parts = partsOf(scene, unit).filter(
      (part) => !part.below && hpLeft(unit, part) > 0 && part.at.flatMap(cellsOf).some(isIn),
    );
    return [{ unit, parts, share }];
  });
}

/** A template that starts on a deck is measured on that deck, and so goes where the ship goes. */
export function moored(scene: Scene, template: Template): Pick<Zone, "ship" | "template"> {
  const origin = times(template.origin, 1 / DECK_SCALE);
  const height = heightOf(scene, template);
  for (const ship of everyoneWithin(scene.battle, nearby(scene.battle, { ...template, feet: 0 }))) {
    const hull = trueHull(scene, ship);
    if (!isAfloat(scene, ship) || ship.altitude !== height || !contains(footprint(hull), origin)) continue;
    const onDeck = times(mapToDeck(hull, origin, 0), DECK_SCALE);
    return { ship: ship.id, template: { ...template, origin: onDeck, angle: template.angle - angleOf(ship.facing) } };
  }
  return { ship: null, template };
}

/** Where a zone is on the map now. */
export function templateOf(scene: Scene, { ship, template }: Zone): Placed {
  const carrier = unitIn(scene.battle, ship);
  if (!carrier) return { ...template, altitude: 0 };
  const hull: Hull = trueHull(scene, carrier);
  const origin = times(deckToMap(hull, times(template.origin, 1 / DECK_SCALE), 0), DECK_SCALE);
  return { ...template, origin, angle: template.angle + angleOf(carrier.facing), altitude: carrier.altitude };
}
