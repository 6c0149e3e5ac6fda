import type { Leg } from "../../battle/events.ts";
import type { Unit } from "../../battle/unit.ts";
import { type Cell, type Facing, FACING_VECTORS } from "../../grid/facing.ts";
import { footprint, type Hull, hullAt, hullOf } from "../../grid/hull.ts";
import { enclosing, overlaps, type Rect } from "../../grid/rect.ts";
import {
  type QuarterTurn,
  sectionsByPreference,
  swing,
  type Swing,
  swingRoom,
  swingTouches,
  touchedCells,
} from "../../grid/swing.ts";
import { chainLimitOf } from "../combat/harpoons.ts";
import type { Refusal } from "../refusal.ts";
import type { Scene } from "../rulebook.ts";
import { joinWithAnd } from "../words.ts";
import type { MoveSegment } from "./course.ts";
import { contactResult, type Obstacle, obstacleName, obstaclesIn, WholeObstacle } from "./obstacles.ts";

/** One cell of travel, or one turn. */
export interface HullStep {
  readonly hull: Hull;
  readonly motion: Leg["motion"];
  /** The way that the hull was going; for a turn, its new heading. */
  readonly toward: Facing;
  readonly swing?: Swing;
}

/** The steps that a hull can take, and the one that it cannot. */
export interface TracedPath {
  readonly steps: readonly HullStep[];
  readonly stop: { readonly step: HullStep; readonly obstacle: Obstacle } | null;
  /** The harpooner whose chain has brought it up short. */
  readonly heldBy?: Unit;
}

export function legsOf(steps: readonly HullStep[]): Leg[] {
  return steps
    .filter((step, index) => step.swing ?? steps[index + 1]?.motion !== step.motion)
    .map(({ hull: { x, y, facing }, motion, swing: turn }) =>
      turn ? { x, y, facing, motion, pivot: turn.pivot } : { x, y, facing, motion },
    );
}

function advanced(hull: Hull, toward: Facing, cells: number): Hull {
  const { x, y } = FACING_VECTORS[toward];
  return hullAt(hull, hull.x + x * cells, hull.y + y * cells);
}

/** Fending off: the first section, from amidships outward, about which the hull can turn. */
function clearSwing(hull: Hull, turn: QuarterTurn, obstacles: readonly Obstacle[]): Swing | null {
  const isClear = (candidate: Swing): boolean =>
    !obstacles.some((each) => overlaps(each, candidate.bounds) && swingTouches(candidate, each));
  const usual = swing(hull, turn);
  if (isClear(usual)) return usual;
  for (const section of sectionsByPreference(hull).slice(1)) {
    const candidate = swing(hull, turn, section);
    if (isClear(candidate)) return candidate;
  }
  return null;
}

function blockedTurn(hull: Hull, turn: QuarterTurn, obstacles: readonly Obstacle[]): Refusal {
  const attempt = swing(hull, turn);
  const blocking = obstacles.filter((obstacle) => swingTouches(attempt, obstacle));
  const names = [...new Set(blocking.map(({ value }) => obstacleName(value)))];
  return {
    refused: `No room to turn to ${turn}: ${joinWithAnd(names)} ${names.length > 1 ? "are" : "is"} in the way.`,
    cells: blocking.flatMap((obstacle): Cell[] => touchedCells(attempt, obstacle)),
  };
}

/** Moves a hull along the segments, a cell at a time, until something stops it. */
export function tracePath(
  scene: Scene,
  mover: Unit,
  segments: readonly MoveSegment[],
  pushed: boolean = false,
): TracedPath | Refusal {
  const stoppers = (area: Rect): Obstacle[] =>
    obstaclesIn(scene, mover, area).filter(({ value }) => pushed || contactResult(scene, mover, value) === "stops");
  let hull = hullOf(mover);
  // If the GM has dropped it on an obstacle, that one does not stop it until it has got clear.
  let startedOn = stoppers(footprint(hull)).map((obstacle) => new WholeObstacle(scene, obstacle));
  const blocks = (obstacle: Obstacle): boolean => !startedOn.some((body) => body.includes(obstacle));
  const chainLimit = chainLimitOf(scene, mover);
  const steps: HullStep[] = [];
  const take = (step: HullStep): void => {
    steps.push(step);
    hull = step.hull;
    if (startedOn.length > 0) startedOn = startedOn.filter((body) => body.isWithin(0, footprint(hull)));
  };

  for (const segment of segments) {
    if (segment.motion === "swing") {
      const around = stoppers(swingRoom(hull)).filter(blocks);
      const turn = clearSwing(hull, segment.turn, around);
      if (!turn) return blockedTurn(hull, segment.turn, around);
      take({ hull: turn.hull, motion: "swing", toward: turn.hull.facing, swing: turn });
      continue;
    }
    const { motion, toward, cells } = segment;
    if (cells === 0) continue;
    const ahead = stoppers(enclosing(footprint(hull), footprint(advanced(hull, toward, cells))));
    for (let cell = 0; cell < cells; cell++) {
      const step = { hull: advanced(hull, toward, 1), motion, toward };
      const heldBy = chainLimit(step.hull, hull);
      if (heldBy) return { steps, stop: null, heldBy };
      const obstacle = ahead.find((each) => overlaps(each, footprint(step.hull)) && blocks(each));
      if (obstacle) return { steps, stop: { step, obstacle } };
      take(step);
    }
  }
  return { steps, stop: null };
}
