import { type Battle, unitIn } from "../../battle/battle.ts";
import { isShot } from "../../battle/events.ts";
import { carrierOf, ridersOf, unitsWithin } from "../../battle/spatial-queries.ts";
import { incrementalCache } from "../../battle/unit-list-cache.ts";
import { areEnemies, isGone, type Unit } from "../../battle/unit.ts";
import { isInPoolOf, limitsSight, POOL_FEET, shines, sightCells, WeatherSight } from "../../battle/weather.ts";
import type { Cell } from "../../grid/facing.ts";
import { cellsFor, footprint } from "../../grid/hull.ts";
import { distance, grown } from "../../grid/rect.ts";
import { middleInFeet } from "../combat/area-coverage.ts";
import type { Scene } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import type { LineOfFire } from "../types/shot.ts";

/** A storm spoils any shot that is longer than this. */
export const STORM_SHOT_FEET = 60;
/** No pool reaches farther than this from the side of its ship, which is at most half of a great ship's length. */
const POOL_SEARCH_FEET = POOL_FEET + 150;

const sightsBySide = incrementalCache<Map<string | null, WeatherSight>, Battle>({
  dependencies: ({ settings, chart }) => [settings, chart],
  build: () => new Map(),
  update(sights, { after, indexes }) {
    for (const sight of sights.values())
      for (const place of indexes) if (after[place]) sight.update(after[place], place);
    return true;
  },
});

/** Whether the light and the weather let a side see a unit. A rider is seen with its ship. */
export function sideSees(battle: Battle, side: string | null, unit: Unit): boolean {
  if (unit.side === side) return true;
  const ship = carrierOf(battle, unit);
  if (ship) return sideSees(battle, side, ship);
  const sights = sightsBySide(battle.units, battle);
  const sight = sights.get(side) ?? new WeatherSight(battle, (other) => other.side === side && !isGone(other));
  sights.set(side, sight);
  return sight.seesUnit(unit, battle.round);
}

/** Every side sees it until the end of the next round. */
export function reveal(tx: Transaction, unit: Unit): void {
  if (!limitsSight(tx.battle.settings)) return;
  tx.changeUnit(carrierOf(tx.battle, unit) ?? unit, { revealedUntil: tx.battle.round + 1 });
}

/** A shot gives away whoever made it. */
export function revealShooters(tx: Transaction): void {
  if (!limitsSight(tx.battle.settings)) return;
  const sinceRoundBegan = tx.events.findLastIndex(
    (event) => event.was === "battle-changed" && "round" in event.changes,
  );
  for (const { id, flight } of tx.events.slice(sinceRoundBegan + 1).filter(isShot)) {
    const shooter = flight !== "melee" && unitIn(tx.battle, id);
    if (shooter) reveal(tx, shooter);
  }
}

/** The unit as a speck with no light, at a point in feet. */
function unlitAt({ chart: { scale } }: Battle, unit: Unit, { x, y }: Cell): Unit {
  return { ...unit, x: Math.floor(x / scale), y: Math.floor(y / scale), length: 1, beam: 1, lantern: false, fires: [] };
}

/**
 * As a round starts each side notes where the enemies that it sees are, so that its captains can seek them later. It
 * forgets a place once it can see that nobody is there.
 */
export function noteSightings(tx: Transaction): void {
  const { battle } = tx;
  if (!limitsSight(battle.settings)) return;
  const sides = [...new Set(battle.units.flatMap(({ side }) => side ?? []))];
  tx.changeUnits(
    battle.units.flatMap((unit) => {
      if (unit.side === null || unit.aboard || unit.hidden || isGone(unit)) return [];
      const at = middleInFeet(tx, unit);
      const old = unit.sightings ?? [];
      const sightings = sides.flatMap((side) =>
        side !== unit.side && sideSees(battle, side, unit)
          ? { side, ...at }
          : old.filter((each) => each.side === side && !sideSees(battle, side, unlitAt(battle, unit, each))),
      );
      const isSame =
        sightings.length === old.length &&
        sightings.every(
          ({ side, x, y }, place) => old[place]?.side === side && old[place].x === x && old[place].y === y,
        );
      return isSame ? [] : { id: unit.id, changes: { sightings } };
    }),
  );
}

function isLit({ battle }: Scene, unit: Unit): boolean {
  const area = footprint(unit);
  return unitsWithin(battle, grown(area, cellsFor(POOL_SEARCH_FEET, battle.chart.scale))).some(
    (other) => shines(other) && !other.hidden && isInPoolOf(battle, other, area),
  );
}

/** Whether a unit, or anyone on its deck, would see a target that had no light on it. */
export function seesUnlit({ battle }: Scene, unit: Unit, target: Unit): boolean {
  const cells = distance(footprint(unit), footprint(target));
  const eyes = [unit, ...ridersOf(battle, unit).filter((rider) => !areEnemies(unit, rider) && !isGone(rider))];
  return eyes.some((each) => cells <= sightCells(battle, each, false));
}

/** Whether a unit makes a target out for itself. A flash or a lookout's word is not that. */
export function makesOut(scene: Scene, unit: Unit, target: Unit): boolean {
  if (seesUnlit(scene, unit, target)) return true;
  return distance(footprint(unit), footprint(target)) <= sightCells(scene.battle, unit, true) && isLit(scene, target);
}

/** The reasons for disadvantage that the light and the weather give an attack. */
export function weatherDisadvantages(scene: Scene, unit: Unit, target: Unit, { feet }: LineOfFire): string[] {
  const { battle } = scene;
  if (!limitsSight(battle.settings)) return [];
  const { weather = "clear" } = battle.settings;
  if (weather === "storm" && feet > STORM_SHOT_FEET) return ["the storm"];
  if (makesOut(scene, unit, target)) return [];
  return [
    distance(footprint(unit), footprint(target)) > sightCells(battle, unit, true) ? `the ${weather}` : "the dark",
  ];
}
