import { has, isGone, type Unit } from "../battle/unit.ts";
import type { Facing } from "../grid/facing.ts";
import { amidships, type Hull, poseOf } from "../grid/hull.ts";
import { type Collision, resolveCollision } from "./collisions.ts";
import { type Course, stretchesOf } from "./course.ts";
import { meet, stumble } from "./discovery.ts";
import { lurch } from "./lurch.ts";
import { nameOf } from "./obstacles.ts";
import { offerAttack, type Threat, threatsAlong } from "./opportunity.ts";
import type { Play } from "./play.ts";
import {
  type Impact,
  type Meeting,
  type Overrun,
  type Passage,
  plot,
  remainder,
  RUN_UP_FEET,
  type Way,
} from "./plot.ts";
import { isRefusal, type Refusal } from "./refusal.ts";
import { type Scene, turnRulesOf } from "./rulebook.ts";
import { HARPOON_RULING } from "./tethers.ts";
import { legsOf, type Step, track } from "./track.ts";

export const NO_RUN_UP = `With no run-up, a mover just stops: it set off touching the obstacle, or has stayed within ${RUN_UP_FEET} ft since it last hit it.`;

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
function makeWay(play: Play, unit: Unit, passage: Passage): boolean {
  const { steps, overruns } = passage;
  let done = 0;
  for (const incident of [...threatsOn(play, unit, passage), ...overruns].sort((a, b) => a.step - b.step)) {
    travel(play, unit, steps.slice(done, incident.step));
    done = incident.step;
    if ("by" in incident) offerAttack(play, incident, unit);
    else runOver(play, unit, incident);
    if (isGone(play.latest(unit)) || has(play.latest(unit), "broken")) return false;
  }
  travel(play, unit, steps.slice(done));
  return true;
}

/** Says whether the mover has broken through. */
function strike(play: Play, unit: Unit, impact: Impact): boolean {
  const { other } = impact;
  meet(play, unit, impact);
  if (impact.harmless) {
    const text = `${unit.name} fetches up against ${nameOf(other)}, with no damage.`;
    play.note({ tone: "collision", id: unit.id, text, ruling: NO_RUN_UP });
    return false;
  }
  if ("stopsDead" in collide(play, unit, impact)) return false;
  const mover = play.latest(unit);
  return typeof other !== "string" && isGone(play.latest(other)) && !isGone(mover) && !has(mover, "broken");
}

function halt(play: Play, unit: Unit): void {
  play.change(unit, { banked: { way: 0, drift: 0 } });
  turnRulesOf(play, unit).halt(play, play.latest(unit));
}

function follow(play: Play, unit: Unit, way: Way, passage: Passage): void {
  if (!makeWay(play, unit, passage)) return;
  const { impact, steps, heldBy } = passage;
  const contacts = impact ? [...new Set([...passage.contacts, impact.contact])] : passage.contacts;
  if (contacts.length > 0 || unit.contacts.length > 0) play.change(unit, { contacts });
  if (heldBy) {
    const text = `${unit.name} is brought up short by ${heldBy.name}'s chain.`;
    play.note({ tone: "collision", id: unit.id, text, ruling: HARPOON_RULING });
    halt(play, unit);
  }
  if (!impact) return;

  const stretches = remainder(way.stretches, steps.length);
  if (strike(play, unit, impact)) {
    const onward = { ...way, stretches, fromRest: false, broken: way.broken + 1 };
    const next = plot(play, play.latest(unit), onward);
    if (!isRefusal(next)) return follow(play, play.latest(unit), onward, next);
    if (!holdHeading(play, play.latest(unit), onward, next)) return;
  }
  halt(play, unit);
  if (!impact.harmless) lurch(play, unit, impact.toward, way.speed);
  if (stretches.some(isSwing) && !isGone(play.latest(unit)))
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

function shortOfTurn(way: Way): Way {
  return { ...way, stretches: way.stretches.slice(0, way.stretches.findIndex(isSwing)) };
}

/** For a turn that proves blocked once dice are rolled: the ship carries on to that point, and does not turn. */
function holdHeading(play: Play, unit: Unit, way: Way, blocked: Refusal): Refusal | null {
  const straight = shortOfTurn(way);
  const passage = plot(play, unit, straight);
  if (isRefusal(passage)) return passage;
  play.note({ tone: "helm", id: unit.id, text: blocked.refused });
  follow(play, unit, straight, passage);
  return null;
}

/** Goes as far as a turn that something unseen has blocked, and stops there. */
function grope(play: Play, unit: Unit, way: Way, blocked: Refusal): Refusal | null {
  const straight = shortOfTurn(way);
  const passage = plot(play, unit, straight);
  if (isRefusal(passage)) return passage;
  follow(play, unit, straight, passage);
  if (!stumble(play, unit, blocked)) return blocked;
  halt(play, unit);
  return null;
}

/** The way that a course takes in cells, and what the unit has banked at its end. */
export function wayOf(course: Course, unit: Unit, scale: number): Way & { banked: Unit["banked"] } {
  const { stretches, banked } = stretchesOf(course, unit, scale);
  return { stretches, banked, fromRest: course.fromRest, speed: course.speed, broken: 0 };
}

/** Why a course cannot be sailed as things stand. */
export function blockageOf(scene: Scene, unit: Unit, course: Course): Refusal | null {
  const passage = plot(scene, unit, wayOf(course, unit, scene.battle.chart.scale));
  return isRefusal(passage) ? passage : null;
}

/** A unit is `committed` once it has done something on the strength of a course that was clear. */
export function sail(
  play: Play,
  unit: Unit,
  course: Course,
  { blind, committed }: { readonly blind?: boolean; readonly committed?: boolean } = {},
): Refusal | null {
  const way = wayOf(course, unit, play.battle.chart.scale);
  const passage = plot(play, unit, way);
  if (isRefusal(passage) && committed) return holdHeading(play, unit, way, passage);
  if (isRefusal(passage)) return blind ? grope(play, unit, way, passage) : passage;
  const { banked } = way;
  if (banked.way !== unit.banked.way || banked.drift !== unit.banked.drift) play.change(unit, { banked });
  follow(play, unit, way, passage);
  return null;
}

/** Pushes a unit harmlessly until anything is in the way, and says how many cells it went. */
export function push(play: Play, unit: Unit, toward: Facing, cells: number): number {
  const pushed = track(play, unit, [{ motion: "pushed", toward, cells }], true);
  const steps = isRefusal(pushed) ? [] : pushed.steps;
  travel(play, unit, steps);
  return steps.length;
}
