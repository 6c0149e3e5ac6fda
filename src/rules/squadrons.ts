import { type Battle, unitIn } from "../battle/battle.ts";
import { areEnemies, isBeaten, type Stance, type Unit } from "../battle/unit.ts";
import { opposite, outward, STEP, stepped } from "../grid/facing.ts";
import { bowOf, cellsFor, type Hull } from "../grid/hull.ts";
import type { Fleet } from "./orders.ts";
import type { Play } from "./play.ts";
import { type Refusal, refuse } from "./refusal.ts";
import { LONGEST_NAME } from "./traits.ts";
import { isActor, leaderOf, rollInitiative, withInitiative } from "./turn-order.ts";
import { allOf, counted } from "./words.ts";

const MOST_NAMED = 3;
const STATION_GAP_FEET = 20;
export const AUTO: Stance = { kind: "auto" };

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
export function stationOf(flagship: Hull, place: number, { count, formation }: Fleet, scale: number): Hull {
  const files = { "line-ahead": 1, "line-abreast": count, block: Math.ceil(Math.sqrt(count)) }[formation];
  const interval = Math.max(flagship.length, flagship.beam) + cellsFor(STATION_GAP_FEET, scale);
  const astern = stepped(flagship, opposite(flagship.facing), Math.floor(place / files) * interval);
  return stepped(astern, outward(flagship.facing, "starboard"), (place % files) * interval);
}

function actorsAmong(play: Play, ids: readonly string[]): Unit[] {
  const wanted = new Set(ids);
  return play.battle.units.filter((unit) => wanted.has(unit.id) && isActor(play, unit));
}

export function inWords(units: readonly Unit[]): string {
  return units.length > MOST_NAMED ? counted(units.length, "unit") : allOf(units.map(({ name }) => name));
}

export function stanceRefusal(battle: Battle, { kind, at, to }: Stance): Refusal | null {
  if (kind === "escort" && at === undefined) return refuse("Name the unit to escort.");
  if (kind === "go" && !to) return refuse("Name the point to go to.");
  return at === undefined || unitIn(battle, at) ? null : refuse(`There is no unit "${at}".`);
}

/** Why a unit cannot go for, or escort, the one that a stance names. */
export function targetRefusal(battle: Battle, unit: Unit, { kind, at }: Stance): Refusal | null {
  const other = unitIn(battle, at);
  if (!other) return null;
  if (isBeaten(other)) return refuse(`${other.name} is out of the fight.`);
  if (kind === "escort") return areEnemies(unit, other) ? refuse(`${other.name} is an enemy. Pick a friend.`) : null;
  if (other.side !== null && other.side === unit.side) return refuse(`${other.name} is a friend. Pick an enemy.`);
  return other.hp === null ? refuse(`${other.name} cannot be damaged.`) : null;
}

function takeBack(play: Play, actors: readonly Unit[]): Refusal | null {
  const units = actors.filter(({ stance }) => stance);
  if (units.length === 0) return refuse("The computer has none of those.");
  play.update(units.map(({ id, stance }) => ({ id, changes: { stance: null, formerStance: stance ?? AUTO } })));
  play.note({ tone: "gm", text: `The GM takes ${inWords(units)} back.` });
  return null;
}

/** Gives units to the computer or, with no stance, takes them back. */
export function handOver(play: Play, ids: readonly string[], given: Stance | "former" | null): Refusal | null {
  if (!given) return takeBack(play, actorsAmong(play, ids));
  const { battle } = play;
  const stance = given === "former" ? null : given;
  const units = actorsAmong(play, ids).filter(({ id }) => id !== stance?.at);
  if (units.length === 0) return refuse("None of those can take that order.");
  const refusal =
    stance && (stanceRefusal(battle, stance) ?? units.map((unit) => targetRefusal(battle, unit, stance)).find(Boolean));
  if (refusal) return refusal;
  const stanceFor = (unit: Unit): Stance => stance ?? unit.stance ?? unit.formerStance ?? AUTO;
  play.update(units.map((unit) => ({ id: unit.id, changes: { stance: stanceFor(unit) } })));
  const aims = [...new Set(units.map((unit) => stanceInWords(battle, stanceFor(unit))))];
  const aim = aims.length === 1 ? `to ${aims[0]}` : "with the orders that they had before";
  play.note({ tone: "gm", text: `The computer takes ${inWords(units)}, ${aim}.` });
  return null;
}

