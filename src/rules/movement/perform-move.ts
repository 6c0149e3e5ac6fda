import { hasCondition, isGone, type Unit } from "../../battle/unit.ts";
import type { Facing } from "../../grid/facing.ts";
import { amidships, type Hull, poseOf } from "../../grid/hull.ts";
import { HARPOON_RULING } from "../combat/harpoons.ts";
import { offerOpportunityAttack, type OpportunityThreat, threatsAlong } from "../creatures/opportunity-attacks.ts";
import { isRefusal, type Refusal } from "../refusal.ts";
import { type Collision, type Scene, turnRulesOf } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import type { Course, Encounter } from "../types/movement.ts";
import { resolveCollision } from "./collisions.ts";
import { segmentsOf } from "./course.ts";
import { obstacleIds, obstacleName } from "./obstacles.ts";
import {
  courseTravelled,
  GENTLE_FEET,
  type GridMove,
  type Impact,
  moveAfterBreakthrough,
  type Overrun,
  plotMove,
  type PlottedMove,
  RUN_UP_FEET,
} from "./plot-move.ts";
import { revealBlockers, revealOnContact } from "./reveal-hidden.ts";
import { halt, throwPassengers } from "./sudden-stop.ts";
import { type HullStep, legsOf, tracePath } from "./trace-path.ts";

export const NO_RUN_UP_RULING = `With no run-up, a mover just stops: it set off touching the obstacle, or has stayed within ${RUN_UP_FEET} ft since it last hit it.`;

const GENTLE_CONTACT_RULING = `At ${GENTLE_FEET} ft a round or less, a vehicle that meets terrain or a solid object just stops.`;

function emitSteps(tx: Transaction, unit: Unit, steps: readonly HullStep[]): void {
  if (steps.length > 0) tx.emit({ was: "moved", id: unit.id, legs: legsOf(steps) });
  if (steps.some(({ swing }) => swing && swing.section !== amidships(unit)))
    tx.log({
      tone: "helm",
      id: unit.id,
      text: `${unit.name} fends off to make the turn.`,
      ruling: "A hull that cannot turn amidships turns about the nearest section that is clear.",
    });
}

function collide(tx: Transaction, unit: Unit, encounter: Encounter): Collision {
  const mover = tx.latest(unit);
  const collision = turnRulesOf(tx, mover).collide(tx, mover, encounter);
  resolveCollision(tx, mover, encounter, collision);
  return collision;
}

function runOver(tx: Transaction, unit: Unit, overrun: Overrun): void {
  const { other, pushedTo } = overrun;
  revealOnContact(tx, unit, overrun);
  collide(tx, unit, overrun);
  if (pushedTo && !isGone(tx.latest(other))) pushAside(tx, other, pushedTo);
}

export function pushAside(tx: Transaction, other: Unit, place: Hull): void {
  tx.emit({ was: "moved", id: other.id, legs: [{ ...poseOf(place), motion: "pushed" }] });
  tx.log({
    tone: "collision",
    id: other.id,
    text: `${other.name} is pushed aside.`,
    ruling: "An overrun vehicle goes to the nearest free place outside the mover's path.",
  });
}

/** The opportunity attacks that a move offers. Being carried by a current offers none. */
export function threatsDuring(scene: Scene, unit: Unit, { steps }: PlottedMove): OpportunityThreat[] {
  return threatsAlong(
    scene,
    unit,
    steps.filter(({ motion }) => motion !== "drift").map(({ hull }) => hull),
  );
}

/** Takes the steps, with all that happens on the way, and says whether the mover got to their end. */
function takeSteps(tx: Transaction, unit: Unit, plotted: PlottedMove, taken: HullStep[]): boolean {
  const { steps, overruns } = plotted;
  let done = 0;
  const goTo = (step: number): void => {
    const pending = steps.slice(done, step);
    emitSteps(tx, unit, pending);
    taken.push(...pending);
    done = step;
  };
  for (const incident of [...threatsDuring(tx, unit, plotted), ...overruns].sort((a, b) => a.step - b.step)) {
    goTo(incident.step);
    if ("by" in incident) offerOpportunityAttack(tx, incident, unit);
    else runOver(tx, unit, incident);
    if (isGoneOrBroken(tx.latest(unit))) return false;
  }
  goTo(steps.length);
  return true;
}

/** Such a mover goes no farther, whatever is left of its move. */
export function isGoneOrBroken(mover: Unit): boolean {
  return isGone(mover) || hasCondition(mover, "broken");
}

/** Says whether the mover has broken through. */
function resolveImpact(tx: Transaction, unit: Unit, impact: Impact): boolean {
  const { other } = impact;
  revealOnContact(tx, unit, impact);
  if (impact.harmless) {
    const text = `${unit.name} fetches up against ${obstacleName(other)}, with no damage.`;
    tx.log({
      tone: "collision",
      id: unit.id,
      others: obstacleIds(other),
      text,
      ruling: impact.gentle ? GENTLE_CONTACT_RULING : NO_RUN_UP_RULING,
    });
    return false;
  }
  if (collide(tx, unit, impact).stopsDead) return false;
  return typeof other !== "string" && isGone(tx.latest(other)) && !isGoneOrBroken(tx.latest(unit));
}

