import { type Battle, isSeen } from "../../battle/battle.ts";
import { incrementalCache } from "../../battle/unit-list-cache.ts";
import { areEnemies, isBeaten, type Unit } from "../../battle/unit.ts";
import { limitsSight } from "../../battle/weather.ts";
import { type Cell, FACINGS, stepped } from "../../grid/facing.ts";
import { middleInFeet } from "../../rules/combat/area-coverage.ts";
import type { Scene } from "../../rules/rulebook.ts";
import { sideSees } from "../../rules/weather/sighting.ts";

/** A hunter that has found nobody waits until this round before it searches. */
export const SEARCHES_FROM_ROUND = 4;
/** The first two legs of a search last so many rounds, and each later pair as many more. */
const LEG_ROUNDS = 2;
const LEG_AHEAD_FEET = 300;

/** A copy of the battle in which searches pass over whatever the night or the weather hides from a side. */
export function veiledFrom(battle: Battle, side: string | null): Battle {
  if (!limitsSight(battle.settings)) return battle;
  return { ...battle, seenBy: side, isInSight: (unit) => sideSees(battle, side, unit) };
}

/** Every place where a side has noted an enemy. They change only as a round starts. */
const sightingsIn = incrementalCache({
  build: (units) => units.flatMap(({ sightings = [] }, place) => sightings.map((each) => ({ ...each, place }))),
  update: (_, { before, after, indexes }) =>
    [...indexes].every((place) => before[place]?.sightings === after[place]?.sightings),
});

/** The nearest place, in feet, where the unit's side last saw an enemy that may still be fighting. */
export function lastSighting(scene: Scene, unit: Unit): Cell | undefined {
  const { battle } = scene;
  const here = middleInFeet(scene, unit);
  let [nearest, least]: [Cell | undefined, number] = [undefined, Infinity];
  for (const sighting of sightingsIn(battle.units)) {
    const squared = (sighting.x - here.x) ** 2 + (sighting.y - here.y) ** 2;
    const foe = sighting.side === unit.side && squared < least && battle.units[sighting.place];
    if (foe && areEnemies(unit, foe) && !(isBeaten(foe) && isSeen(battle, foe))) [nearest, least] = [sighting, squared];
  }
  return nearest;
}

/** A point ahead on the present leg of a widening square. Each ship's id picks its first leg, so that they fan out. */
function searchPoint(scene: Scene, unit: Unit): Cell | undefined {
  let rounds = scene.battle.round - SEARCHES_FROM_ROUND;
  if (rounds < 0) return undefined;
  let leg = 0;
  while ((rounds -= LEG_ROUNDS * (1 + Math.floor(leg / 2))) >= 0) leg++;
  const first = Array.from(unit.id, (letter) => letter.charCodeAt(0)).reduce((sum, code) => sum + code, 0);
  return stepped(middleInFeet(scene, unit), FACINGS[(first + leg) % FACINGS.length] ?? unit.facing, LEG_AHEAD_FEET);
}

/** Where a hunter steers, in feet, when the night or the weather leaves no enemy in sight. */
export function placeToSeek(scene: Scene, unit: Unit): Cell | undefined {
  return limitsSight(scene.battle.settings) ? (lastSighting(scene, unit) ?? searchPoint(scene, unit)) : undefined;
}