/** Each squadron's members, in the order given. A ship's captain sets its place, and so goes where the ship goes. */
function squadronsIn(play: Play, units: readonly Unit[]): Unit[][] {
  const squadrons = new Map<string, Unit[]>();
  for (const unit of units.filter(({ squadron }) => squadron !== null)) {
    const [key, party] = [JSON.stringify([unit.side, unit.squadron]), new Set([leaderOf(play, unit), unit])];
    if (!squadrons.get(key)?.push(...party)) squadrons.set(key, [...party]);
  }
  return [...squadrons.values()];
}

function shareInitiative(play: Play, squadrons: readonly (readonly [readonly Unit[], number | null])[]): void {
  play.update(
    squadrons.flatMap(([members, initiative]) =>
      members.filter((each) => each.initiative !== initiative).map(({ id }) => ({ id, changes: { initiative } })),
    ),
  );
}

/**
 * Draws each squadron together in the order, at the place and initiative of its flagship, or of a member that has just been `moved`.
 * `seniority` has the ids of the units in the order that their squadrons keep.
 */
export function closeRanks(play: Play, seniority: readonly string[], moved?: Unit): void {
  const { units } = play.battle;
  const byId = new Map(units.map((unit) => [unit.id, unit]));
  const mover = moved && leaderOf(play, play.latest(moved));
  const squadrons = squadronsIn(
    play,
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
    play,
    squadrons.map(({ members, anchor }) => [members, anchor?.initiative ?? null]),
  );
  if (ids.some((id, place) => id !== units[place]?.id)) play.emit({ was: "reordered", ids });
}

export function idsIn({ units }: Battle): string[] {
  return units.map(({ id }) => id);
}

/** A flagship rolls for its whole squadron. */
export function rollBySquadrons(play: Play): void {
  const seniority = idsIn(play.battle);
  const rolls = squadronsIn(play, play.battle.units).map(
    (members) => [members, members[0] ? withInitiative(play, members[0]).unit.initiative : null] as const,
  );
  shareInitiative(play, rolls);
  rollInitiative(play);
  closeRanks(play, seniority);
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
  const ahead = STEP[units[0]?.facing ?? "north"];
  const lead = (unit: Unit): number => bowOf(unit).x * ahead.x + bowOf(unit).y * ahead.y;
  return units.toSorted((a, b) => lead(b) - lead(a));
}

/** Puts units in the squadron of that name or, with none, takes them out of theirs. */
export function formSquadron(play: Play, ids: readonly string[], name: string | null): Refusal | null {
  if (name !== null && (!name.trim() || name.length > LONGEST_NAME))
    return refuse(`A name is 1 to ${LONGEST_NAME} characters.`);
  const units = actorsAmong(play, ids).filter(({ aboard, squadron }) => !aboard && squadron !== name);
  if (units.length === 0) return refuse(name ? "None of those can join it." : "None of those is in a squadron.");
  if (name && units.some(({ side }) => side !== units[0]?.side)) return refuse("A squadron is all of one side.");
  const seniority = new Set(
    [...play.battle.units.filter(({ squadron }) => squadron !== null), ...foremostFirst(units)].map(({ id }) => id),
  );
  play.update(units.map(({ id }) => ({ id, changes: { squadron: name } })));
  closeRanks(play, [...seniority]);
  play.note({
    tone: "gm",
    text: name ? `The GM puts ${inWords(units)} in ${name}.` : `The GM detaches ${inWords(units)}.`,
  });
  return null;
}
