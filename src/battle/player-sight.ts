import { templateCovers } from "../grid/area-template.ts";
import { DECK_SCALE } from "../grid/deck.ts";
import { footprint } from "../grid/hull.ts";
import { RectIndex } from "../grid/rect-index.ts";
import { grown, overlaps, type Rect, scaled } from "../grid/rect.ts";
import { type Battle, unitIn, type Zone } from "./battle.ts";
import { isEpicScale } from "./chart-scale.ts";
import { givesPlayersSight, hasFog, isFogged, isOnPlayersSide, sightInCells } from "./secrets.ts";
import { carrierOf, ridersOf, unitsAndRidersWithin, zoneOnMap } from "./spatial-queries.ts";
import { isGone, type Unit } from "./unit.ts";
import { limitsSight, WeatherSight } from "./weather.ts";

/** What the players can see of one moment of a battle. */
export interface PlayerSight {
  seesUnit(this: void, unit: Unit): boolean;
  /** `glows` says that the dark does not hide what is there. */
  seesArea(this: void, area: Rect, glows?: boolean): boolean;
}

function sightRangeTest(battle: Battle): (area: Rect) => boolean {
  const cells = sightInCells(battle);
  if (cells === null) return () => true;
  const viewpoints = battle.units.filter((unit) => givesPlayersSight(battle, unit)).map(footprint);
  const index = new RectIndex(viewpoints);
  // A long range takes in most of a fleet, so whoever saw the last thing is asked first.
  let last: Rect | null = null;
  return (area) => {
    const around = grown(area, cells);
    if (last && overlaps(last, around)) return true;
    last = index.findAny(around);
    return last !== null;
  };
}

/** A conjured cloud or darkness that can hide a hull. */
export function isShroud({ obscures, follows, template }: Zone): boolean {
  return !!obscures && !follows && template.shape === "sphere";
}

function liesWithin(battle: Battle, unit: Unit, zone: Zone): boolean {
  const isOwn = zone.ship === unit.id;
  const altitude = unitIn(battle, zone.ship)?.altitude ?? 0;
  if (unit.altitude !== altitude || (zone.ship && !isOwn && isEpicScale(battle.chart))) return false;
  const template = isOwn ? zone.template : zoneOnMap(battle, zone);
  const { x, y, width, height } = isOwn
    ? { x: 0, y: 0, width: unit.design.length, height: unit.design.beam }
    : scaled(footprint(unit), battle.chart.scale);
  const inset = DECK_SCALE / 2;
  return [x + inset, x + width - inset].every((east) =>
    [y + inset, y + height - inset].every((south) => templateCovers(template, { x: east, y: south })),
  );
}

/** Tells whether conjured fog hides all of a hull, with nobody of the players' alongside. A creature can still be heard. */
function shroudTest(battle: Battle): (unit: Unit) => boolean {
  const shrouds = battle.zones.filter(isShroud);
  return (unit) =>
    shrouds.some((zone) => liesWithin(battle, unit, zone)) &&
    !unit.design.type.startsWith("creatures/") &&
    !unitsAndRidersWithin(battle, grown(footprint(unit), 1)).some((other) => givesPlayersSight(battle, other));
}

/** Until the GM says which side is the players', they see what is a secret from no side. */
function weatherSightsOf(battle: Battle): WeatherSight[] {
  if (!limitsSight(battle.settings)) return [];
  if (battle.secrets.players.length > 0) return [new WeatherSight(battle, (unit) => givesPlayersSight(battle, unit))];
  const observes = (unit: Unit): boolean => !unit.hidden && !isGone(unit);
  const sides = new Set(battle.units.filter(observes).flatMap(({ side }) => side ?? []));
  return [...sides].map((side) => new WeatherSight(battle, (unit) => unit.side === side && observes(unit)));
}

export function playerSightOf(battle: Battle): PlayerSight {
  const inRange = sightRangeTest(battle);
  const inWeather = weatherSightsOf(battle);
  const isClear = !hasFog(battle) && inWeather.length === 0;
  const isShrouded = shroudTest(battle);
  const isInOpen = (area: Rect): boolean => inRange(area) && !isFogged(battle, area);
  const sees = (unit: Unit): boolean =>
    isInOpen(footprint(unit)) && inWeather.every((sight) => sight.seesUnit(unit, battle.round));
  const isBoarded = (ship: Unit): boolean => ridersOf(battle, ship).some((rider) => givesPlayersSight(battle, rider));
  const seesUnit = (unit: Unit): boolean => {
    if (unit.hidden) return false;
    const ship = carrierOf(battle, unit);
    if (!ship)
      return ((isClear || sees(unit)) && !isShrouded(unit)) || isOnPlayersSide(battle, unit) || isBoarded(unit);
    const inside = unit.aboard?.below || unit.conditions.includes("docked");
    // Whoever is inside a hull is seen only by those who share it.
    return (
      seesUnit(ship) &&
      (!inside || isOnPlayersSide(battle, unit) || (isBoarded(ship) && !isOnPlayersSide(battle, ship)))
    );
  };
  return {
    seesUnit,
    seesArea: (area, glows = false) => isInOpen(area) && inWeather.every((sight) => sight.seesArea(area, glows)),
  };
}
