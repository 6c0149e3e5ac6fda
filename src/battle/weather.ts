import { footprint } from "../grid/hull.ts";
import { RectIndex } from "../grid/rect-index.ts";
import { centreOf, clamp, grown, type Rect } from "../grid/rect.ts";
import type { Battle, Settings } from "./battle.ts";
import { type Design, isGone, type Unit } from "./unit.ts";

/** How many feet off an unlit thing is seen in each light. */
export const LIGHT_FEET = { day: Infinity, dusk: 600, moonlight: 200, dark: 30 };
/** How many feet off anything at all is seen in each weather. */
export const WEATHER_FEET = { clear: Infinity, mist: 120, rain: 600, storm: 300 };
/** How far a pool of light reaches past the ends of its ship. */
export const POOL_FEET = 60;

export function limitsSight({ light = "day", weather = "clear" }: Settings): boolean {
  return light !== "day" || weather !== "clear";
}

export function shines(unit: Unit): boolean {
  return (!!unit.lantern || !!unit.fires?.length) && !isGone(unit);
}

/** In cells, from the middle of the ship. */
export function poolRadius({ chart }: Pick<Battle, "chart">, { length }: Pick<Unit, "length">): number {
  return length / 2 + POOL_FEET / chart.scale;
}

export function isInPoolOf(battle: Battle, ship: Unit, area: Rect): boolean {
  const { x, y } = centreOf(footprint(ship));
  const [east, south] = [x - clamp(x, area.x, area.x + area.width), y - clamp(y, area.y, area.y + area.height)];
  return Math.hypot(east, south) < poolRadius(battle, ship);
}

/** How many cells off a unit sees a thing that is lit, or one that is not. */
export function sightCells({ settings, chart }: Battle, unit: Unit, lit: boolean): number {
  const { light = "day", weather = "clear" } = settings;
  const { senses }: Design & { senses?: { darkvision?: number } } = unit.design;
  const darkvision = unit.aboard?.below ? 0 : (unit.darkvision ?? senses?.darkvision ?? 0);
  const feet = Math.min(WEATHER_FEET[weather], lit ? Infinity : Math.max(LIGHT_FEET[light], darkvision));
  return Math.max(1, Math.floor(feet / chart.scale));
}

/** Tells whether the light and the weather let any of these observers see an area, or the unit that fills it. */
export function weatherSightOf(battle: Battle, observers: readonly Unit[]): (area: Rect, unit?: Unit) => boolean {
  const lights = battle.units.filter((unit) => shines(unit) && !unit.hidden);
  const pools = new RectIndex(lights.map((ship) => grown(footprint(ship), poolRadius(battle, ship))));
  const [unlit, lit] = [false, true].map(
    (isLit) =>
      new RectIndex(observers.map((unit) => grown(footprint(unit), Math.min(1e9, sightCells(battle, unit, isLit))))),
  );
  const isLit = (area: Rect): boolean =>
    pools.search(area).some((place) => lights[place] && isInPoolOf(battle, lights[place], area));
  return (area, unit) =>
    (unit?.revealedUntil ?? -1) >= battle.round ||
    !!unlit?.findAny(area) ||
    (((!!unit && shines(unit)) || isLit(area)) && !!lit?.findAny(area));
}
