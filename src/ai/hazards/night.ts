import type { Battle } from "../../battle/battle.ts";
import { areEnemies, type Unit } from "../../battle/unit.ts";
import { limitsSight } from "../../battle/weather.ts";
import { type Cell, FACINGS, stepped } from "../../grid/facing.ts";
import { middleInFeet } from "../../rules/combat/area-coverage.ts";
import type { Scene } from "../../rules/rulebook.ts";
import { sideSightOf } from "../../rules/weather/sighting.ts";

/** A hunter that has found nobody waits until this round before it searches. */
export const SEARCHES_FROM_ROUND = 4;
/** The first two legs of a search last so many rounds, and each later pair as many more. */
const LEG_ROUNDS = 2;
const LEG_AHEAD_FEET = 300;

/** The battle with whatever the night or the weather hides from a side marked as hidden. */
export function veiledFrom(battle: Battle, side: string | null): Battle {
  if (!limitsSight(battle.settings)) return battle;
  const sees = sideSightOf(battle, side);
  const units = battle.units.map((unit) => (sees(unit) ? unit : { ...unit, hidden: true }));
  return units.every((unit, place) => unit === battle.units[place]) ? battle : { ...battle, units };
}

/** The nearest place, in feet, where the unit's side last saw an enemy that it has since lost. */
function lastSighting(scene: Scene, unit: Unit): Cell | undefined {
  const here = middleInFeet(scene, unit);
  const feetTo = ({ x, y }: Cell): number => Math.hypot(x - here.x, y - here.y);
  return scene.battle.units
    .filter((other) => other.hidden && areEnemies(unit, other))
    .flatMap(({ sightings = [] }) => sightings.filter(({ side }) => side === unit.side))
    .sort((a, b) => feetTo(a) - feetTo(b))[0];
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
