import { type Battle, unitIn } from "../../battle/battle.ts";
import { ridersOf } from "../../battle/spatial-queries.ts";
import { isAbleToFight, type Unit } from "../../battle/unit.ts";
import { type Refusal, refuse } from "../refusal.ts";
import { bookOf, type Scene } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import { hasBegun } from "../turns/round-progress.ts";
import { berthWith } from "./berths.ts";
import { isObeyed } from "./roles.ts";

export function captainOf(battle: Battle, ship: Unit): Unit | undefined {
  return ridersOf(battle, ship).find((rider) => rider.aboard?.captain && isAbleToFight(rider));
}

export function commandRefusal({ battle }: Scene, rider: Unit): Refusal | null {
  const ship = unitIn(battle, rider.aboard?.ship);
  if (!ship) return refuse(`${rider.name} is not aboard a ship.`);
  if (rider.aboard?.captain) return refuse(`${rider.name} is already captain.`);
  if (!isAbleToFight(rider)) return refuse(`${rider.name} is in no state to command.`);
  return isObeyed(ship, rider) ? null : refuse(`${ship.name}'s crew will not obey an enemy.`);
}

export function takeCommand(tx: Transaction, rider: Unit): Refusal | null {
  const refusal = commandRefusal(tx, rider);
  const ship = unitIn(tx.battle, rider.aboard?.ship);
  if (refusal || !ship) return refusal;
  const relieved = ridersOf(tx.battle, ship).filter(({ aboard }) => aboard?.captain);
  tx.changeUnits(
    [...relieved, rider].map((each) => ({ id: each.id, changes: berthWith(each, { captain: each === rider }) })),
  );
  const ruling = hasBegun(tx.battle, ship) ? "A ship has one turn a round, whoever commands it." : undefined;
  tx.log({
    tone: "helm",
    id: rider.id,
    others: [ship.id],
    text: `${rider.name} takes command of ${ship.name}.`,
    ruling,
  });
  return null;
}

export function stepDown(tx: Transaction, rider: Unit): Refusal | null {
  if (!rider.aboard?.captain) return refuse(`${rider.name} is not a captain.`);
  tx.changeUnit(rider, berthWith(rider, { captain: false }));
  tx.log({ tone: "helm", id: rider.id, text: `${rider.name} gives up command.` });
  return null;
}

function helmsmanOf(battle: Battle, ship: Unit): Unit | undefined {
  return ridersOf(battle, ship).find((rider) => rider.aboard?.post === "helm" && isAbleToFight(rider));
}

/** What the ship's helmsman adds to a check to control it, if a tracked creature has the helm. */
export function helmsmanBonus(scene: Scene, ship: Unit): number | undefined {
  const helmsman = helmsmanOf(scene.battle, ship);
  return helmsman && bookOf(scene, helmsman).modifier(helmsman, "wisdom");
}
