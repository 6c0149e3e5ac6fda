import { apply } from "../../battle/apply.ts";
import { unitsWithin } from "../../battle/spatial-queries.ts";
import type { Contact, Unit } from "../../battle/unit.ts";
import type { Facing } from "../../grid/facing.ts";
import { cellsFor, footprint, type Hull, hullOf, poseOf } from "../../grid/hull.ts";
import { centreOf, enclosing, intersection, overlaps, type Rect } from "../../grid/rect.ts";
import { isRefusal, type Refusal } from "../refusal.ts";
import { bookOf, type Scene } from "../rulebook.ts";
import type { Course, Encounter } from "../types/movement.ts";
import { isSolid } from "./collision-rules.ts";
import type { MoveSegment } from "./course.ts";
import { contactResult, isTerrain, type Obstacle, obstacleOf, WholeObstacle } from "./obstacles.ts";
import { placeOutOfPath } from "./push-aside.ts";
import { type HullStep, tracePath } from "./trace-path.ts";

/** A unit must get farther away than this before hitting the same thing again does damage. */
export const RUN_UP_FEET = 30;
/** At so many feet a round or fewer, a boat lands or berths unharmed. */
export const GENTLE_FEET = 10;

export interface Overrun extends Encounter {
  readonly other: Unit;
  /** How many steps come before it. */
  readonly step: number;
  readonly pushedTo: Hull | null;
}

export interface Impact extends Encounter {
  readonly contact: Contact;
  /** The way that the mover was going. */
  readonly toward: Facing;
  /** With no run-up, or at a crawl, the mover just stops. */
  readonly harmless: boolean;
  /** It meets terrain or a solid object too slowly to come to harm. */
  readonly gentle: boolean;
}

/** All that geometry can say of a move before any die is rolled. Previews and real moves both come from it. */
export interface PlottedMove {
  readonly steps: readonly HullStep[];
  readonly end: Hull;
  readonly overruns: readonly Overrun[];
  readonly impact: Impact | null;
  /** The harpooner whose chain ends the move. */
  readonly heldBy?: Unit;
  /** The things that it has hit before and is still too near for a new run-up. */
  readonly contacts: readonly Contact[];
}

export interface GridMove {
  readonly segments: readonly MoveSegment[];
  readonly fromRest: boolean;
  readonly speed: number;
  /** The feet that it would cover in the round, under its own power and adrift. */
  readonly rates: { readonly way: number; readonly drift: number };
  readonly broken: number;
}

function touched(step: HullStep, obstacle: Rect): Rect {
  return intersection(footprint(step.hull), obstacle) ?? obstacle;
}

function encounterAt(step: HullStep, obstacle: Rect, { broken }: GridMove): Omit<Encounter, "other"> {
  return { at: centreOf(touched(step, obstacle)), bowFirst: !step.swing && step.toward === step.hull.facing, broken };
}

/** Runs over each smaller unit on the path. A boat that has nowhere to go ends the move; a swimmer ducks under. */
function overrunsOn(
  start: Scene,
  mover: Unit,
  steps: readonly HullStep[],
  move: GridMove,
): { overruns: Overrun[]; jam: { index: number; step: HullStep; obstacle: Obstacle } | null } {
  const area = steps.reduce((all, { hull }) => enclosing(all, footprint(hull)), footprint(mover));
  const waiting = new Set(
    unitsWithin(start.battle, area).filter(
      (other) => contactResult(start, mover, other) === "overruns" && !overlaps(footprint(other), footprint(mover)),
    ),
  );
  const overruns: Overrun[] = [];
  if (waiting.size === 0) return { overruns, jam: null };
  let scene = start;
  for (const [index, step] of steps.entries())
    for (const other of waiting) {
      if (!overlaps(footprint(other), footprint(step.hull))) continue;
      waiting.delete(other);
      const isVessel = bookOf(scene, other).bodyKind(other) === "vessel";
      const behind = { ...mover, ...steps[index - 1]?.hull };
      const now = scene;
      const clearing = (): Hull | null => placeOutOfPath(now, other, behind, steps.slice(index));
      const pushedTo = isVessel ? clearing() : null;
      if (isVessel && !pushedTo && bookOf(scene, other).ship)
        return { overruns, jam: { index, step, obstacle: obstacleOf(other) } };
      overruns.push({ other, ...encounterAt(step, footprint(other), move), step: index, pushedTo, clearing });
      if (pushedTo)
        scene = { ...scene, battle: apply(scene.battle, { was: "changed", id: other.id, changes: poseOf(pushedTo) }) };
    }
  return { overruns, jam: null };
}

