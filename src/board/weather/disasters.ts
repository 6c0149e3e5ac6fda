import { cachedFilter } from "../../battle/unit-groups.ts";
import { FOUNDERS_AT, isGone } from "../../battle/unit.ts";
import { DECK_SCALE } from "../../grid/deck.ts";
import type { Cell } from "../../grid/facing.ts";
import { centreOf, clamp } from "../../grid/rect.ts";
import { brokenPartsOf, wreckageOn } from "../../rules/disasters/wreckage.ts";
import type { Scene } from "../../rules/rulebook.ts";
import { deckOf } from "../../rules/units/parts.ts";
import { hashAt } from "../noise.ts";
import { offsetFrom, type Placement } from "../placement.ts";
import {
  BROKEN_RUDDER,
  CASK,
  EMBER,
  FALLEN_MAST,
  FLAMES,
  FLOODWATER,
  FOAM_RING,
  SCORCH,
  SMOKE,
  SPARK,
  SWIMMER,
  TANGLE,
} from "./disaster-art.ts";
import {
  ageOf,
  downwind,
  type DrawnShip,
  shipsInView,
  type Stamp,
  swelling,
  type WeatherFrame,
  type WeatherPainter,
} from "./weather-frame.ts";

/** The least size of a flame or a swimmer, so that it shows from far out. */
const LEAST_PIXELS = 20;
/** A greater puff of smoke would hide the deck, and slow the frame. */
const MOST_SMOKE_PIXELS = 190;
const FLAME_FEET = 12;
const [FLAME_MS, SMOKE_MS, SPARK_MS] = [900, 6000, 1900];
const [TONGUES, SPARKS] = [5, 4];

const troubledIn = cachedFilter(
  (scene: Scene, unit) =>
    !isGone(unit) &&
    !!(unit.fires?.length || unit.flooding || unit.overboard?.length || brokenPartsOf(scene, unit).length),
  ({ battle }) => [battle.settings],
);

/** Where a point of her deck, in its squares, is drawn. */
function onHull({ unit, drawn, length, beam }: DrawnShip, { x, y }: Cell): Cell {
  const { width, height } = deckOf(unit);
  return offsetFrom(drawn.placement, (x / width - 0.5) * length, (y / height - 0.5) * beam);
}

function paintFlooding(stamp: Stamp, frame: WeatherFrame, { unit, drawn, length, beam }: DrawnShip): void {
  const { flooding, leaks } = unit;
  if (!flooding) return;
  const { placement } = drawn;
  const slosh = Math.sin(frame.time / 600);
  const reach = length * (0.14 + (0.82 * flooding) / FOUNDERS_AT) * (1 + 0.03 * slosh);
  stamp(FLOODWATER, offsetFrom(placement, (reach - length) / 2), reach, placement.angle, 0.92, beam * 0.92);
  for (let cask = 0; cask < flooding; cask++) {
    const at = offsetFrom(
      placement,
      (0.12 * cask - 0.36 + 0.015 * slosh) * length,
      (hashAt(cask, 1) - 0.5) * beam * 0.5,
    );
    stamp(CASK, at, beam * 0.24, cask * 2 + 0.3 * slosh, 1);
  }
  for (let ring = 0; ring < 3 * (leaks ?? 0); ring++) {
    const [leak, age] = [Math.floor(ring / 3), ageOf(frame, 1500, 0.15 + ring / 3)];
    const at = offsetFrom(placement, (leak * 0.2 - 0.28) * length, (leak % 2 ? -0.6 : 0.6) * beam);
    stamp(FOAM_RING, at, beam * (1.1 - age), age * 4, swelling(age));
  }
}

function paintWreckage(stamp: Stamp, { scene, time }: WeatherFrame, ship: DrawnShip): void {
  const { unit, drawn, length, beam } = ship;
  const { angle } = drawn.placement;
  const sway = Math.sin(time / 900);
  if (brokenPartsOf(scene, unit).some(({ kind }) => kind === "helm")) {
    const at = offsetFrom(drawn.placement, -length / 2 - beam * 0.42, beam * 0.1);
    stamp(FOAM_RING, at, beam * 0.9, sway, 0.5);
    stamp(BROKEN_RUDDER, at, beam, angle - 0.3 + 0.15 * sway, 1);
  }
  wreckageOn(scene, unit).forEach((stretch, place) => {
    const [middle, spar] = [onHull(ship, centreOf(stretch)), Math.max(beam * 2, length * 0.55)];
    const stump = { ...middle, angle: angle + (place ? 1.75 : -1.8) + 0.012 * sway };
    stamp(FOAM_RING, offsetFrom(stump, spar * 0.62), spar * 0.5, stump.angle + sway / 4, 0.45);
    stamp(TANGLE, middle, (stretch.width / deckOf(unit).width) * length, angle + place * Math.PI, 1, beam);
    stamp(FALLEN_MAST, offsetFrom(stump, spar * 0.34), spar, stump.angle, 1);
  });
}

