import { type Settings, unitIn } from "../battle/battle.ts";
import type { UnitChanges } from "../battle/events.ts";
import type { Unit } from "../battle/unit.ts";
import { type Pose, poseOf } from "../grid/hull.ts";
import { clamp } from "../grid/rect.ts";
import { putDown, reberthed } from "./berths.ts";
import { check, damage, heal, repair, save } from "./blows.ts";
import { castOff } from "./boarding.ts";
import { showColours } from "./colours.ts";
import { chooseRole, stepDown, takeCommand } from "./company.ts";
import { followRenaming } from "./goals.ts";
import { muster } from "./muster.ts";
import { admitNewcomers, readmitNewcomers } from "./newcomers.ts";
import type { Override, Placing } from "./orders.ts";
import type { Play } from "./play.ts";
import { isRefusal, type Refusal, refuse } from "./refusal.ts";
import { reseatRiders } from "./reseating.ts";
import { bookOf } from "./rulebook.ts";
import { areSquadronMates, closeRanks, idsIn } from "./squadrons.ts";
import { rescaledHp, traitsOf, traitValue, type TraitValue, type TraitValues, withTraits } from "./traits.ts";
import {
  isActor,
  isTracked,
  leaderOf,
  moveInOrder,
  orderOfPlay,
  placeByInitiative,
  withInitiative,
} from "./turn-order.ts";
import { allOf, texts } from "./words.ts";

export const MOST_UNITS = 20_000;
/** No position is farther from the origin than this many cells. */
export const FARTHEST = 1_000_000;

function log(play: Play, unit: Unit, text: string, working: readonly string[] = []): null {
  play.note({ tone: "gm", id: unit.id, text, working });
  return null;
}

function settle(play: Play, unit: Unit): void {
  bookOf(play, unit).settle(play, play.latest(unit));
}

function joinOrder(play: Play, unit: Unit): string[] {
  if (play.battle.phase === "set-up" || !isActor(play, unit)) return [];
  const { unit: ranked, working } = withInitiative(play, play.latest(unit));
  play.change(unit, { initiative: ranked.initiative });
  moveInOrder(play, unit, placeByInitiative(play, ranked));
  return working;
}

export function add(play: Play, placing: Placing): Refusal | null {
  if (play.battle.units.length >= MOST_UNITS) return refuse(`A battle holds at most ${MOST_UNITS} units.`);
  if (unitIn(play.battle, placing.id)) return refuse(`There is already a unit "${placing.id}".`);
  const unit = muster(play, placing);
  if (isRefusal(unit)) return unit;
  play.emit({ was: "added", unit, index: play.battle.units.length });
  log(play, unit, `${unit.name} is added.`, joinOrder(play, unit));
  admitNewcomers(play, [unit]);
  settle(play, unit);
  return null;
}

function put(play: Play, unit: Unit, pose: Pose): Refusal | null {
  if (pose.x === unit.x && pose.y === unit.y && pose.facing === unit.facing) return refuse("It is already there.");
  const { aboard, length, beam } = putDown(play, { ...unit, ...pose });
  play.change(unit, { ...poseOf(pose), length, beam, aboard, contacts: [] });
  const deed = pose.facing === unit.facing ? "moves" : "turns";
  return log(play, unit, `The GM ${deed} ${unit.name}${deed === "turns" ? ` to face ${pose.facing}` : ""}.`);
}

function spoken(value: TraitValue, blank: string | undefined): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return typeof value === "object" && value ? allOf(value) || "none" : String(value ?? blank);
}

/** Sets traits, and leaves the log to its caller. */
export function alter(play: Play, unit: Unit, values: TraitValues): Refusal | null {
  const altered = withTraits(play, unit, values);
  const edited = isRefusal(altered) ? altered : reberthed(play, altered);
  if (isRefusal(edited)) return edited;
  play.change(
    unit,
    Object.fromEntries(Object.entries(edited).filter(([key, value]) => value !== Reflect.get(unit, key))),
  );
  return reseatRiders(play, unit, edited);
}

function edit(play: Play, unit: Unit, values: TraitValues): Refusal | null {
  const seniority = "initiative" in values ? idsIn(play.battle) : [];
  const before = play.battle;
  const refusal = alter(play, unit, values);
  if (refusal) return refusal;
  followRenaming(play, before, [unit.id]);
  const edited = play.latest(unit);
  const followed = (key: string): boolean => String(traitValue(edited, key)) !== String(traitValue(unit, key));
  const changes = traitsOf(play, edited)
    .filter(({ key, section }) => key in values || (section && followed(key)))
    .map(({ key, label, blank }) => `${label.toLowerCase()} to ${spoken(traitValue(edited, key), blank)}`);
  log(play, unit, `The GM sets ${unit.name}'s ${allOf(changes)}.`, "initiative" in values ? joinOrder(play, unit) : []);
  if ("initiative" in values) {
    closeRanks(play, seniority, unit);
    readmitNewcomers(play, unit);
  }
  settle(play, unit);
  return null;
}

