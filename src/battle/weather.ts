import { footprint } from "../grid/hull.ts";
import { RectIndex } from "../grid/rect-index.ts";
import { centreOf, clamp, grown, overlaps, type Rect } from "../grid/rect.ts";
import type { Battle, Settings } from "./battle.ts";
import { type Design, isGone, type Unit } from "./unit.ts";

/** How many feet off an unlit thing is seen in each light. */
export const LIGHT_FEET = { day: Infinity, dusk: 600, moonlight: 200, dark: 30 };
/** How many feet off anything at all is seen in each weather. */
export const WEATHER_FEET = { clear: Infinity, mist: 120, rain: 600, storm: 300 };
/** How far a pool of light reaches past the ends of its ship. */
export const POOL_FEET = 60;

type Conditions = Pick<Battle, "settings" | "chart">;

export function limitsSight({ light = "day", weather = "clear" }: Settings): boolean {
  return light !== "day" || weather !== "clear";
}

export function shines(unit: Unit): boolean {
  return (!!unit.lantern || !!unit.fires?.length) && !isGone(unit);
}

/** Whether a burst or a lasting area of this kind of damage is seen by its own light. */
export function isGlowing(type: string | null | undefined): boolean {
  return type === "fire" || type === "lightning" || type === "radiant";
}

/** In cells, from the middle of the ship. */
export function poolRadius({ chart }: Pick<Battle, "chart">, { length }: Pick<Unit, "length">): number {
  return length / 2 + POOL_FEET / chart.scale;
}

export function isInPoolOf(battle: Pick<Battle, "chart">, ship: Unit, area: Rect): boolean {
  const { x, y } = centreOf(footprint(ship));
  const [east, south] = [x - clamp(x, area.x, area.x + area.width), y - clamp(y, area.y, area.y + area.height)];
  return Math.hypot(east, south) < poolRadius(battle, ship);
}

/** How many cells off a unit sees a thing that is lit, or one that is not. With no unit, it is for ordinary eyes. */
export function sightCells({ settings, chart }: Conditions, unit: Unit | null, lit: boolean): number {
  const { light = "day", weather = "clear" } = settings;
  const { senses }: Partial<Design> & { senses?: { darkvision?: number } } = unit?.design ?? {};
  const darkvision = unit?.aboard?.below ? 0 : (unit?.darkvision ?? senses?.darkvision ?? 0);
  const feet = Math.min(WEATHER_FEET[weather], lit ? Infinity : Math.max(LIGHT_FEET[light], darkvision));
  return Math.max(1, Math.floor(feet / chart.scale));
}

/** Farther than any chart reaches, since an area cannot be grown by infinity. */
const ANY_DISTANCE = 1e9;

/** What the light and the weather let some observers see. It can be kept up to date a unit at a time. */
export class WeatherSight {
  private readonly eyes = new RectIndex([]);
  private readonly darkvision = new RectIndex([]);
  private readonly pools = new RectIndex([]);
  private readonly lights: Unit[] = [];
  /** A long range takes in most of a fleet, so whoever saw the last thing is asked first. */
  private lastEye: Rect | null = null;
  private readonly conditions: Conditions;
  private readonly isObserver: (unit: Unit) => boolean;

  constructor({ settings, chart, units }: Battle, isObserver: (unit: Unit) => boolean) {
    this.conditions = { settings, chart };
    this.isObserver = isObserver;
    units.forEach((unit, place) => this.update(unit, place));
  }

  update(unit: Unit, place: number): void {
    const { conditions } = this;
    const [area, observes, isLight] = [footprint(unit), this.isObserver(unit), shines(unit) && !unit.hidden];
    const cells = observes ? sightCells(conditions, unit, false) : 0;
    this.eyes.move(place, observes ? area : null);
    this.darkvision.move(place, cells > sightCells(conditions, null, false) ? grown(area, cells) : null);
    this.pools.move(place, isLight ? grown(area, poolRadius(conditions, unit)) : null);
    this.lights[place] = unit;
    this.lastEye = null;
  }

  /** `glows` says that whatever is in the area gives light of its own. */
  seesArea(area: Rect, glows: boolean): boolean {
    const isInPool = (place: number): boolean =>
      !!this.lights[place] && isInPoolOf(this.conditions, this.lights[place], area);
    const isLit = glows || this.pools.search(area).some(isInPool);
    const around = grown(area, Math.min(ANY_DISTANCE, sightCells(this.conditions, null, isLit)));
    if (!this.lastEye || !overlaps(this.lastEye, around)) this.lastEye = this.eyes.findAny(around);
    return !!(this.lastEye ?? this.darkvision.findAny(area));
  }

  seesUnit(unit: Unit, round: number): boolean {
    return (unit.revealedUntil ?? -1) >= round || this.seesArea(footprint(unit), shines(unit));
  }
}
