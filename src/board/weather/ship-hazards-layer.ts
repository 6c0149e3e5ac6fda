import { cachedFilter } from "../../battle/unit-groups.ts";
import { FOUNDERS_AT, isGone, type Unit } from "../../battle/unit.ts";
import { isInPoolOf } from "../../battle/weather.ts";
import { DECK_SCALE } from "../../grid/deck.ts";
import { type Cell, FACING_VECTORS } from "../../grid/facing.ts";
import { cellRect, contains, grown } from "../../grid/rect.ts";
import { brokenPartsOf } from "../../rules/disasters/wreckage.ts";
import { bookOf, type Scene } from "../../rules/rulebook.ts";
import { hpLeft } from "../../rules/units/parts.ts";
import type { BoardFrame, BoardLayer } from "../layer.ts";
import { hashAt } from "../noise.ts";
import { onDeck } from "../overlays/decks.ts";
import { offsetFrom } from "../placement.ts";
import type { BoardUnit } from "../units/board-unit.ts";
import { weatherClock } from "./sea-layer.ts";
import { NIGHT, shiningIn } from "./sky-layer.ts";
import { Stamps } from "./stamps.ts";
import {
  BROKEN_RUDDER,
  EMBER,
  FALLEN_MAST,
  FLAME,
  FLOODWATER,
  FOAM_RING,
  LANTERN,
  SHADE,
  SMOKE,
  SWIMMER,
} from "./weather-art.ts";

/** Only so many ships get each kind of mark in a frame. */
const MOST_SHIPS = 60;
/** The least size of a flame or a swimmer, so that it shows from far out. */
const LEAST_PIXELS = 13;
const SMOKE_MS = 3600;
const PUFFS = 3;

const hullsIn = cachedFilter((scene: Scene, unit) => !unit.aboard && !bookOf(scene, unit).creature);
const troubledIn = cachedFilter(
  (scene: Scene, unit) =>
    !isGone(unit) &&
    !!(unit.fires?.length || unit.flooding || unit.overboard?.length || brokenPartsOf(scene, unit).length),
);

/** A ship where it is drawn, with its size in cells. */
interface DrawnShip {
  readonly unit: Unit;
  readonly drawn: BoardUnit;
  readonly length: number;
  readonly beam: number;
}

/** What the night and her disasters do to the look of each ship. */
export class ShipHazardsLayer extends Stamps implements BoardLayer {
  advance(frame: BoardFrame): boolean {
    const { scene } = frame.screen;
    const troubled = shipsInView(frame, troubledIn(scene));
    for (const ship of troubled) {
      this.drawFlooding(frame, ship);
      this.drawWreckage(scene, ship);
      this.drawSwimmers(frame, ship);
    }
    this.drawNight(frame);
    for (const ship of troubled) this.drawFires(frame, ship);
    this.finish();
    return false;
  }

  private drawNight(frame: BoardFrame): void {
    const { scene } = frame.screen;
    const { depth } = NIGHT[scene.battle.settings.light ?? "day"];
    if (depth === 0) return;
    const lights = shipsInView(frame, shiningIn(scene));
    for (const { unit, drawn, length, beam } of shipsInView(frame, hullsIn(scene))) {
      const { placement, view, sprite } = drawn;
      if (!sprite) continue;
      if (lights.some((light) => light.unit === unit || isInPoolOf(scene.battle, light.unit, cellRect(placement))))
        continue;
      // Those on deck must stay easy to tell apart.
      this.stamp(SHADE, placement, length * 1.5, placement.angle, depth * (view.look.peopled ? 0.22 : 0.6), beam * 3);
    }
    for (const { unit, drawn, length, beam } of lights) {
      const size = Math.max(beam * 1.1, LEAST_PIXELS / frame.viewport.k);
      for (const end of unit.lantern ? [-0.46, 0.42] : [])
        this.stamp(
          LANTERN,
          offsetFrom(drawn.placement, end * length),
          size,
          0,
          0.92 + 0.08 * Math.sin(weatherClock(frame) / 230 + end * 9),
        );
    }
  }

  private drawFlooding(frame: BoardFrame, { unit, drawn: { placement }, length, beam }: DrawnShip): void {
    if (!unit.flooding) return;
    const time = weatherClock(frame);
    const reach = length * 0.9 * (0.15 + (0.85 * unit.flooding) / FOUNDERS_AT) * (1 + 0.03 * Math.sin(time / 600));
    this.stamp(FLOODWATER, offsetFrom(placement, reach / 2 - length * 0.47), reach, placement.angle, 0.72, beam * 0.86);
    for (let ring = 0; ring < 2 * (unit.leaks ?? 0); ring++) {
      const [leak, age] = [Math.floor(ring / 2), (time / 1500 + 0.3 + ring / 2) % 1];
      const at = offsetFrom(placement, (leak * 0.2 - 0.28) * length, (leak % 2 ? -0.55 : 0.55) * beam);
      this.stamp(FOAM_RING, at, beam * 0.8 * (1.1 - age), age * 3, Math.sin(Math.PI * age));
    }
  }

