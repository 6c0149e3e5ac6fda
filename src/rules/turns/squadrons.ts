import { type Battle, unitIn } from "../../battle/battle.ts";
import { areEnemies, isBeaten, type Stance, type Unit } from "../../battle/unit.ts";
import { FACING_VECTORS, opposite, outward, stepped } from "../../grid/facing.ts";
import { bowOf, cellsFor, type Hull } from "../../grid/hull.ts";
import type { FleetLayout } from "../orders.ts";
import { type Refusal, refuse } from "../refusal.ts";
import type { Transaction } from "../transaction.ts";
import { MAX_NAME_LENGTH } from "../units/traits.ts";
import { counted, joinWithAnd } from "../words.ts";
import { isActor, leaderOf, rollInitiative, withInitiative } from "./turn-order.ts";

const MOST_NAMED = 3;
const STATION_GAP_FEET = 20;
export const AUTO_STANCE: Stance = { kind: "auto" };

const STANCE_WORDS: Readonly<Record<Stance["kind"], string>> = {
  auto: "play to win",
  engage: "engage",
  range: "keep at range",
  board: "board",
  escort: "escort",
  flee: "flee",
  go: "go to a point",
  hold: "hold course",
  "line-ahead": "keep line ahead",
  "line-abreast": "keep line abreast",
};

export function stanceInWords(battle: Battle, { kind, at }: Stance): string {
  return [STANCE_WORDS[kind], unitIn(battle, at)?.name].filter(Boolean).join(" ");
}

/** Two sides may each have a squadron of one name. */
export function areSquadronMates(a: Unit, b: Unit): boolean {
  return a.squadron !== null && a.squadron === b.squadron && a.side === b.side;
}

/** Those of a unit's squadron that are still in the fight, the flagship first. */
export function squadronOf({ units }: Battle, unit: Unit): Unit[] {
  return unit.squadron === null ? [] : units.filter((each) => areSquadronMates(unit, each) && !isBeaten(each));
}

/** Where the ship so many places after the flagship belongs. Each has room to turn on the spot. */
export function formationPlace(flagship: Hull, place: number, { count, formation }: FleetLayout, scale: number): Hull {
  const files = { "line-ahead": 1, "line-abreast": count, block: Math.ceil(Math.sqrt(count)) }[formation];
  const interval = Math.max(flagship.length, flagship.beam) + cellsFor(STATION_GAP_FEET, scale);
  const astern = stepped(flagship, opposite(flagship.facing), Math.floor(place / files) * interval);
  return stepped(astern, outward(flagship.facing, "starboard"), (place % files) * interval);
}

function actorsAmong(tx: Transaction, ids: readonly string[]): Unit[] {
  const wanted = new Set(ids);
  return tx.battle.units.filter((unit) => wanted.has(unit.id) && isActor(tx, unit));
}

export function unitsInWords(units: readonly Unit[]): string {
  return units.length > MOST_NAMED ? counted(units.length, "unit") : joinWithAnd(units.map(({ name }) => name));
}

export function stanceRefusal(battle: Battle, { kind, at, to }: Stance): Refusal | null {
  if (kind === "escort" && at === undefined) return refuse("Name the unit to escort.");
  if (kind === "go" && !to) return refuse("Name the point to go to.");
  return at === undefined || unitIn(battle, at) ? null : refuse(`There is no unit "${at}".`);
}

/** Why a unit cannot go for, or escort, the one that a stance names. */
export function stanceTargetRefusal(battle: Battle, unit: Unit, { kind, at }: Stance): Refusal | null {
  const other = unitIn(battle, at);
  if (!other) return null;
  if (isBeaten(other)) return refuse(`${other.name} is out of the fight.`);
  if (kind === "escort") return areEnemies(unit, other) ? refuse(`${other.name} is an enemy. Pick a friend.`) : null;
  if (other.side !== null && other.side === unit.side) return refuse(`${other.name} is a friend. Pick an enemy.`);
  return other.hp === null ? refuse(`${other.name} cannot be damaged.`) : null;
}

function takeBack(tx: Transaction, actors: readonly Unit[]): Refusal | null {
  const units = actors.filter(({ stance }) => stance);
  if (units.length === 0) return refuse("The computer has none of those.");
  tx.changeUnits(
    units.map(({ id, stance }) => ({ id, changes: { stance: null, formerStance: stance ?? AUTO_STANCE } })),
  );
  tx.log({ tone: "gm", text: `The GM takes ${unitsInWords(units)} back.` });
  return null;
}

/** Gives units to the computer or, with no stance, takes them back. */
export function handOver(tx: Transaction, ids: readonly string[], given: Stance | "former" | null): Refusal | null {
  if (!given) return takeBack(tx, actorsAmong(tx, ids));
  const { battle } = tx;
  const stance = given === "former" ? null : given;
  const units = actorsAmong(tx, ids).filter(({ id }) => id !== stance?.at);
  if (units.length === 0) return refuse("None of those can take that order.");
  const refusal =
    stance &&
    (stanceRefusal(battle, stance) ?? units.map((unit) => stanceTargetRefusal(battle, unit, stance)).find(Boolean));
  if (refusal) return refusal;
  const stanceFor = (unit: Unit): Stance => stance ?? unit.stance ?? unit.formerStance ?? AUTO_STANCE;
  tx.changeUnits(units.map((unit) => ({ id: unit.id, changes: { stance: stanceFor(unit) } })));
  const aims = [...new Set(units.map((unit) => stanceInWords(battle, stanceFor(unit))))];
  const aim = aims.length === 1 ? `to ${aims[0]}` : "with the orders that they had before";
  tx.log({ tone: "gm", text: `The computer takes ${unitsInWords(units)}, ${aim}.` });
  return null;
}

