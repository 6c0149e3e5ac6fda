import { has, isGone, type Unit } from "../battle/unit.ts";
import type { Facing } from "../grid/facing.ts";
import { amidships, type Hull, poseOf } from "../grid/hull.ts";
import { type Collision, resolveCollision } from "./collisions.ts";
import { type Course, stretchesOf } from "./course.ts";
import { meet, stumble } from "./discovery.ts";
import { halt, lurch } from "./lurch.ts";
import { idsOf, nameOf } from "./obstacles.ts";
import { offerAttack, type Threat, threatsAlong } from "./opportunity.ts";
import type { Play } from "./play.ts";
import {
  GENTLE_FEET,
  type Impact,
  madeGood,
  type Meeting,
  type Overrun,
  type Passage,
  plot,
  RUN_UP_FEET,
  type Way,
  wayBeyond,
} from "./plot.ts";
import { isRefusal, type Refusal } from "./refusal.ts";
import { type Scene, turnRulesOf } from "./rulebook.ts";
import { HARPOON_RULING } from "./tethers.ts";
import { legsOf, type Step, track } from "./track.ts";

export const NO_RUN_UP = `With no run-up, a mover just stops: it set off touching the obstacle, or has stayed within ${RUN_UP_FEET} ft since it last hit it.`;

const GENTLE_CONTACT = `At ${GENTLE_FEET} ft a round or less, a vehicle that meets terrain or a solid object just stops.`;

/** A collision that ends the move even if it destroys what was hit. */
export interface DeadStop extends Collision {
  readonly stopsDead: true;
}

function travel(play: Play, unit: Unit, steps: readonly Step[]): void {
  if (steps.length > 0) play.emit({ was: "moved", id: unit.id, legs: legsOf(steps) });
  if (steps.some(({ swing }) => swing && swing.section !== amidships(unit)))
    play.note({
      tone: "helm",
      id: unit.id,
      text: `${unit.name} fends off to make the turn.`,
      ruling: "A hull that cannot turn amidships turns about the nearest section that is clear.",
    });
}

function collide(play: Play, unit: Unit, meeting: Meeting): Collision {
  const mover = play.latest(unit);
  const collision = turnRulesOf(play, mover).collide(play, mover, meeting);
  resolveCollision(play, mover, meeting, collision);
  return collision;
}

function runOver(play: Play, unit: Unit, overrun: Overrun): void {
  const { other, pushedTo } = overrun;
  meet(play, unit, overrun);
  collide(play, unit, overrun);
  if (pushedTo && !isGone(play.latest(other))) pushAside(play, other, pushedTo);
}

export function pushAside(play: Play, other: Unit, place: Hull): void {
  play.emit({ was: "moved", id: other.id, legs: [{ ...poseOf(place), motion: "pushed" }] });
  play.note({
    tone: "collision",
    id: other.id,
    text: `${other.name} is pushed aside.`,
    ruling: "An overrun vehicle goes to the nearest free place outside the mover's path.",
  });
}

/** The creatures that a passage gives an opportunity attack. Being carried by a current gives none. */
export function threatsOn(scene: Scene, unit: Unit, { steps }: Passage): Threat[] {
  return threatsAlong(
    scene,
    unit,
    steps.filter(({ motion }) => motion !== "drift").map(({ hull }) => hull),
  );
}

/** Takes the steps, with all that happens on the way, and says whether the mover got to their end. */
function makeWay(play: Play, unit: Unit, passage: Passage, taken: Step[]): boolean {
  const { steps, overruns } = passage;
  let done = 0;
  const goTo = (step: number): void => {
    const stretch = steps.slice(done, step);
    travel(play, unit, stretch);
    taken.push(...stretch);
    done = step;
  };
  for (const incident of [...threatsOn(play, unit, passage), ...overruns].sort((a, b) => a.step - b.step)) {
    goTo(incident.step);
    if ("by" in incident) offerAttack(play, incident, unit);
    else runOver(play, unit, incident);
    if (isStricken(play.latest(unit))) return false;
  }
  goTo(steps.length);
  return true;
}

/** It goes no farther, whatever is left of its move. */
export function isStricken(mover: Unit): boolean {
  return isGone(mover) || has(mover, "broken");
}

/** Says whether the mover has broken through. */
function strike(play: Play, unit: Unit, impact: Impact): boolean {
  const { other } = impact;
  meet(play, unit, impact);
  if (impact.harmless) {
    const text = `${unit.name} fetches up against ${nameOf(other)}, with no damage.`;
    play.note({
      tone: "collision",
      id: unit.id,
      others: idsOf(other),
      text,
      ruling: impact.gentle ? GENTLE_CONTACT : NO_RUN_UP,
    });
    return false;
  }
  if ("stopsDead" in collide(play, unit, impact)) return false;
  return typeof other !== "string" && isGone(play.latest(other)) && !isStricken(play.latest(unit));
}

