import type { Battle } from "../../battle/battle.ts";
import { areEnemies, isAble, isGone, type Unit } from "../../battle/unit.ts";
import { ridersOf } from "../../battle/whereabouts.ts";
import { captainOf, takeCommand } from "../../rules/company.ts";
import type { Play } from "../../rules/play.ts";
import type { Ride } from "./ride.ts";

export function livingRiders(battle: Battle, ride: Ride): Unit[] {
  return ridersOf(battle, ride).filter((rider) => !isGone(rider));
}

function ableFriends(battle: Battle, ride: Ride): Unit[] {
  return ridersOf(battle, ride).filter((rider) => isAble(rider) && !areEnemies(ride, rider));
}

/** The main rider or driver, unless that is a hireling or nobody. */
export function driverOf(battle: Battle, ride: Ride): Unit | undefined {
  const friends = ableFriends(battle, ride);
  return (
    captainOf(battle, ride) ??
    friends.find(({ aboard }) => aboard?.role === "crew") ??
    (ride.crew === 0 ? friends[0] : undefined)
  );
}

/** The characters who work it, beside its hirelings. */
export function handsOf(battle: Battle, ride: Ride): Unit[] {
  const driver = driverOf(battle, ride);
  return ableFriends(battle, ride).filter((rider) => rider === driver || rider.aboard?.role === "crew");
}

export function isDriven(battle: Battle, ride: Ride): boolean {
  return ride.crew > 0 || driverOf(battle, ride) !== undefined;
}

/** Makes its driver its captain, so that the two share a turn. What nobody drives goes over to whoever is aboard. */
export function takeReins(play: Play, given: Ride): void {
  const ride = play.latest(given);
  const driver = isDriven(play.battle, ride) ? driverOf(play.battle, ride) : ridersOf(play.battle, ride).find(isAble);
  if (!driver || driver.aboard?.captain) return;
  if (driver.side !== null && driver.side !== ride.side) play.change(ride, { side: driver.side });
  takeCommand(play, driver);
}
