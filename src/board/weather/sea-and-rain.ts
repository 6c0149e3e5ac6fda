import { cachedFilter } from "../../battle/unit-groups.ts";
import { poolRadius } from "../../battle/weather.ts";
import type { Cell } from "../../grid/facing.ts";
import { isAfloat } from "../../rules/disasters/afloat.ts";
import { hashAt } from "../noise.ts";
import { offsetFrom } from "../placement.ts";
import { isWater, terrainAt } from "../terrain/ground.ts";
import { lightsInView, NIGHT } from "./night.ts";
import { GOLD_GLINT, RAINDROP, SILVER_GLINT, SPRAY, SWELL, WHITECAP } from "./weather-art.ts";
import { ageOf, downwind, overLattice, shipsInView, type Stamp, swelling, type WeatherFrame } from "./weather-frame.ts";

const SEAS = {
  rough: { share: 0.5, size: 0.3, alpha: 0.6, swell: 0.4 },
  heavy: { share: 0.6, size: 0.55, alpha: 0.9, swell: 1 },
};
const FALLS = { rain: { drops: 120, pixels: 30, slant: 0.5 }, storm: { drops: 130, pixels: 54, slant: 1.5 } };
const [WAVE_MS, SWELL_MS, SPRAY_MS, GLINT_MS, DROP_MS] = [4200, 7000, 2600, 2400, 480];
/** A smaller screen than this has fewer drops, so that the rain is no thicker on a phone. */
const LAPTOP_PIXELS = 1_000_000;
const GLINTS_IN_A_POOL = 44;
const MOST_GLINTING_POOLS = 8;

const afloatIn = cachedFilter(isAfloat);

/** Whether there is water at a point, and so many cells from it each way. */
function isWet({ scene }: WeatherFrame, { x, y }: Cell, reach: number): boolean {
  const at = (east: number, south: number): boolean =>
    isWater(terrainAt(scene.battle.chart, { x: x + east * reach, y: y + south * reach }));
  return at(0, 0) && (reach === 0 || (at(1, 0) && at(-1, 0) && at(0, 1) && at(0, -1)));
}

/** Long dark troughs with pale backs. They are soft, so they go in the sky's small picture. */
export function paintSwell(stamp: Stamp, frame: WeatherFrame): void {
  const { seas = "calm" } = frame.scene.battle.settings;
  if (seas === "calm") return;
  const angle = downwind(frame);
  overLattice(frame, 7, (point, step, random) => {
    const age = ageOf(frame, SWELL_MS, random(1));
    const at = offsetFrom({ ...point, angle }, (age - 0.5) * step);
    if (isWet(frame, at, step / 2))
      stamp(SWELL, at, step * 0.8, angle + (random(2) - 0.5) * 0.3, SEAS[seas].swell * swelling(age), step * 2);
  });
}

/** They rise, run before the wind and fade. */
export function paintWhitecaps(stamp: Stamp, frame: WeatherFrame): void {
  const { seas = "calm", light = "day", weather } = frame.scene.battle.settings;
  if (seas === "calm") return;
  const { share, size, alpha } = SEAS[seas];
  const brightness = alpha * (1 - 0.7 * NIGHT[light].depth) * (weather === "mist" ? 0.4 : 1);
  const angle = downwind(frame);
  overLattice(frame, 11, (point, step, random) => {
    const age = ageOf(frame, WAVE_MS, random(1));
    const width = step * size * (0.5 + 0.7 * random(2)) * (0.8 + 0.3 * age);
    const at = offsetFrom({ ...point, angle }, (age - 0.5) * step * 0.7);
    if (random(0) <= share && isWet(frame, at, width * 0.7))
      stamp(WHITECAP, at, width, angle + (random(3) - 0.5) * 0.4, brightness * swelling(age));
  });
}