export function plotMove(scene: Scene, mover: Unit, move: GridMove): PlottedMove | Refusal {
  const tracked = tracePath(scene, mover, move.segments);
  if (isRefusal(tracked)) return tracked;
  const { overruns, jam } = overrunsOn(scene, mover, tracked.steps, move);
  const steps = jam ? tracked.steps.slice(0, jam.index) : tracked.steps;
  const stop = jam ?? tracked.stop;

  const runUp = cellsFor(RUN_UP_FEET, scene.battle.chart.scale);
  const stillNear = mover.contacts.flatMap((contact) => {
    const body = WholeObstacle.of(scene, contact);
    const near = [mover, ...steps.map(({ hull }) => hull)].every((hull) => body?.isWithin(runUp, footprint(hull)));
    return body && near ? [{ contact, body }] : [];
  });
  const end = steps.at(-1)?.hull ?? hullOf(mover);
  const contacts = stillNear.map(({ contact }) => contact);
  if (!stop) return { steps, end, overruns, contacts, impact: null, heldBy: tracked.heldBy };

  const { step, obstacle } = stop;
  const earlier = stillNear.find(({ body }) => body.includes(obstacle));
  const { x, y } = touched(step, obstacle);
  const gentle = move.rates[step.motion === "drift" ? "drift" : "way"] <= GENTLE_FEET && isSolid(scene, obstacle.value);
  const impact = {
    gentle,
    other: obstacle.value,
    ...encounterAt(step, obstacle, move),
    toward: step.toward,
    contact: earlier?.contact ?? (isTerrain(obstacle) ? { x, y } : obstacle.value.id),
    harmless:
      gentle ||
      earlier !== undefined ||
      (move.fromRest && new WholeObstacle(scene, obstacle).isWithin(1, footprint(mover))),
  };
  return { steps, end, overruns, contacts, impact };
}

/** What is left of the segments after so many steps. */
export function segmentsAfter(segments: readonly MoveSegment[], steps: number): MoveSegment[] {
  let taken = steps;
  return segments.flatMap((segment) => {
    const length = segment.motion === "swing" ? 1 : segment.cells;
    const left = Math.min(length, length - taken);
    taken -= length;
    if (left <= 0) return [];
    return segment.motion === "swing" ? segment : { ...segment, cells: left };
  });
}

/** The part of a course that these steps cover, for a move that was cut short. */
export function courseTravelled(course: Course, move: GridMove, steps: readonly HullStep[], scale: number): Course {
  const left = segmentsAfter(move.segments, steps.length);
  if (left.length === 0) return course;
  const feetOf = (motion: HullStep["motion"]): number => steps.filter((step) => step.motion === motion).length * scale;
  const isAdrift = left.every(({ motion }) => motion === "drift");
  const feet = isAdrift ? course.feet : Math.min(course.feet, feetOf("way"));
  const turn = left.some(({ motion }) => motion === "swing") ? null : course.turn;
  const drift = course.drift && feetOf("drift") > 0 ? { ...course.drift, feet: feetOf("drift") } : null;
  return { ...course, feet, turn, after: Math.min(course.after, feet), drift };
}

/** The rest of a move, for a mover that has broken through what it struck after so many steps. */
export function moveAfterBreakthrough(move: GridMove, steps: number): GridMove {
  return { ...move, segments: segmentsAfter(move.segments, steps), fromRest: false, broken: move.broken + 1 };
}