/** Each squadron's members, in the order given. A ship's captain sets its place, and so goes where the ship goes. */
function squadronsIn(tx: Transaction, units: readonly Unit[]): Unit[][] {
  const squadrons = new Map<string, Unit[]>();
  for (const unit of units.filter(({ squadron }) => squadron !== null)) {
    const [key, party] = [JSON.stringify([unit.side, unit.squadron]), new Set([leaderOf(tx, unit), unit])];
    if (!squadrons.get(key)?.push(...party)) squadrons.set(key, [...party]);
  }
  return [...squadrons.values()];
}

function shareInitiative(tx: Transaction, squadrons: readonly (readonly [readonly Unit[], number | null])[]): void {
  tx.changeUnits(
    squadrons.flatMap(([members, initiative]) =>
      members.filter((each) => each.initiative !== initiative).map(({ id }) => ({ id, changes: { initiative } })),
    ),
  );
}

/**
 * Draws each squadron together in the order, at the place and initiative of its flagship, or of a member that has just been `moved`.
 * `seniority` has the ids of the units in the order that their squadrons keep.
 */
export function groupSquadronsInOrder(tx: Transaction, seniority: readonly string[], moved?: Unit): void {
  const { units } = tx.battle;
  const byId = new Map(units.map((unit) => [unit.id, unit]));
  const mover = moved && leaderOf(tx, tx.latest(moved));
  const squadrons = squadronsIn(
    tx,
    seniority.flatMap((id) => byId.get(id) ?? []),
  ).map((members) => ({
    members,
    anchor: members.find((each) => each === mover) ?? members[0],
  }));
  const places = new Map(
    squadrons.flatMap(({ members, anchor }) => members.map((each) => [each, each === anchor ? members : []])),
  );
  const ids = units.flatMap((unit) => places.get(unit) ?? unit).map(({ id }) => id);
  shareInitiative(
    tx,
    squadrons.map(({ members, anchor }) => [members, anchor?.initiative ?? null]),
  );
  if (ids.some((id, place) => id !== units[place]?.id)) tx.emit({ was: "reordered", ids });
}

export function unitIds({ units }: Battle): string[] {
  return units.map(({ id }) => id);
}

/** A flagship rolls for its whole squadron. */
export function rollInitiativeBySquadron(tx: Transaction): void {
  const seniority = unitIds(tx.battle);
  const rolls = squadronsIn(tx, tx.battle.units).map(
    (members) => [members, members[0] ? withInitiative(tx, members[0]).unit.initiative : null] as const,
  );
  shareInitiative(tx, rolls);
  rollInitiative(tx);
  groupSquadronsInOrder(tx, seniority);
}

export function freeSquadronName({ units }: Battle, { design }: Unit): string {
  const taken = new Set(units.map(({ squadron }) => squadron));
  const stem = `${design.name} line`;
  let name = stem;
  for (let number = 2; taken.has(name); number++) name = `${stem} ${number}`;
  return name;
}

/** The ship farthest ahead leads, so that a line forms with the least fuss. */
function foremostFirst(units: readonly Unit[]): Unit[] {
  const ahead = FACING_VECTORS[units[0]?.facing ?? "north"];
  const lead = (unit: Unit): number => bowOf(unit).x * ahead.x + bowOf(unit).y * ahead.y;
  return units.toSorted((a, b) => lead(b) - lead(a));
}

/** Puts units in the squadron of that name or, with none, takes them out of theirs. */
export function formSquadron(tx: Transaction, ids: readonly string[], name: string | null): Refusal | null {
  if (name !== null && (!name.trim() || name.length > MAX_NAME_LENGTH))
    return refuse(`A name is 1 to ${MAX_NAME_LENGTH} characters.`);
  const units = actorsAmong(tx, ids).filter(({ aboard, squadron }) => !aboard && squadron !== name);
  if (units.length === 0) return refuse(name ? "None of those can join it." : "None of those is in a squadron.");
  if (name && units.some(({ side }) => side !== units[0]?.side)) return refuse("A squadron is all of one side.");
  const seniority = new Set(
    [...tx.battle.units.filter(({ squadron }) => squadron !== null), ...foremostFirst(units)].map(({ id }) => id),
  );
  tx.changeUnits(units.map(({ id }) => ({ id, changes: { squadron: name } })));
  groupSquadronsInOrder(tx, [...seniority]);
  tx.log({
    tone: "gm",
    text: name ? `The GM puts ${unitsInWords(units)} in ${name}.` : `The GM detaches ${unitsInWords(units)}.`,
  });
  return null;
}
