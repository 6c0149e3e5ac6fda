import type { Battle } from "../../battle/battle.ts";
import { ridersOf } from "../../battle/spatial-queries.ts";
import { areEnemies, isAbleToFight, isGone, type Unit } from "../../battle/unit.ts";
import { captainOf, takeCommand } from "../../rules/crew/captaincy.ts";
import type { Transaction } from "../../rules/transaction.ts";
import type { Ride } from "./schema.ts";

export function livingRiders(battle: Battle, ride: Ride): Unit[] {
  return ridersOf(battle, ride).filter((rider) => !isGone(rider));
}

function ableFriends(battle: Battle, ride: Ride): Unit[] {
  return ridersOf(battle, ride).filter((rider) => isAbleToFight(rider) && !areEnemies(ride, rider));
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
export function workingCharacters(battle: Battle, ride: Ride): Unit[] {
  const driver = driverOf(battle, ride);
  return ableFriends(battle, ride).filter((rider) => rider === driver || rider.aboard?.role === "crew");
}

export function hasDriver(battle: Battle, ride: Ride): boolean {
  return ride.crew > 0 || driverOf(battle, ride) !== undefined;
}

/**
 * Makes its driver its captain, so that the two share a turn. A ride with no driver joins the side of whoever is
 * aboard.
 */
export function takeReins(tx: Transaction, given: Ride): void {
  const ride = tx.latest(given);
  const driver = hasDriver(tx.battle, ride) ? driverOf(tx.battle, ride) : ridersOf(tx.battle, ride).find(isAbleToFight);
  if (!driver || driver.aboard?.captain) return;
  if (driver.side !== null && driver.side !== ride.side) tx.changeUnit(ride, { side: driver.side });
  takeCommand(tx, driver);
}