function paintSwimmers(stamp: Stamp, frame: WeatherFrame, { unit, drawn, length, beam }: DrawnShip): void {
  const foot = 1 / frame.scene.battle.chart.scale;
  const size = Math.max(DECK_SCALE * foot, LEAST_PIXELS * frame.pixel);
  unit.overboard?.forEach((rounds, place) => {
    const astern = length / 2 + size * (1.2 + hashAt(place, 1)) + rounds * 12 * foot;
    const at = offsetFrom(drawn.placement, -astern, (place % 2 ? 1 : -1) * (beam * 0.3 + (place * size) / 2));
    const age = ageOf(frame, 1700, 0.3 + hashAt(place, 2) / 4);
    stamp(FOAM_RING, at, size * (1 + age), place, 1 - age);
    stamp(SWIMMER, at, size, drawn.placement.angle + 0.4 * Math.sin(2 * Math.PI * age), 1);
  });
}

/** Each of her fires, pointing downwind, and how large a flame is. */
function firesOf(frame: WeatherFrame, ship: DrawnShip): { size: number; fires: (Placement & { seed: number })[] } {
  return {
    size: Math.max(FLAME_FEET / frame.scene.battle.chart.scale, LEAST_PIXELS * frame.pixel),
    fires: (ship.unit.fires ?? []).map(({ x, y }) => ({
      ...onHull(ship, { x: x + 0.5, y: y + 0.5 }),
      angle: downwind(frame),
      seed: hashAt(x, y),
    })),
  };
}

function paintFlames(stamp: Stamp, frame: WeatherFrame, ship: DrawnShip): void {
  const { size, fires } = firesOf(frame, ship);
  for (const fire of fires) stamp(SCORCH, fire, size * 1.1, fire.seed * 6, 0.9);
  for (const fire of fires) stamp(EMBER, fire, size * 1.7, 0, 0.7);
  // Those upwind are laid last, so that tongues and not roots are on top.
  const along = ({ x, y, angle }: Placement): number => x * Math.cos(angle) + y * Math.sin(angle);
  for (const fire of fires.toSorted((a, b) => along(b) - along(a)))
    for (let tongue = 0; tongue < TONGUES; tongue++) {
      const age = ageOf(frame, FLAME_MS, fire.seed + tongue / TONGUES);
      const fan = (tongue % 2 ? 1 : -1) * Math.ceil((TONGUES - 1 - tongue) / 2);
      const from = { ...fire, angle: fire.angle + fan * 0.3 + (fire.seed - 0.5) * 0.6 };
      const width = size * (0.7 + 0.8 * swelling(age));
      const [picture, at] = [FLAMES[tongue % FLAMES.length], offsetFrom(from, width * 0.3 + size * (0.5 * age - 0.2))];
      if (picture) stamp(picture, at, width, from.angle, Math.min(0.9, 6 * age, 2.5 * (1 - age)), width * 0.4);
    }
}

/** One plume for the whole ship, which is longer and thicker the more of her burns. */
export function paintSmoke(stamp: Stamp, frame: WeatherFrame): void {
  for (const ship of shipsInView(frame, troubledIn(frame.scene))) {
    const { size, fires } = firesOf(frame, ship);
    const [puffs, plume] = [7 + fires.length, size * (5 + 0.7 * fires.length)];
    for (let puff = 0; puff < puffs; puff++) {
      const [fire, age] = [fires[puff % fires.length], ageOf(frame, SMOKE_MS, puff / puffs)];
      if (!fire) break;
      const at = offsetFrom(fire, size + plume * age, size * 1.2 * age * Math.sin(puff * 2.4));
      const width = clamp(size * (0.8 + (2 + fires.length / 4) * age), 0, MOST_SMOKE_PIXELS * frame.pixel);
      stamp(SMOKE, at, width, puff + age * 1.5, (0.5 + fires.length / 25) * swelling(age ** 0.55));
    }
    for (const fire of fires)
      for (let spark = 0; spark < SPARKS; spark++) {
        const age = ageOf(frame, SPARK_MS, fire.seed + spark / SPARKS);
        const at = offsetFrom(fire, size * 3.5 * age, size * age * Math.sin(fire.seed * 90 + spark * 2 + age * 4));
        stamp(SPARK, at, 9 * frame.pixel, 0, 1 - age);
      }
  }
}

/** What lies on a deck goes under its people. The board has such a layer only at sea level, so the rest go on top. */
export function deckPainter(level: "sea level" | "aloft"): WeatherPainter {
  return (stamp, frame) => {
    for (const ship of shipsInView(frame, troubledIn(frame.scene))) {
      if (ship.unit.altitude > 0 !== (level === "aloft")) continue;
      for (const paint of [paintFlooding, paintWreckage, paintSwimmers, paintFlames]) paint(stamp, frame, ship);
    }
  };
}
