import { unitWithChanges } from "../../battle/apply.ts";
import { unitsWithin } from "../../battle/spatial-queries.ts";
import { areEnemies, isBeaten, type Unit } from "../../battle/unit.ts";
import { stepped } from "../../grid/facing.ts";
import { cellsFor, footprint, type Hull, hullOf } from "../../grid/hull.ts";
import { enclosing, grown, overlaps, type Rect } from "../../grid/rect.ts";
import { swing, swingTouches } from "../../grid/swing.ts";
import { isSolid } from "../../rules/movement/collision-rules.ts";
import { segmentsOf } from "../../rules/movement/course.ts";
import { contactResult } from "../../rules/movement/obstacles.ts";
import { gridMoveOf } from "../../rules/movement/perform-move.ts";
import { plotMove, type PlottedMove } from "../../rules/movement/plot-move.ts";
import type { UnitOrder } from "../../rules/orders.ts";
import { isRefusal } from "../../rules/refusal.ts";
import { type Scene, turnRulesOf } from "../../rules/rulebook.ts";
import { forcedOrderOf, planOrder } from "../../rules/turns/plan-order.ts";
import { type AiContext, legalPlan } from "../context.ts";
import { blockingTerrainIn } from "./pathfinding.ts";

/** What may come of a move, from the best to the worst. */
export const RISK = {
  none: 0,
  tight: 1,
  crowding: 2,
  bump: 3,
  collision: 4,
  friend: 5,
  leeShore: 6,
  aground: 7,
} as const;
/** Any ship can stop in fewer turns than this, and a glider needs only to be able to keep clear. */
const TURNS_AHEAD = 3;
/** Half the speed of the fastest ship. */
const LONGEST_LANE_FEET = 40;

/** The unit after an order, or `null` if it is refused or touches land. Other ships will have moved, so are left out. */
function cleared(scene: Scene, unit: Unit, order: UnitOrder): Unit | null {
  const plan = planOrder(scene, unit, order);
  if (isRefusal(plan) || !plan.course) return null;
  const { stretches, banked } = segmentsOf(plan.course, unit, scene.battle.chart.scale);
  let hull: Hull = hullOf(unit);
  for (const stretch of stretches) {
    if (stretch.motion === "swing") {
      const turn = swing(hull, stretch.turn);
      if (blockingTerrainIn(scene, unit, turn.bounds).some((piece) => swingTouches(turn, piece))) return null;
      ({ hull } = turn);
    } else if (stretch.cells > 0) {
      const from = footprint(hull);
      hull = stepped(hull, stretch.toward, stretch.cells);
      if (blockingTerrainIn(scene, unit, enclosing(from, footprint(hull))).length > 0) return null;
    }
  }
  return { ...unitWithChanges(unit, plan.changes), ...hull, banked };
}

/** Whether it can take off its way before it meets land. Once stopped, it can anchor against any current. */
function canStop(scene: Scene, moved: Unit, turning: boolean, turnsLeft: number): boolean {
  if (moved.speed === 0 || turnsLeft === 0) return true;
  const unit = turnRulesOf(scene, moved).atNextTurn(moved);
  const brake = { do: "decelerate", unit: unit.id } as const;
  const plain: UnitOrder = isRefusal(planOrder(scene, unit, brake)) ? { ...brake, do: "steer" } : brake;
  const orders = turning
    ? [plain, { ...plain, turn: "port" as const }, { ...plain, turn: "starboard" as const }]
    : [plain];
  return orders.some((order) => {
    const next = cleared(scene, unit, order);
    return next !== null && canStop(scene, next, turning, turnsLeft - 1);
  });
}