/** Adds the steps that it takes to `taken`. */
function followPlot(tx: Transaction, unit: Unit, move: GridMove, plotted: PlottedMove, taken: HullStep[]): void {
  if (!takeSteps(tx, unit, plotted, taken)) return;
  const { impact, steps, heldBy } = plotted;
  const contacts = impact ? [...new Set([...plotted.contacts, impact.contact])] : plotted.contacts;
  if (contacts.length > 0 || unit.contacts.length > 0) tx.changeUnit(unit, { contacts });
  if (heldBy) {
    const text = `${unit.name} is brought up short by the chain to ${heldBy.name}.`;
    tx.log({ tone: "collision", id: unit.id, others: [heldBy.id], text, ruling: HARPOON_RULING });
    halt(tx, unit);
  }
  if (!impact) return;

  const onward = moveAfterBreakthrough(move, steps.length);
  if (resolveImpact(tx, unit, impact)) {
    const next = plotMove(tx, tx.latest(unit), onward);
    if (!isRefusal(next)) return followPlot(tx, tx.latest(unit), onward, next, taken);
    if (!holdHeading(tx, tx.latest(unit), onward, next, taken)) return;
  }
  // If the collision broke it or killed its team, it has stopped already, and its passengers have been thrown.
  const hasStopped = unit.speed > 0 && tx.latest(unit).speed === 0;
  halt(tx, unit);
  if (!impact.harmless && !hasStopped) throwPassengers(tx, unit, impact.toward, move.speed);
  if (onward.segments.some(isSwing) && !isGone(tx.latest(unit)))
    tx.log({
      tone: "helm",
      id: unit.id,
      text: `${unit.name} is stopped short of its turn.`,
      ruling: "A collision cancels a turn that would have come after it.",
    });
}

function isSwing({ motion }: GridMove["segments"][number]): boolean {
  return motion === "swing";
}

export function moveBeforeTurn(move: GridMove): GridMove {
  return { ...move, segments: move.segments.slice(0, move.segments.findIndex(isSwing)) };
}

/** For a turn that proves blocked once dice are rolled: the ship carries on to that point, and does not turn. */
function holdHeading(tx: Transaction, unit: Unit, move: GridMove, blocked: Refusal, taken: HullStep[]): Refusal | null {
  const straight = moveBeforeTurn(move);
  const plotted = plotMove(tx, unit, straight);
  if (isRefusal(plotted)) return plotted;
  tx.log({ tone: "helm", id: unit.id, text: `${unit.name} has no room to turn.`, working: [blocked.refused] });
  followPlot(tx, unit, straight, plotted, taken);
  return null;
}

/** Goes as far as a turn that something unseen has blocked, and stops there. */
function stopAtUnseenObstacle(
  tx: Transaction,
  unit: Unit,
  move: GridMove,
  blocked: Refusal,
  taken: HullStep[],
): Refusal | null {
  const straight = moveBeforeTurn(move);
  const plotted = plotMove(tx, unit, straight);
  if (isRefusal(plotted)) return plotted;
  followPlot(tx, unit, straight, plotted, taken);
  if (!revealBlockers(tx, unit, blocked)) return blocked;
  halt(tx, unit);
  return null;
}

/** Turns a course in feet into a move in cells, with the feet that the unit has banked at its end. */
export function gridMoveOf(course: Course, unit: Unit, scale: number): GridMove & { banked: Unit["banked"] } {
  const { segments, banked } = segmentsOf(course, unit, scale);
  // Backing is slow, though at epic scale it covers a whole tile.
  const rates = { way: course.astern ? GENTLE_FEET : course.feet, drift: course.drift?.feet ?? 0 };
  return { segments, banked, fromRest: course.fromRest, speed: course.speed, rates, broken: 0 };
}

/** Why a course cannot be sailed as things stand. */
export function courseRefusal(scene: Scene, unit: Unit, course: Course): Refusal | null {
  const plotted = plotMove(scene, unit, gridMoveOf(course, unit, scene.battle.chart.scale));
  return isRefusal(plotted) ? plotted : null;
}

/**
 * Gives the course as it was really sailed, which is the same object if nothing cut it short.
 * A unit is `committed` if its order has already had an effect, so a turn that is now blocked cannot refuse the order.
 */
export function performMove(
  tx: Transaction,
  unit: Unit,
  course: Course,
  { blind, committed }: { readonly blind?: boolean; readonly committed?: boolean } = {},
): Course | Refusal {
  const { scale } = tx.battle.chart;
  const move = gridMoveOf(course, unit, scale);
  const plotted = plotMove(tx, unit, move);
  const taken: HullStep[] = [];
  if (isRefusal(plotted)) {
    const refusal =
      committed || blind ? (committed ? holdHeading : stopAtUnseenObstacle)(tx, unit, move, plotted, taken) : plotted;
    return refusal ?? courseTravelled(course, move, taken, scale);
  }
  const { banked } = move;
  if (banked.way !== unit.banked.way || banked.drift !== unit.banked.drift) tx.changeUnit(unit, { banked });
  followPlot(tx, unit, move, plotted, taken);
  return courseTravelled(course, move, taken, scale);
}

/** Pushes a unit harmlessly until anything is in the way, and says how many cells it went. */
export function pushUnit(tx: Transaction, unit: Unit, toward: Facing, cells: number): number {
  const pushed = tracePath(tx, unit, [{ motion: "pushed", toward, cells }], true);
  const steps = isRefusal(pushed) ? [] : pushed.steps;
  emitSteps(tx, unit, steps);
  return steps.length;
}
