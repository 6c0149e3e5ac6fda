import { apply } from "../battle/apply.ts";
import type { Terrain } from "../battle/battle.ts";
import type { Contact, Unit } from "../battle/unit.ts";
import { unitsWithin } from "../battle/whereabouts.ts";
import type { Cell, Facing } from "../grid/facing.ts";
import { cellsFor, footprint, type Hull, hullOf, poseOf } from "../grid/hull.ts";
import { centreOf, enclosing, intersection, overlaps, type Rect } from "../grid/rect.ts";
import { clearingFor } from "./clearing.ts";
import { isSolid } from "./collisions.ts";
import type { Course, Stretch } from "./course.ts";
import { Body, isTerrain, type Obstacle, obstacleOf, onMeeting } from "./obstacles.ts";
import { isRefusal, type Refusal } from "./refusal.ts";
import { bookOf, type Scene } from "./rulebook.ts";
import { type Step, track } from "./track.ts";

/** A unit must draw farther off than this before it can hit the same thing in earnest again. */
export const RUN_UP_FEET = 30;
/** At so many feet a round or fewer, a boat lands or berths unharmed. */
export const GENTLE_FEET = 10;

/** Two things touching in the course of a move. */
export interface Meeting {
  readonly other: Unit | Terrain;
  readonly at: Cell;
  readonly bowFirst: boolean;
  /** How many things the mover has already broken through in this move. */
  readonly broken: number;
  /** For a thing that is run over, the nearest free place outside the mover's path. */
  clearing?(this: void): Hull | null;
}

export interface Overrun extends Meeting {
  readonly other: Unit;
  /** How many steps come before it. */
  readonly step: number;
  readonly pushedTo: Hull | null;
}

export interface Impact extends Meeting {
  readonly contact: Contact;
  /** The way that the mover was going. */
  readonly toward: Facing;
  /** With no run-up, or at a crawl, the mover just stops. */
  readonly harmless: boolean;
  /** It meets terrain or a solid object too slowly to come to harm. */
  readonly gentle: boolean;
}

/** All that geometry can say of a move before any die is rolled. Previews and real moves both come from it. */
export interface Passage {
  readonly steps: readonly Step[];
  readonly end: Hull;
  readonly overruns: readonly Overrun[];
  readonly impact: Impact | null;
  /** The harpooner whose chain ends the move. */
  readonly heldBy?: Unit;
  /** The earlier collisions that it has still not drawn clear of. */
  readonly contacts: readonly Contact[];
}

export interface Way {
  readonly stretches: readonly Stretch[];
  readonly fromRest: boolean;
  readonly speed: number;
  /** The feet that it would cover in the round, under its own power and adrift. */
  readonly rates: { readonly way: number; readonly drift: number };
  readonly broken: number;
}

function touched(step: Step, obstacle: Rect): Rect {
  return intersection(footprint(step.hull), obstacle) ?? obstacle;
}

function meetingAt(step: Step, obstacle: Rect, { broken }: Way): Omit<Meeting, "other"> {
  return { at: centreOf(touched(step, obstacle)), bowFirst: !step.swing && step.toward === step.hull.facing, broken };
}

/** Runs over each smaller unit on the path. A boat that has nowhere to go ends the move; a swimmer ducks under. */
function overrunsOn(
  start: Scene,
  mover: Unit,
  steps: readonly Step[],
  way: Way,
): { overruns: Overrun[]; jam: { index: number; step: Step; obstacle: Obstacle } | null } {
  const area = steps.reduce((all, { hull }) => enclosing(all, footprint(hull)), footprint(mover));
  const waiting = new Set(
    unitsWithin(start.battle, area).filter(
      (other) => onMeeting(start, mover, other) === "overruns" && !overlaps(footprint(other), footprint(mover)),
    ),
  );
  const overruns: Overrun[] = [];
  if (waiting.size === 0) return { overruns, jam: null };
  let scene = start;
  for (const [index, step] of steps.entries())
    for (const other of waiting) {
      if (!overlaps(footprint(other), footprint(step.hull))) continue;
      waiting.delete(other);
      const afloat = bookOf(scene, other).body(other) === "vessel";
      const behind = { ...mover, ...steps[index - 1]?.hull };
      const now = scene;
      const clearing = (): Hull | null => clearingFor(now, other, behind, steps.slice(index));
      const pushedTo = afloat ? clearing() : null;
      if (afloat && !pushedTo && bookOf(scene, other).ship)
        return { overruns, jam: { index, step, obstacle: obstacleOf(other) } };
      overruns.push({ other, ...meetingAt(step, footprint(other), way), step: index, pushedTo, clearing });
      if (pushedTo)
        scene = { ...scene, battle: apply(scene.battle, { was: "changed", id: other.id, changes: poseOf(pushedTo) }) };
    }
  return { overruns, jam: null };
}