function riskAhead(scene: Scene, ghost: Unit): number {
  const { scale, currents } = scene.battle.chart;
  const room = grown(footprint(ghost), cellsFor(TURNS_AHEAD * ghost.speed, scale) + ghost.length);
  if (currents.length === 0 && blockingTerrainIn(scene, ghost, room).length === 0) return RISK.none;
  // What the GM has dropped it on does not hold it.
  if (blockingTerrainIn(scene, ghost, footprint(ghost)).length > 0) return RISK.none;
  if (canStop(scene, ghost, false, TURNS_AHEAD)) return RISK.none;
  // Another ship may yet take away the room to turn.
  return canStop(scene, ghost, true, TURNS_AHEAD) ? RISK.tight : RISK.leeShore;
}

/** The water ahead that a ship cannot help crossing in its next turn, if it can lose so many feet of speed. */
function laneOf({ battle }: Scene, ship: Unit, braking: number): Rect | null {
  const cells = cellsFor(ship.speed - braking, battle.chart.scale);
  return cells > 0 ? enclosing(footprint(ship), footprint(stepped(ship, ship.facing, cells))) : null;
}

/** Whether a ship, braking as hard as it can, would run into another where that now lies. */
function cannotAvoid(scene: Scene, ship: Unit, other: Unit): boolean {
  const meets = (lane: Rect | null): boolean => !!lane && overlaps(lane, footprint(other));
  // Any ship can lose half its speed, and asking how much more is slow.
  if (!meets(laneOf(scene, ship, ship.speed / 2)) || contactResult(scene, ship, other) === "passes") return false;
  const unit = turnRulesOf(scene, ship).atNextTurn(ship);
  const brake = planOrder(scene, unit, { do: "decelerate", unit: unit.id });
  return meets(laneOf(scene, ship, isRefusal(brake) ? 0 : ship.speed - (brake.course?.feet ?? 0)));
}

/** Whether a move would leave it or a friend too little room to brake for the other. */
function crowdsFriend(scene: Scene, ghost: Unit): boolean {
  const around = grown(footprint(ghost), cellsFor(LONGEST_LANE_FEET, scene.battle.chart.scale));
  return unitsWithin(scene.battle, around).some(
    (other) =>
      other.id !== ghost.id &&
      other.side === ghost.side &&
      (cannotAvoid(scene, ghost, other) || cannotAvoid(scene, other, ghost)),
  );
}

function riskOn(context: AiContext, { impact, overruns }: PlottedMove, prey: Unit | undefined): number {
  const { unit } = context;
  if (impact && isSolid(context, impact.other)) return RISK.aground;
  const struck = [...overruns, ...(impact && !impact.harmless ? [impact] : [])].map(({ other }) => other);
  if (struck.some((other) => typeof other !== "string" && other.side === unit.side)) return RISK.friend;
  if (overruns.some(({ other }) => other.side !== null && (!areEnemies(unit, other) || isBeaten(other))))
    return RISK.collision;
  if (!impact || (impact.other === prey && impact.bowFirst && !impact.harmless)) return RISK.none;
  return impact.harmless ? RISK.bump : RISK.collision;
}

/** Follows an order by the real rules. To ram `prey` is no risk. `null` if it would be refused. */
export function riskOfOrder(context: AiContext, order: UnitOrder, prey?: Unit): number | null {
  const plan = legalPlan(context, order);
  if (!plan?.course) return null;
  const way = gridMoveOf(plan.course, context.unit, context.battle.chart.scale);
  const mover = unitWithChanges(context.unit, plan.changes);
  const plotted = plotMove(context, mover, way);
  if (isRefusal(plotted)) return null;
  const isStopped = plotted.impact ?? plotted.heldBy ?? mover.speed === 0;
  const ghost = { ...mover, ...plotted.end, banked: way.banked, speed: isStopped ? 0 : mover.speed };
  const ahead = isStopped ? RISK.none : riskAhead(context, ghost);
  return Math.max(riskOn(context, plotted, prey), ahead, crowdsFriend(context, ghost) ? RISK.crowding : RISK.none);
}

/** The risk of ending the turn now. */
export function riskOfEndingTurn(context: AiContext): number {
  const forced = forcedOrderOf(context, context.unit);
  return (forced && riskOfOrder(context, forced)) ?? RISK.none;
}
