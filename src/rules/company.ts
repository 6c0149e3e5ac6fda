import { type Battle, unitIn } from "../battle/battle.ts";
import { isEpic } from "../battle/chart.ts";
import { sieve } from "../battle/groups.ts";
import { areEnemies, type Berth, crewOf, has, isAble, isGone, type Role, type Unit } from "../battle/unit.ts";
import { carrierOf, hasRiders, isAshore, manifestOf, ridersOf } from "../battle/whereabouts.ts";
import { tendFalls } from "./falling.ts";
import type { Play } from "./play.ts";
import { type Refusal, refuse } from "./refusal.ts";
import { bookOf, isAnimal, type Scene } from "./rulebook.ts";
import { meleeOf } from "./targets.ts";
import { allOf, counted, texts } from "./words.ts";

const MOST_NAMES = 4;
const ROLE_REPORTS = { crew: "joins the crew of", passenger: "is a passenger in", sheltering: "takes shelter in" };

export function captainOf(battle: Battle, ship: Unit): Unit | undefined {
  return ridersOf(battle, ship).find((rider) => rider.aboard?.captain && isAble(rider));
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
  return !areEnemies(ship, rider) || has(ship, "surrendered");
}

/** Why a creature cannot work a ship, were there room for it in the crew. */
export function cannotServe(scene: Scene, ship: Unit, rider: Unit): Refusal | null {
  const unfit = bookOf(scene, rider).creature?.unfitToServe(rider);
  if (unfit) return refuse(unfit);
  if (!isAble(rider)) return refuse(`${rider.name} is in no state to work the ship.`);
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
  const cap = bookOf(scene, ship).ship?.complement(ship) ?? 0;
  const full = crewOf(ship) >= cap ? refuse(`${ship.name} has its full crew of ${cap}.`) : null;
  return (role === "crew" ? (cannotServe(scene, ship, rider) ?? full) : null) ?? tooLateToChoose(battle, ship, rider);
}

export function berthWith({ aboard }: Unit, changes: Partial<Berth>): Pick<Unit, "aboard"> {
  return { aboard: aboard && { ...aboard, ...changes } };
}

export function chooseRole(play: Play, rider: Unit, role: Role): Refusal | null {
  const refusal = roleRefusal(play, rider, role);
  if (refusal) return refusal;
  const { post = null, ship } = rider.aboard ?? {};
  const keepsPost = role === "crew" || (role === "passenger" && post !== "helm");
  play.change(rider, berthWith(rider, { role, post: keepsPost ? post : null }));
  const { battle } = play;
  // The turn that the round opened with was never taken, so it must not close the choice for everyone else.
  if (rider.id === battle.active && isTopOfRound(battle) && forgoesTurn(play, play.latest(rider)))
    play.change(rider, { lastRound: battle.round - 1 });
  play.note({
    tone: "helm",
    id: rider.id,
    others: texts([ship]),
    text: `${rider.name} ${ROLE_REPORTS[role]} ${unitIn(play.battle, ship)?.name}.`,
  });
  return null;
}

export function commandRefusal({ battle }: Scene, rider: Unit): Refusal | null {
  const ship = unitIn(battle, rider.aboard?.ship);
  if (!ship) return refuse(`${rider.name} is not aboard a ship.`);
  if (rider.aboard?.captain) return refuse(`${rider.name} is already captain.`);
  if (!isAble(rider)) return refuse(`${rider.name} is in no state to command.`);
  return isObeyed(ship, rider) ? null : refuse(`${ship.name}'s crew will not obey an enemy.`);
}

export function takeCommand(play: Play, rider: Unit): Refusal | null {
  const refusal = commandRefusal(play, rider);
  const ship = unitIn(play.battle, rider.aboard?.ship);
  if (refusal || !ship) return refusal;
  const relieved = ridersOf(play.battle, ship).filter(({ aboard }) => aboard?.captain);
  play.update(
    [...relieved, rider].map((each) => ({ id: each.id, changes: berthWith(each, { captain: each === rider }) })),
  );
  const ruling = hasBegun(play.battle, ship) ? "A ship has one turn a round, whoever commands it." : undefined;
  play.note({
    tone: "helm",
    id: rider.id,
    others: [ship.id],
    text: `${rider.name} takes command of ${ship.name}.`,
    ruling,
  });
  return null;
}

export function stepDown(play: Play, rider: Unit): Refusal | null {
  if (!rider.aboard?.captain) return refuse(`${rider.name} is not a captain.`);
  play.change(rider, berthWith(rider, { captain: false }));
  play.note({ tone: "helm", id: rider.id, text: `${rider.name} gives up command.` });
  return null;
}

/** How many of a ship's riders count as crew. There is room only for those that its hirelings leave. */
export function servingIn(scene: Scene, ship: Unit, riders: readonly Unit[]): number {
  const willing = riders.filter((rider) => rider.aboard?.role === "crew" && !cannotServe(scene, ship, rider));
  return Math.min(willing.length, Math.max(0, (bookOf(scene, ship).ship?.complement(ship) ?? 0) - ship.crew));
}

function castAdrift(play: Play, riders: readonly Unit[]): void {
  const space = isEpic(play.battle.chart) ? { length: 1, beam: 1 } : {};
  play.update(riders.map(({ id }) => ({ id, changes: { aboard: null, ...space } })));
  for (const craft of riders.filter((rider) => has(rider, "docked")))
    bookOf(play, craft).settle(play, play.latest(craft));
  const living = riders.filter((rider) => !isGone(rider) && rider.altitude === 0);
  if (living.length === 0) return;
  const who = living.length > MOST_NAMES ? counted(living.length, "creature") : allOf(living.map(({ name }) => name));
  const where = living.every((rider) => isAshore(play.battle, rider)) ? "on the ground" : "in the water";
  play.note({ tone: "fate", text: `${who} ${living.length > 1 ? "are" : "is"} left ${where}.` });
}

const strandedIn = sieve(({ battle }: Scene, unit) => {
  const ship = carrierOf(battle, unit);
  return ship ? isGone(ship) : unit.aboard !== null;
});

function servingNow(scene: Scene, ship: Unit): number {
  const riders = ridersOf(scene.battle, ship);
  return riders.length > 0 ? servingIn(scene, ship, riders) : 0;
}

const miscountedIn = sieve((scene: Scene, ship) => ship.serving !== servingNow(scene, ship));

/** Puts the people of a lost ship out of it, drops whoever is left in the air, and counts each ship's crew afresh. */
export function tendDecks(play: Play): void {
  const stranded = strandedIn(play);
  if (stranded.length > 0) for (const riders of manifestOf({ units: stranded }).values()) castAdrift(play, riders);
  tendFalls(play);
  play.update(miscountedIn(play).map((ship) => ({ id: ship.id, changes: { serving: servingNow(play, ship) } })));
}

function helmsmanOf(battle: Battle, ship: Unit): Unit | undefined {
  return ridersOf(battle, ship).find((rider) => rider.aboard?.post === "helm" && isAble(rider));
}

/** What the ship's helmsman adds to a check to control it, if a tracked creature has the helm. */
export function helmsmanBonus(scene: Scene, ship: Unit): number | undefined {
  const helmsman = helmsmanOf(scene.battle, ship);
  return helmsman && bookOf(scene, helmsman).modifier(helmsman, "wisdom");
}