/** Brings a unit up to date with the vehicle that the shipyard keeps. */
function recommission(play: Play, unit: Unit, changes: UnitChanges): Refusal | null {
  if (play.battle.phase === "fighting") return refuse("The battle has begun.");
  play.change(unit, changes);
  const renewed = play.latest(unit);
  log(play, unit, `${renewed.name} is now as the shipyard has it.`);
  settle(play, unit);
  return reseatRiders(play, unit, renewed);
}

/** `to` counts the units that take turns, from 0. */
function reorder(play: Play, unit: Unit, to: number): Refusal | null {
  if (play.battle.phase === "set-up") return refuse("Roll initiative first.");
  const actors = orderOfPlay(play).filter((each) => isTracked(play, each));
  const [place, seniority] = [clamp(to, 0, actors.length - 1), idsIn(play.battle)];
  // A squadron moves as one, so a ship goes on past its own.
  const onward = place > actors.indexOf(unit) ? actors.slice(place) : actors.slice(0, place + 1).reverse();
  const displaced = onward.find((each) => !areSquadronMates(unit, each));
  if (!displaced || displaced === unit || !actors.includes(unit)) return refuse("It is already there.");
  const [leader, rival] = [leaderOf(play, unit), leaderOf(play, displaced)];
  if (leader === rival) return refuse(`${unit.name} and ${displaced.name} share one place in the order.`);
  moveInOrder(play, leader, play.battle.units.indexOf(rival));
  // Sharing its neighbour's number keeps the list sorted for whoever joins later.
  play.change(leader, { initiative: rival.initiative });
  closeRanks(play, seniority, unit);
  readmitNewcomers(play, unit);
  const side = actors.indexOf(displaced) < actors.indexOf(unit) ? "before" : "after";
  return log(play, unit, `${unit.name} now goes ${side} ${displaced.name}.`);
}

export function override(play: Play, unit: Unit, order: Override): Refusal | null {
  switch (order.do) {
    case "remove":
      play.emit({ was: "removed", id: unit.id });
      return log(play, unit, `${unit.name} is removed.`);
    case "place":
      return put(play, unit, order.pose);
    case "edit":
      return edit(play, unit, order.traits);
    case "damage":
      return damage(play, unit, order, order.part);
    case "heal":
      return order.part ? repair(play, unit, order.part, order.amount) : heal(play, unit, order.amount);
    case "save":
      return save(play, unit, order, order.damage, order.part);
    case "check":
      return check(play, unit, order.dc);
    case "portray":
      play.change(unit, { portrait: order.portrait });
      return log(play, unit, `${unit.name} has ${order.portrait ? "a picture of the GM's" : "its usual picture"}.`);
    case "register":
      play.change(unit, { papers: order.papers, revision: order.revision });
      return log(play, unit, `${unit.name} is kept in the shipyard.`);
    case "recommission":
      return recommission(play, unit, order.changes);
    case "reorder":
      return reorder(play, unit, order.to);
    case "colours":
      return showColours(play, unit, order.signal);
    case "role":
      return chooseRole(play, unit, order.role);
    case "command":
      return takeCommand(play, unit);
    case "step-down":
      return stepDown(play, unit);
    case "cast-off":
      return castOff(play, unit);
  }
}

function settingInWords(settings: Partial<Settings>): string[] {
  const { crewRules, hullPoints, diagonals, steadyDrift, driverCheck } = settings;
  return texts([
    crewRules && `The ${crewRules} crew rules apply.`,
    hullPoints && (hullPoints === "brisk" ? "The pace is brisk." : `Ships have ${hullPoints} hit points.`),
    diagonals && `Diagonals count ${diagonals === "equal" ? "5-5-5" : "5-10-5"}.`,
    steadyDrift !== undefined && `Drift ${steadyDrift ? "is steady" : "builds up"}.`,
    driverCheck !== undefined && `Drivers make ${driverCheck ? `a DC ${driverCheck}` : "no"} check before a save.`,
  ]);
}

export function changeSettings(play: Play, changes: Partial<Settings>): null {
  const before = play.battle.settings;
  play.rule({ settings: { ...before, ...changes } });
  play.note({ tone: "gm", text: settingInWords(changes).join(" ") });
  for (const unit of play.battle.units) {
    const hp = rescaledHp(play, unit, before, unit);
    if (hp === unit.hp) continue;
    play.change(unit, { hp });
    settle(play, unit);
  }
  return null;
}