export function plot(scene: Scene, mover: Unit, way: Way): Passage | Refusal {
  const tracked = track(scene, mover, way.stretches);
  if (isRefusal(tracked)) return tracked;
  const { overruns, jam } = overrunsOn(scene, mover, tracked.steps, way);
  const steps = jam ? tracked.steps.slice(0, jam.index) : tracked.steps;
  const stop = jam ?? tracked.stop;

  const runUp = cellsFor(RUN_UP_FEET, scene.battle.chart.scale);
  const stillNear = mover.contacts.flatMap((contact) => {
    const body = Body.of(scene, contact);
    const near = [mover, ...steps.map(({ hull }) => hull)].every((hull) => body?.isWithin(runUp, footprint(hull)));
    return body && near ? [{ contact, body }] : [];
  });
  const end = steps.at(-1)?.hull ?? hullOf(mover);
  const contacts = stillNear.map(({ contact }) => contact);
  if (!stop) return { steps, end, overruns, contacts, impact: null, heldBy: tracked.heldBy };

  const { step, obstacle } = stop;
  const earlier = stillNear.find(({ body }) => body.includes(obstacle));
  const { x, y } = touched(step, obstacle);
  const gentle = way.rates[step.motion === "drift" ? "drift" : "way"] <= GENTLE_FEET && isSolid(scene, obstacle.value);
  const impact = {
    gentle,
    other: obstacle.value,
    ...meetingAt(step, obstacle, way),
    toward: step.toward,
    contact: earlier?.contact ?? (isTerrain(obstacle) ? { x, y } : obstacle.value.id),
    harmless:
      gentle || earlier !== undefined || (way.fromRest && new Body(scene, obstacle).isWithin(1, footprint(mover))),
  };
  return { steps, end, overruns, contacts, impact };
}

/** What is left of the stretches after so many steps. */
export function remainder(stretches: readonly Stretch[], steps: number): Stretch[] {
  let taken = steps;
  return stretches.flatMap((stretch) => {
    const length = stretch.motion === "swing" ? 1 : stretch.cells;
    const left = Math.min(length, length - taken);
    taken -= length;
    if (left <= 0) return [];
    return stretch.motion === "swing" ? stretch : { ...stretch, cells: left };
  });
}

/** So much of a course as these steps make good, where something has cut it short. */
export function madeGood(course: Course, way: Way, steps: readonly Step[], scale: number): Course {
  const left = remainder(way.stretches, steps.length);
  if (left.length === 0) return course;
  const feetOf = (motion: Step["motion"]): number => steps.filter((step) => step.motion === motion).length * scale;
  const isAdrift = left.every(({ motion }) => motion === "drift");
  const feet = isAdrift ? course.feet : Math.min(course.feet, feetOf("way"));
  const turn = left.some(({ motion }) => motion === "swing") ? null : course.turn;
  const drift = course.drift && feetOf("drift") > 0 ? { ...course.drift, feet: feetOf("drift") } : null;
  return { ...course, feet, turn, after: Math.min(course.after, feet), drift };
}

/** The rest of a way, for a mover that has broken through what it struck after so many steps. */
export function wayBeyond(way: Way, steps: number): Way {
  return { ...way, stretches: remainder(way.stretches, steps), fromRest: false, broken: way.broken + 1 };
}
