import { isSeen, unitIn } from "../../battle/battle.ts";
import { toCurrentScale } from "../../battle/chart-scale.ts";
import { areEnemies, hasCondition, isBeaten } from "../../battle/unit.ts";
import type { Cell, Facing } from "../../grid/facing.ts";
import { footprint } from "../../grid/hull.ts";
import { cellRect, centreOf, grown, type Rect } from "../../grid/rect.ts";
import { type AiContext, feetTo, isAttacking } from "../context.ts";
import { placeToSeek } from "../hazards/night.ts";
import { routeDistanceTo } from "../navigation/pathfinding.ts";
import { attackObjective } from "./attack.ts";
import { formationObjective } from "./keep-formation.ts";
import { cellsToRange, gapTo, holdCourse, keepGoing, type MoveObjective, STOP } from "./move-objective.ts";

const ESCORT_FEET = 40;

function travel(context: AiContext, goal: Rect, maySprint: boolean): MoveObjective {
  const { unit } = context;
  const route = routeDistanceTo(context, unit, goal);
  const direct = (centre: Cell, facing: Facing): number => gapTo(unit, centre, facing, grown(goal, -1));
  const cellsToGo = (centre: Cell, facing: Facing): number => {
    const gap = direct(centre, facing);
    return route && gap > 0 ? route(centre) + gap / 10 : gap;
  };
  return { cellsToGo, fireWeight: 0.03, movesFirst: true, maySprint };
}

function flee(context: AiContext): MoveObjective {
  const { foes, battle } = context;
  if (foes.length === 0) return keepGoing(context);
  const [places, horizon] = [foes.map((foe) => centreOf(footprint(foe))), 10_000 / battle.chart.scale];
  // A pursuer moves along one axis at a time, so this is Manhattan distance and zigzagging gains nothing.
  const cellsToGo = ({ x, y }: Cell): number =>
    Math.max(0, horizon - Math.min(...places.map((place) => Math.abs(x - place.x) + Math.abs(y - place.y))));
  return { cellsToGo, fireWeight: 0.03, movesFirst: true, maySprint: true };
}

function escort(context: AiContext, id: string | undefined): MoveObjective {
  const { battle } = context;
  const escorted = unitIn(battle, id);
  if (!escorted || isBeaten(escorted) || areEnemies(context.unit, escorted) || !isSeen(battle, escorted))
    return attackObjective(context);
  const isTooFar = feetTo(context, escorted) > 2 * ESCORT_FEET;
  return {
    cellsToGo: cellsToRange(context, escorted, ESCORT_FEET / 2, ESCORT_FEET),
    fireWeight: 0.25,
    movesFirst: isTooFar,
  };
}

/** The objective that follows from a unit's morale, its side's goals and its stance. */
export function objectiveOf(context: AiContext): MoveObjective {
  const { battle, unit, stance, raceGoal } = context;
  if (isBeaten(unit)) return STOP;
  if (hasCondition(unit, "fleeing")) return flee(context);
  if (raceGoal?.reach) return travel(context, toCurrentScale(battle.chart, raceGoal.reach), true);
  const isSeeking = context.foes.length === 0 && (isAttacking(stance) || stance?.kind === "board");
  const to = stance?.kind === "go" ? stance.to : isSeeking && placeToSeek(context, unit);
  if (to) {
    const { scale } = battle.chart;
    return travel(context, cellRect({ x: Math.floor(to.x / scale), y: Math.floor(to.y / scale) }), false);
  }
  if (stance?.kind === "escort") return escort(context, stance.at);
  if (stance?.kind === "hold") return holdCourse(context, 1, true);
  if (stance?.kind === "line-ahead" || stance?.kind === "line-abreast") return formationObjective(context, stance.kind);
  // A side that wins by lasting out, and has nobody to stop, has only to keep away.
  const playsForTime =
    !stance && !context.priorityTarget && context.goals.some(({ side, survive }) => survive && side === unit.side);
  return attackObjective(playsForTime ? { ...context, stance: { kind: "range" } } : context);
}
