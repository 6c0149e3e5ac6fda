import { type Battle, unitIn } from "../../battle/battle.ts";
import { areEnemies, crewOf, hasCondition, isAbleToFight, type Role, type Unit } from "../../battle/unit.ts";
import { meleeOf } from "../boarding/find-grapples.ts";
import { type Refusal, refuse } from "../refusal.ts";
import { bookOf, isAnimal, type Scene } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import { hasBegun, isTopOfRound } from "../turns/round-progress.ts";
import { onlyStrings } from "../words.ts";
import { berthWith } from "./berths.ts";
import { isOfficer } from "./offices.ts";

const ROLE_REPORTS = { crew: "joins the crew of", passenger: "is a passenger in", sheltering: "takes shelter in" };

/** In a fight on deck everyone acts freely, whatever they chose. */
export function roleOf(battle: Battle, { aboard }: Unit): Role {
  return aboard && !meleeOf(battle, aboard.ship) ? aboard.role : "passenger";
}

/** Whether its role leaves it no turn, and no reaction. */
export function forgoesTurn(scene: Scene, rider: Unit): boolean {
  const role = roleOf(scene.battle, rider);
  if (role !== "crew") return role === "sheltering";
  if (isOfficer(scene.battle, rider)) return false;
  return scene.battle.settings.crewRules === "alternative" && !bookOf(scene, rider).creature?.isNotable(rider);
}

export function isObeyed(ship: Unit, rider: Unit): boolean {
  return !areEnemies(ship, rider) || hasCondition(ship, "surrendered");
}

/** Why a creature could not work a ship even if the crew had room for it. */
export function cannotServe(scene: Scene, ship: Unit, rider: Unit): Refusal | null {
  const unfit = bookOf(scene, rider).creature?.whyCannotCrew(rider);
  if (unfit) return refuse(unfit);
  if (!isAbleToFight(rider)) return refuse(`${rider.name} is in no state to work the ship.`);
  return isObeyed(ship, rider) ? null : refuse(`${ship.name}'s crew will not work with an enemy.`);
}

/** Why the choice of crew or passenger is closed for this round. */
export function tooLateToChoose(battle: Battle, ship: Unit, rider: Unit): Refusal | null {
  if (battle.settings.crewRules === "alternative")
    return isTopOfRound(battle)
      ? null
      : refuse("Crew or passenger is chosen at the top of the round, before anyone acts.");
  const first = [rider, ship].find((unit) => hasBegun(battle, unit));
  return first ? refuse(`${first.name} has acted, so ${rider.name}'s role stands for this round.`) : null;
}

export function roleRefusal(scene: Scene, rider: Unit, role: Role): Refusal | null {
  const { battle } = scene;
  const ship = unitIn(battle, rider.aboard?.ship);
  if (!ship) return refuse(`${rider.name} is not aboard a ship.`);
  if (rider.aboard?.role === role)
    return refuse(`${rider.name} is already ${role === "passenger" ? "a " : ""}${role}.`);
  if (role === "sheltering" && isAnimal(scene, ship)) return refuse("There is no shelter in a saddle.");
  if (role === "sheltering" && !isObeyed(ship, rider)) return refuse("There is no shelter aboard an enemy.");
  const cap = bookOf(scene, ship).ship?.maxCrew(ship) ?? 0;
  const full = crewOf(ship) >= cap ? refuse(`${ship.name} has its full crew of ${cap}.`) : null;
  return (role === "crew" ? (cannotServe(scene, ship, rider) ?? full) : null) ?? tooLateToChoose(battle, ship, rider);
}

export function chooseRole(tx: Transaction, rider: Unit, role: Role): Refusal | null {
  const refusal = roleRefusal(tx, rider, role);
  if (refusal) return refusal;
  const { post = null, ship } = rider.aboard ?? {};
  const keepsPost = role === "crew" || (role === "passenger" && post !== "helm");
  tx.changeUnit(rider, berthWith(rider, { role, post: keepsPost ? post : null }));
  const { battle } = tx;
  // It held the round's first turn but has not used it. Marking it as not yet acted keeps the choice open for the others.
  if (rider.id === battle.active && isTopOfRound(battle) && forgoesTurn(tx, tx.latest(rider)))
    tx.changeUnit(rider, { lastRound: battle.round - 1 });
  tx.log({
    tone: "helm",
    id: rider.id,
    others: onlyStrings([ship]),
    text: `${rider.name} ${ROLE_REPORTS[role]} ${unitIn(tx.battle, ship)?.name}.`,
  });
  return null;
}