/** A heavy sea bursts on each hull's windward side, and blows across her. */
export function paintSpray(stamp: Stamp, frame: WeatherFrame): void {
  const { seas, light = "day" } = frame.scene.battle.settings;
  if (seas !== "heavy") return;
  const angle = downwind(frame);
  for (const { unit, drawn, length, beam } of shipsInView(frame, afloatIn(frame.scene))) {
    if (!drawn.sprite) continue;
    const { placement } = drawn;
    const off = angle - placement.angle;
    const isEndOn = Math.abs(Math.cos(off)) > 0.7;
    for (const burst of isEndOn ? [0] : [-1, 1]) {
      const age = ageOf(frame, SPRAY_MS, hashAt(unit.name.length, unit.design.length, burst));
      const ahead = isEndOn ? -Math.cos(off) * length * 0.5 : burst * length * 0.2;
      const struck = { ...offsetFrom(placement, ahead, -Math.sin(off) * beam * 0.6), angle };
      const alpha = swelling(age ** 0.6) * (1 - 0.6 * NIGHT[light].depth);
      stamp(SPRAY, offsetFrom(struck, age * beam * 0.35), beam * (0.6 + 0.7 * age), angle, alpha);
    }
  }
}

/** The moon's light on the ripples, and that of lanterns and fires. */
export function paintGlints(stamp: Stamp, frame: WeatherFrame): void {
  const { scene, pixel } = frame;
  const { light = "day", weather = "clear" } = scene.battle.settings;
  if (light === "day") return;
  const glint = (picture: HTMLCanvasElement, at: Cell, phase: number, strength: number): void => {
    const alpha = strength * swelling(ageOf(frame, GLINT_MS, phase)) ** 2;
    if (alpha > 0.04 && isWet(frame, at, 0)) stamp(picture, at, (10 + 22 * strength) * pixel, 0, alpha);
  };
  if (light !== "dark" && weather === "clear")
    overLattice(frame, 22, (point, step, random) => {
      // They gather in slanting lanes.
      const lane = Math.max(0, Math.sin((point.x + point.y / 2) / step / 3));
      glint(light === "dusk" ? GOLD_GLINT : SILVER_GLINT, point, random(1), 0.7 * lane * random(2));
    });
  for (const { unit, drawn } of lightsInView(frame).slice(0, MOST_GLINTING_POOLS)) {
    const radius = poolRadius(scene.battle, unit);
    for (let each = 0; each < Math.min(GLINTS_IN_A_POOL, radius / pixel / 3); each++) {
      const out = 0.25 + 0.7 * hashAt(each, 1);
      const at = offsetFrom({ ...drawn.placement, angle: each * 2.4 }, out * radius);
      glint(GOLD_GLINT, at, hashAt(each, 2), 1.15 - out);
    }
  }
}

/** Streaks of rain, slanted by the wind. They are the same size at any zoom. */
export function paintRain(stamp: Stamp, frame: WeatherFrame): void {
  const { area, pixel, time, scene } = frame;
  const { weather } = scene.battle.settings;
  if (weather !== "rain" && weather !== "storm") return;
  const { drops, pixels, slant } = FALLS[weather];
  const blown = offsetFrom({ x: 0.2, y: 0.8, angle: downwind(frame) }, scene.battle.wind ? slant : 0);
  const [angle, length] = [Math.atan2(blown.y, blown.x), pixels * pixel];
  const count = drops * Math.min(1, (area.width * area.height) / pixel ** 2 / LAPTOP_PIXELS);
  for (let drop = 0; drop < count; drop++) {
    const falls = time / DROP_MS + hashAt(drop, 0);
    const [fall, age] = [Math.floor(falls), falls % 1];
    const place = { x: area.x + hashAt(drop, fall, 1) * area.width, y: area.y + hashAt(drop, fall, 2) * area.height };
    const at = offsetFrom({ ...place, angle }, (age - 0.5) * length * 4);
    stamp(RAINDROP, at, length, angle, 0.6 * swelling(age), 2.4 * pixel);
  }
}
