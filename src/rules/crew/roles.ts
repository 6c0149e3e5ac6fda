import { type Battle, unitIn } from "../../battle/battle.ts";
import { isEpicScale } from "../../battle/chart-scale.ts";
import { carrierOf, hasRiders, isAshore, ridersByShipId, ridersOf } from "../../battle/spatial-queries.ts";
import { cachedFilter } from "../../battle/unit-groups.ts";
import {
  areEnemies,
  type Berth,
  crewOf,
  hasCondition,
  isAbleToFight,
  isGone,
  type Role,
  type Unit,
} from "../../battle/unit.ts";
import { meleeOf } from "../combat/targets.ts";
import { resolveFalls } from "../creatures/falling.ts";
import { type Refusal, refuse } from "../refusal.ts";
import { bookOf, isAnimal, type Scene } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import { counted, joinWithAnd, onlyStrings } from "../words.ts";

const MOST_NAMES = 4;
const ROLE_REPORTS = { crew: "joins the crew of", passenger: "is a passenger in", sheltering: "takes shelter in" };

export function captainOf(battle: Battle, ship: Unit): Unit | undefined {
  return ridersOf(battle, ship).find((rider) => rider.aboard?.captain && isAbleToFight(rider));
}

/** In a fight on deck everyone acts freely, whatever they chose. */
export function roleOf(battle: Battle, { aboard }: Unit): Role {
  return aboard && !meleeOf(battle, aboard.ship) ? aboard.role : "passenger";
}

/** Whether its role leaves it no turn, and no reaction. */
export function forgoesTurn(scene: Scene, rider: Unit): boolean {
  const role = roleOf(scene.battle, rider);
  if (role !== "crew") return role === "sheltering";
  return scene.battle.settings.crewRules === "alternative" && !bookOf(scene, rider).creature?.isNotable(rider);
}

function isObeyed(ship: Unit, rider: Unit): boolean {
  return !areEnemies(ship, rider) || hasCondition(ship, "surrendered");
}

/** Why a creature cannot work a ship, were there room for it in the crew. */
export function cannotServe(scene: Scene, ship: Unit, rider: Unit): Refusal | null {
  const unfit = bookOf(scene, rider).creature?.whyCannotCrew(rider);
  if (unfit) return refuse(unfit);
  if (!isAbleToFight(rider)) return refuse(`${rider.name} is in no state to work the ship.`);
  return isObeyed(ship, rider) ? null : refuse(`${ship.name}'s crew will not work with an enemy.`);
}

function hasBegun({ round, active, acted }: Battle, unit: Unit): boolean {
  return round > 0 && unit.lastRound === round && (unit.id !== active || acted);
}

export function hasRoundBegun(battle: Battle): boolean {
  return battle.units.some((unit) => hasBegun(battle, unit));
}

/** Under the alternative rules, whether there is anyone to choose a role and it is the moment to. */
export function isTopOfRound(battle: Battle): boolean {
  return battle.settings.crewRules === "alternative" && hasRiders(battle) && !hasRoundBegun(battle);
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

export function berthWith({ aboard }: Unit, changes: Partial<Berth>): Pick<Unit, "aboard"> {
  return { aboard: aboard && { ...aboard, ...changes } };
}

export function chooseRole(tx: Transaction, rider: Unit, role: Role): Refusal | null {
  const refusal = roleRefusal(tx, rider, role);
  if (refusal) return refusal;
  const { post = null, ship } = rider.aboard ?? {};
  const keepsPost = role === "crew" || (role === "passenger" && post !== "helm");
  tx.changeUnit(rider, berthWith(rider, { role, post: keepsPost ? post : null }));
  const { battle } = tx;
  // The turn that the round opened with was never taken, so it must not close the choice for everyone else.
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

/** How many of a ship's riders count as crew. There is room only for those that its hirelings leave. */
export function servingIn(scene: Scene, ship: Unit, riders: readonly Unit[]): number {
  const willing = riders.filter((rider) => rider.aboard?.role === "crew" && !cannotServe(scene, ship, rider));
  return Math.min(willing.length, Math.max(0, (bookOf(scene, ship).ship?.maxCrew(ship) ?? 0) - ship.crew));
}

function castAdrift(tx: Transaction, riders: readonly Unit[]): void {
  const space = isEpicScale(tx.battle.chart) ? { length: 1, beam: 1 } : {};
  tx.changeUnits(riders.map(({ id }) => ({ id, changes: { aboard: null, ...space } })));
  for (const craft of riders.filter((rider) => hasCondition(rider, "docked")))
    bookOf(tx, craft).updateConditions(tx, tx.latest(craft));
  const living = riders.filter((rider) => !isGone(rider) && rider.altitude === 0);
  if (living.length === 0) return;
  const who =
    living.length > MOST_NAMES ? counted(living.length, "creature") : joinWithAnd(living.map(({ name }) => name));
  const where = living.every((rider) => isAshore(tx.battle, rider)) ? "on the ground" : "in the water";
  tx.log({ tone: "fate", text: `${who} ${living.length > 1 ? "are" : "is"} left ${where}.` });
}

const strandedIn = cachedFilter(({ battle }: Scene, unit) => {
  const ship = carrierOf(battle, unit);
  return ship ? isGone(ship) : unit.aboard !== null;
});

function servingNow(scene: Scene, ship: Unit): number {
  const riders = ridersOf(scene.battle, ship);
  return riders.length > 0 ? servingIn(scene, ship, riders) : 0;
}

const miscountedIn = cachedFilter((scene: Scene, ship) => ship.serving !== servingNow(scene, ship));

/** Puts the people of a lost ship out of it, drops whoever is left in the air, and counts each ship's crew afresh. */
export function updateCrews(tx: Transaction): void {
  const stranded = strandedIn(tx);
  if (stranded.length > 0) for (const riders of ridersByShipId({ units: stranded }).values()) castAdrift(tx, riders);
  resolveFalls(tx);
  tx.changeUnits(miscountedIn(tx).map((ship) => ({ id: ship.id, changes: { serving: servingNow(tx, ship) } })));
}

function helmsmanOf(battle: Battle, ship: Unit): Unit | undefined {
  return ridersOf(battle, ship).find((rider) => rider.aboard?.post === "helm" && isAbleToFight(rider));
}

/** What the ship's helmsman adds to a check to control it, if a tracked creature has the helm. */
export function helmsmanBonus(scene: Scene, ship: Unit): number | undefined {
  const helmsman = helmsmanOf(scene.battle, ship);
  return helmsman && bookOf(scene, helmsman).modifier(helmsman, "wisdom");
}
