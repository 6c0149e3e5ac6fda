import { type Battle, unitIn } from "../battle/battle.ts";
import { isBeaten, type Stance, type Unit } from "../battle/unit.ts";
import { opposite, outward, stepped } from "../grid/facing.ts";
import { cellsFor, type Hull } from "../grid/hull.ts";
import type { Fleet } from "./orders.ts";
import type { Play } from "./play.ts";
import { type Refusal, refuse } from "./refusal.ts";
import { LONGEST_NAME } from "./traits.ts";
import { isActor, leaderOf } from "./turn-order.ts";
import { allOf, counted } from "./words.ts";

const MOST_NAMED = 3;
const STATION_GAP_FEET = 20;

const STANCE_WORDS: Readonly<Record<Stance["kind"], string>> = {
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

function inWords(units: readonly Unit[]): string {
  return units.length > MOST_NAMED ? counted(units.length, "unit") : allOf(units.map(({ name }) => name));
}

export function stanceRefusal(battle: Battle, { kind, at, to }: Stance): Refusal | null {
  if (kind === "escort" && at === undefined) return refuse("Name the unit to escort.");
  if (kind === "go" && !to) return refuse("Name the point to go to.");
  return at === undefined || unitIn(battle, at) ? null : refuse(`There is no unit "${at}".`);
}

/** Gives units to the computer or, with no stance, takes them back. */
export function handOver(play: Play, ids: readonly string[], stance: Stance | null): Refusal | null {
  const units = actorsAmong(play, ids).filter((unit) => (stance ? unit.id !== stance.at : unit.stance));
  if (units.length === 0)
    return refuse(stance ? "None of those can take that order." : "The computer has none of those.");
  const refusal = stance && stanceRefusal(play.battle, stance);
  if (refusal) return refusal;
  play.update(units.map(({ id }) => ({ id, changes: { stance } })));
  const text = stance
    ? `The computer takes ${inWords(units)}, to ${stanceInWords(play.battle, stance)}.`
    : `The GM takes ${inWords(units)} back.`;
  play.note({ tone: "gm", text });
  return null;
}

/** Draws each squadron together in the order, with one initiative: its first ship's, or that of a ship just `moved`. */
export function closeRanks(play: Play, moved?: Unit): void {
  const { units } = play.battle;
  // A ship's captain sets its place, and so goes where the ship would.
  const keys = new Map(
    units.flatMap((unit) =>
      unit.squadron === null
        ? []
        : [unit, leaderOf(play, unit)].map(({ id }) => [id, JSON.stringify([unit.side, unit.squadron])] as const),
    ),
  );
  if (keys.size === 0) return;
  const squadrons = new Map<string | undefined, { anchor: Unit; members: Unit[] }>();
  const leaders = units.filter((unit) => keys.has(unit.id) && leaderOf(play, unit) === unit);
  const anchor = moved && leaderOf(play, play.latest(moved));
  for (const unit of [...(anchor ? [anchor] : []), ...leaders])
    if (keys.has(unit.id) && !squadrons.has(keys.get(unit.id)))
      squadrons.set(keys.get(unit.id), { anchor: unit, members: [] });
  for (const unit of units) squadrons.get(keys.get(unit.id))?.members.push(unit);
  play.update(
    [...squadrons.values()].flatMap(({ anchor: { initiative }, members }) =>
      members.filter((each) => each.initiative !== initiative).map(({ id }) => ({ id, changes: { initiative } })),
    ),
  );
  const ids = units
    .flatMap((unit) => {
      const squadron = squadrons.get(keys.get(unit.id));
      return squadron ? (squadron.anchor === unit ? squadron.members : []) : unit;
    })
    .map(({ id }) => id);
  if (ids.some((id, place) => id !== units[place]?.id)) play.emit({ was: "reordered", ids });
}

export function freeSquadronName({ units }: Battle): string {
  const taken = new Set(units.map(({ squadron }) => squadron));
  let number = 1;
  while (taken.has(`Squadron ${number}`)) number++;
  return `Squadron ${number}`;
}

/** Puts units in the squadron of that name or, with none, takes them out of theirs. */
export function formSquadron(play: Play, ids: readonly string[], name: string | null): Refusal | null {
  if (name !== null && (!name.trim() || name.length > LONGEST_NAME))
    return refuse(`A name is 1 to ${LONGEST_NAME} characters.`);
  const units = actorsAmong(play, ids).filter(({ aboard, squadron }) => !aboard && squadron !== name);
  if (units.length === 0) return refuse(name ? "None of those can join it." : "None of those is in a squadron.");
  if (name && units.some(({ side }) => side !== units[0]?.side)) return refuse("A squadron is all of one side.");
  play.update(units.map(({ id }) => ({ id, changes: { squadron: name } })));
  if (name && play.battle.phase !== "set-up") closeRanks(play);
  play.note({
    tone: "gm",
    text: name ? `The GM puts ${inWords(units)} in ${name}.` : `The GM detaches ${inWords(units)}.`,
  });
  return null;
}
