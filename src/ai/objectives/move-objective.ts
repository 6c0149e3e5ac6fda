import type { Unit } from "../../battle/unit.ts";
import { type Cell, type Facing, runsEastWest } from "../../grid/facing.ts";
import { cellsFor, footprint } from "../../grid/hull.ts";
import { centreOf, type Rect } from "../../grid/rect.ts";
import { FEET_STEP } from "../../rules/movement/course.ts";
import { turnRulesOf } from "../../rules/rulebook.ts";
import { type AiContext, feetTo } from "../context.ts";
import { shifted } from "../navigation/candidate-moves.ts";
import { isLandBetween, routeDistanceTo } from "../navigation/pathfinding.ts";

/** A moving goal is rounded to so many feet, so that one path search can be used again. */
const GOAL_GRID_FEET = 40;

/** Where a unit is trying to go, and how its moves should be scored. */
export interface MoveObjective {
  /** Cells still to go from a place: now or, if `later`, a round from now. */
  cellsToGo(centre: Cell, facing: Facing, later: boolean): number;
  /** How much its firing position counts, compared with getting there. */
  readonly fireWeight: number;
  /** The enemy that it is after. */
  readonly target?: Unit;
  /** What it would gain by ramming that enemy, in rounds of its own fire. */
  readonly ramGain?: number;
  /** It moves before it spends any action on a shot. */
  readonly movesFirst?: boolean;
  readonly maySprint?: boolean;
  /** It must end on an exact spot, so a sample of its moves is not enough. */
  readonly triesEveryMove?: boolean;
  /** The heading to end on. */
  readonly heading?: Facing;
  /** The feet to go each turn, for one that only holds its course. */
  readonly cruiseFeet?: number;
  /** It has no reason to weigh anchor. */
  readonly staysAnchored?: boolean;
}

/** Cells between the unit's hull, if it were there, and a block. */
export function gapTo({ length, beam }: Unit, { x, y }: Cell, facing: Facing, block: Rect): number {
  const width = runsEastWest(facing) ? length : beam;
  const height = length + beam - width;
  const across = Math.max(0, Math.abs(x - block.x - block.width / 2) - (width + block.width) / 2);
  const down = Math.max(0, Math.abs(y - block.y - block.height / 2) - (height + block.height) / 2);
  return Math.max(across, down) + Math.min(across, down) / 4;
}

function footprintNextRound({ battle }: AiContext, other: Unit): Rect {
  return shifted(footprint(other), other.facing, other.speed / battle.chart.scale);
}

function snappedToGrid({ battle }: AiContext, block: Rect): Rect {
  const side = cellsFor(GOAL_GRID_FEET, battle.chart.scale);
  const { x, y } = centreOf(block);
  return { x: Math.floor(x / side) * side, y: Math.floor(y / side) * side, width: side, height: side };
}

export function routeAroundLand(context: AiContext, block: Rect): MoveObjective["cellsToGo"] | null {
  return isLandBetween(context, context.unit, block)
    ? routeDistanceTo(context, context.unit, snappedToGrid(context, block))
    : null;
}

/** The distance from being between `least` and `most` feet from another unit. */
export function cellsToRange(context: AiContext, other: Unit, least: number, most: number): MoveObjective["cellsToGo"] {
  const { unit, battle } = context;
  const [now, next] = [footprint(other), footprintNextRound(context, other)];
  const [near, far] = [least / battle.chart.scale, Math.max(0, Math.floor(most / battle.chart.scale) - 1)];
  return (
    (feetTo(context, other) > most ? routeAroundLand(context, now) : null) ??
    ((centre, facing, later) => {
      const gap = gapTo(unit, centre, facing, later ? next : now);
      return Math.max(0, gap - far, near - gap);
    })
  );
}

export const STOP: MoveObjective = { cellsToGo: () => 0, fireWeight: 0, cruiseFeet: 0 };

export function holdCourse(context: AiContext, share: number, keepsSpeed: boolean): MoveObjective {
  const { unit, stance } = context;
  const heading = stance?.heading ?? unit.facing;
  const turns = turnRulesOf(context, unit);
  const full = Math.ceil((share * turns.fullSpeed(context, unit, unit.facing)) / FEET_STEP) * FEET_STEP;
  const hasMomentum =
    turns.forcedOrder(context, turns.atNextTurn(unit)) && turns.helmChoices(context, unit)[0]?.id === "steer";
  return {
    ...STOP,
    heading,
    movesFirst: true,
    cruiseFeet: hasMomentum && (keepsSpeed || unit.speed > 0) ? unit.speed : full,
  };
}

/** With no enemy in sight, it goes on as it was. */
export function keepGoing(context: AiContext): MoveObjective {
  return { ...holdCourse(context, 1, true), staysAnchored: true };
}
