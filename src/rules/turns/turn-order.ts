import { isEpicScale } from "../../battle/chart-scale.ts";
import { carrierOf, hasRiders, ridersOf } from "../../battle/spatial-queries.ts";
import { cachedGroups } from "../../battle/unit-groups.ts";
import { incrementalCache, indexOfUnit, unitsAt } from "../../battle/unit-list-cache.ts";
import { crewOf, hasCondition, isAbleToFight, isBeaten, isDying, isGone, type Unit } from "../../battle/unit.ts";
import { meleeOf } from "../boarding/find-grapples.ts";
import { captainOf } from "../crew/captaincy.ts";
import { isOfficer } from "../crew/offices.ts";
import { forgoesTurn, roleOf } from "../crew/roles.ts";
import { actionRulesOf, bookOf, type Scene } from "../rulebook.ts";
import { capitalised } from "../words.ts";

export function isActor(scene: Scene, unit: Unit): boolean {
  return bookOf(scene, unit).turns !== null;
}

/** Whether it is still in the turn order, even if it sits this round out. */
export function takesTurns(scene: Scene, unit: Unit): boolean {
  return !isGone(unit) && !hasCondition(unit, "fled") && !hasCondition(unit, "disabled") && isActor(scene, unit);
}

/** At epic scale, people are not in the order unless they are notable. */
export function isTracked(scene: Scene, unit: Unit): boolean {
  const { turns, creature } = bookOf(scene, unit);
  if (!turns || !creature || !isEpicScale(scene.battle.chart)) return turns !== null;
  return creature.isNotable(unit) || isOfficer(scene.battle, unit) || !creature.gait(unit).walks;
}

/** Why a unit's turn would be passed over just now. */
export function reasonToSitOut(scene: Scene, unit: Unit, tracked: boolean = isTracked(scene, unit)): string | null {
  const { battle } = scene;
  const { creature } = bookOf(scene, unit);
  const carrier = creature ? undefined : carrierOf(battle, unit);
  // A craft in a bay waits to be launched, for as long as there is anyone to do it.
  if (carrier && !isBeaten(carrier) && crewOf(carrier) > 0) return "Docked";
  if (!creature) return meleeOf(battle, unit.id)?.melee === "aside" ? "Holding still" : null;
  if (!tracked) return "Not tracked";
  if (hasCondition(unit, "surrendered")) return "Surrendered";
  // It needs its turn for the death save, and keeps the turn in which that save leaves it stable.
  if (isDying(unit) || (unit.deathSaves && battle.active === unit.id && unit.lastRound === battle.round)) return null;
  if (unit.hp === 0 && !creature.isNotable(unit) && !actionRulesOf(scene)?.whyNoAir(scene, unit)) return "Unconscious";
  if (forgoesTurn(scene, unit)) return capitalised(roleOf(battle, unit));
  return unit.aboard && carrierOf(battle, unit)?.conditions.includes("fled") ? "Fled" : null;
}

export function canAct(scene: Scene, unit: Unit): boolean {
  return takesTurns(scene, unit) && !reasonToSitOut(scene, unit);
}

/** A ship with the riders who share its place in the order, and the leader whose initiative sets that place. */
function turnGroupOf(scene: Scene, ship: Unit): { leader: Unit; party: readonly Unit[] } {
  const { battle } = scene;
  const [captain, leads] = [captainOf(battle, ship), bookOf(scene, ship).ship?.crewActsAfterIt];
  const others = ridersOf(battle, ship).filter(
    (rider) => isEpicScale(battle.chart) || rider === captain || (leads && rider.aboard?.role === "crew"),
  );
  const riders = leads ? others.toSorted((a, b) => Number(b === captain) - Number(a === captain)) : others;
  return { leader: leads ? ship : (captain ?? ship), party: [ship, ...riders] };
}

/** The unit whose initiative sets this one's place. */
export function leaderOf(scene: Scene, unit: Unit): Unit {
  const { leader, party } = turnGroupOf(scene, carrierOf(scene.battle, unit) ?? unit);
  return party.includes(unit) ? leader : unit;
}

/** The initiative on which it acts, which may be its captain's or its ship's. */
export function initiativeOf(scene: Scene, unit: Unit): number | null {
  const ship = carrierOf(scene.battle, unit);
  const isAlone = ship ? !bookOf(scene, ship).ship?.crewActsAfterIt : ridersOf(scene.battle, unit).length === 0;
  return (isAlone ? unit : leaderOf(scene, unit)).initiative;
}

/** Whether two states of a unit have the same effect on the order of play. */
function ranksAlike(a: Unit, b: Unit): boolean {
  const [was, is] = [a.aboard, b.aboard];
  if (!was || !is) return was === is;
  return (
    was.ship === is.ship &&
    was.role === is.role &&
    (was.captain && isAbleToFight(a)) === (is.captain && isAbleToFight(b))
  );
}

const placesInOrder = incrementalCache<readonly number[], Scene>({
  dependencies: ({ battle }) => [battle.chart],
  build(units, scene) {
    const groups = new Map<Unit, readonly Unit[]>();
    for (const ship of units) {
      if (ridersOf(scene.battle, ship).length === 0) continue;
      const { leader, party } = turnGroupOf(scene, ship);
      for (const member of party) groups.set(member, member === leader ? party : []);
    }
    return units.flatMap((unit, place) => groups.get(unit)?.map(({ id }) => indexOfUnit(units, id)) ?? place);
  },
  update: (_, { before, after, indexes }) =>
    [...indexes].every((place) => before[place] && after[place] && ranksAlike(before[place], after[place])),
});

/**
 * Everything in the order of play. A ship goes just before its captain, and at epic scale its people just after it.
 * A ship with `crewActsAfterIt` keeps its own place, and its captain and crew follow it.
 */
export function orderOfPlay(scene: Scene): readonly Unit[] {
  const { units } = scene.battle;
  return hasRiders(scene.battle) ? unitsAt(units, placesInOrder(units, scene)) : units;
}

const waitingIn = cachedGroups(
  (scene: Scene, unit) => (unit.lastRound < scene.battle.round && canAct(scene, unit)) || undefined,
  ({ battle }) => [battle.round, battle.chart, battle.settings, battle.grapples],
);

/** The first in the order of play that has yet to act in this round, and can. */
export function nextToAct(scene: Scene): Unit | undefined {
  const { units } = scene.battle;
  const waiting = waitingIn(scene);
  const place = hasRiders(scene.battle)
    ? placesInOrder(units, scene).find((each) => waiting.keyAt(each))
    : waiting.indexes.get(true)?.[0];
  return place === undefined ? undefined : units[place];
}