  private drawWreckage(scene: Scene, { unit, drawn: { placement }, length, beam }: DrawnShip): void {
    for (const part of brokenPartsOf(scene, unit)) {
      if (part.kind === "helm") {
        this.stamp(
          BROKEN_RUDDER,
          offsetFrom(placement, -length / 2 - beam * 0.35, beam * 0.1),
          beam * 0.85,
          placement.angle - 0.3,
          1,
        );
        continue;
      }
      const spar = Math.max(beam * 1.7, length * 0.5);
      for (const side of hpLeft(unit, part) > 0 ? [-1] : [1, -1]) {
        const stump = { ...offsetFrom(placement, side * length * 0.13), angle: placement.angle + side * 2.05 };
        this.stamp(FALLEN_MAST, offsetFrom(stump, spar * 0.46), spar, stump.angle, 1);
      }
    }
  }

  private drawSwimmers(frame: BoardFrame, { unit, drawn: { placement }, length, beam }: DrawnShip): void {
    const foot = 1 / frame.screen.battle.chart.scale;
    const size = Math.max(5 * foot, LEAST_PIXELS / frame.viewport.k);
    unit.overboard?.forEach((rounds, place) => {
      const astern = length / 2 + size * (1.2 + hashAt(place, 1)) + rounds * 12 * foot;
      const at = offsetFrom(placement, -astern, (place % 2 ? 1 : -1) * (beam * 0.3 + (place * size) / 2));
      const age = (weatherClock(frame) / 1700 + 0.4 + hashAt(place, 2) / 4) % 1;
      this.stamp(FOAM_RING, at, size * (1 + age), place, 1 - age);
      this.stamp(SWIMMER, at, size, placement.angle + 0.4 * Math.sin(2 * Math.PI * age), 1);
    });
  }

  private drawFires(frame: BoardFrame, { unit: { fires = [] }, drawn }: DrawnShip): void {
    const { chart, wind } = frame.screen.battle;
    const time = weatherClock(frame);
    const along = FACING_VECTORS[wind ?? "north"];
    const angle = Math.atan2(along.y, along.x);
    const size = Math.max(12 / chart.scale, LEAST_PIXELS / frame.viewport.k);
    const places = fires.map(({ x, y }) => ({
      ...onDeck(drawn, { x: (x + 0.5) * DECK_SCALE, y: (y + 0.5) * DECK_SCALE }, chart.scale),
      angle,
      seed: hashAt(x, y),
    }));
    for (const place of places)
      for (let puff = 0; puff < PUFFS; puff++) {
        const age = (time / SMOKE_MS + place.seed + puff / PUFFS) % 1;
        const at = offsetFrom(place, size * (0.7 + 4 * age), size * age * Math.sin(place.seed * 40 + puff));
        this.stamp(SMOKE, at, size * (0.9 + 1.8 * age), 0, 0.6 * Math.sin(Math.PI * age ** 0.6));
      }
    for (const place of places) {
      this.stamp(EMBER, place, size * 1.8, 0, 0.8);
      for (const tongue of [-1, 1, 0]) {
        const flicker = Math.sin(time / (130 + 25 * tongue) + place.seed * 50);
        const width = size * (tongue ? 0.75 : 1.05) * (1 + 0.14 * flicker);
        const from = { ...place, angle: angle + tongue * 0.6 + 0.12 * flicker + (place.seed - 0.5) * 0.5 };
        this.stamp(FLAME, offsetFrom(from, width * 0.25), width, from.angle, 0.95);
      }
    }
  }
}

function shipsInView({ units, area, screen }: BoardFrame, among: readonly Unit[]): DrawnShip[] {
  const { scale } = screen.battle.chart;
  const ships: DrawnShip[] = [];
  const isNear = (at: Cell, by: number): boolean => contains(grown(area, by), at);
  for (const unit of among) {
    const drawn = units.get(unit.id);
    if (!drawn || drawn.view.gone || !isNear(drawn.placement, unit.length)) continue;
    const { length, beam } = drawn.view.look;
    if (ships.push({ unit, drawn, length: length / scale, beam: beam / scale }) === MOST_SHIPS) break;
  }
  return ships;
}