/** Adds the steps that it takes to `taken`. */
function follow(play: Play, unit: Unit, way: Way, passage: Passage, taken: Step[]): void {
  if (!makeWay(play, unit, passage, taken)) return;
  const { impact, steps, heldBy } = passage;
  const contacts = impact ? [...new Set([...passage.contacts, impact.contact])] : passage.contacts;
  if (contacts.length > 0 || unit.contacts.length > 0) play.change(unit, { contacts });
  if (heldBy) {
    const text = `${unit.name} is brought up short by the chain to ${heldBy.name}.`;
    play.note({ tone: "collision", id: unit.id, others: [heldBy.id], text, ruling: HARPOON_RULING });
    halt(play, unit);
  }
  if (!impact) return;

  const onward = wayBeyond(way, steps.length);
  if (strike(play, unit, impact)) {
    const next = plot(play, play.latest(unit), onward);
    if (!isRefusal(next)) return follow(play, play.latest(unit), onward, next, taken);
    if (!holdHeading(play, play.latest(unit), onward, next, taken)) return;
  }
  // If the blow has broken it, or killed its team, that has thrown its passengers already.
  const hasStopped = unit.speed > 0 && play.latest(unit).speed === 0;
  halt(play, unit);
  if (!impact.harmless && !hasStopped) lurch(play, unit, impact.toward, way.speed);
  if (onward.stretches.some(isSwing) && !isGone(play.latest(unit)))
    play.note({
      tone: "helm",
      id: unit.id,
      text: `${unit.name} is stopped short of its turn.`,
      ruling: "A collision cancels a turn that would have come after it.",
    });
}

function isSwing({ motion }: Way["stretches"][number]): boolean {
  return motion === "swing";
}

export function shortOfTurn(way: Way): Way {
  return { ...way, stretches: way.stretches.slice(0, way.stretches.findIndex(isSwing)) };
}

/** For a turn that proves blocked once dice are rolled: the ship carries on to that point, and does not turn. */
function holdHeading(play: Play, unit: Unit, way: Way, blocked: Refusal, taken: Step[]): Refusal | null {
  const straight = shortOfTurn(way);
  const passage = plot(play, unit, straight);
  if (isRefusal(passage)) return passage;
  play.note({ tone: "helm", id: unit.id, text: `${unit.name} has no room to turn.`, working: [blocked.refused] });
  follow(play, unit, straight, passage, taken);
  return null;
}

/** Goes as far as a turn that something unseen has blocked, and stops there. */
function grope(play: Play, unit: Unit, way: Way, blocked: Refusal, taken: Step[]): Refusal | null {
  const straight = shortOfTurn(way);
  const passage = plot(play, unit, straight);
  if (isRefusal(passage)) return passage;
  follow(play, unit, straight, passage, taken);
  if (!stumble(play, unit, blocked)) return blocked;
  halt(play, unit);
  return null;
}

/** The way that a course takes in cells, and what the unit has banked at its end. */
export function wayOf(course: Course, unit: Unit, scale: number): Way & { banked: Unit["banked"] } {
  const { stretches, banked } = stretchesOf(course, unit, scale);
  // Backing is slow, though at epic scale it covers a whole tile.
  const rates = { way: course.astern ? GENTLE_FEET : course.feet, drift: course.drift?.feet ?? 0 };
  return { stretches, banked, fromRest: course.fromRest, speed: course.speed, rates, broken: 0 };
}

/** Why a course cannot be sailed as things stand. */
export function blockageOf(scene: Scene, unit: Unit, course: Course): Refusal | null {
  const passage = plot(scene, unit, wayOf(course, unit, scene.battle.chart.scale));
  return isRefusal(passage) ? passage : null;
}

/**
 * Gives the course as it was really sailed, which is the same object if nothing cut it short.
 * A unit is `committed` once it has done something on the strength of a course that was clear.
 */
export function sail(
  play: Play,
  unit: Unit,
  course: Course,
  { blind, committed }: { readonly blind?: boolean; readonly committed?: boolean } = {},
): Course | Refusal {
  const { scale } = play.battle.chart;
  const way = wayOf(course, unit, scale);
  const passage = plot(play, unit, way);
  const taken: Step[] = [];
  if (isRefusal(passage)) {
    const refusal = committed || blind ? (committed ? holdHeading : grope)(play, unit, way, passage, taken) : passage;
    return refusal ?? madeGood(course, way, taken, scale);
  }
  const { banked } = way;
  if (banked.way !== unit.banked.way || banked.drift !== unit.banked.drift) play.change(unit, { banked });
  follow(play, unit, way, passage, taken);
  return madeGood(course, way, taken, scale);
}

/** Pushes a unit harmlessly until anything is in the way, and says how many cells it went. */
export function push(play: Play, unit: Unit, toward: Facing, cells: number): number {
  const pushed = track(play, unit, [{ motion: "pushed", toward, cells }], true);
  const steps = isRefusal(pushed) ? [] : pushed.steps;
  travel(play, unit, steps);
  return steps.length;
}
