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

/** The risks of a move, from the least to the worst. */
export const RISK = {
  none: 0,
  /** It can avoid land later only by turning. */
  tight: 1,
  /** It or a friend is left no room to brake. */
  crowding: 2,
  /** A contact that does no damage. */
  bump: 3,
  collision: 4,
  /** It hits a unit of its own side. */
  friend: 5,
  /** It cannot avoid land in the turns to come. */
  leeShore: 6,
  aground: 7,
} as const;
/** Any ship can stop in fewer turns than this, and a glider needs only to be able to keep clear. */
const TURNS_AHEAD = 3;
/** Half the speed of the fastest ship. */
const MAX_BRAKING_LANE_FEET = 40;

/** The unit after an order, or `null` if it is refused or touches land. Other ships will have moved, so are left out. */
function unitAfterClearMove(scene: Scene, unit: Unit, order: UnitOrder): Unit | null {
  const plan = planOrder(scene, unit, order);
  if (isRefusal(plan) || !plan.course) return null;
  const { segments, banked } = segmentsOf(plan.course, unit, scene.battle.chart.scale);
  let hull: Hull = hullOf(unit);
  for (const segment of segments) {
    if (segment.motion === "swing") {
      const turn = swing(hull, segment.turn);
      if (blockingTerrainIn(scene, unit, turn.bounds).some((piece) => swingTouches(turn, piece))) return null;
      ({ hull } = turn);
    } else if (segment.cells > 0) {
      const from = footprint(hull);
      hull = stepped(hull, segment.toward, segment.cells);
      if (blockingTerrainIn(scene, unit, enclosing(from, footprint(hull))).length > 0) return null;
    }
  }
  return { ...unitWithChanges(unit, plan.changes), ...hull, banked };
}

/** Whether it can stop before it meets land. Once stopped, it can anchor against any current. */
function canStop(scene: Scene, moved: Unit, mayTurn: boolean, turnsLeft: number): boolean {
  if (moved.speed === 0 || turnsLeft === 0) return true;
  const unit = turnRulesOf(scene, moved).atNextTurn(moved);
  const brake = { do: "decelerate", unit: unit.id } as const;
  const slowest: UnitOrder = isRefusal(planOrder(scene, unit, brake)) ? { ...brake, do: "steer" } : brake;
  const orders = mayTurn
    ? [slowest, { ...slowest, turn: "port" as const }, { ...slowest, turn: "starboard" as const }]
    : [slowest];
  return orders.some((order) => {
    const next = unitAfterClearMove(scene, unit, order);
    return next !== null && canStop(scene, next, mayTurn, turnsLeft - 1);
  });
}

function riskAhead(scene: Scene, afterMove: Unit): number {
  const { scale, currents } = scene.battle.chart;
  const room = grown(footprint(afterMove), cellsFor(TURNS_AHEAD * afterMove.speed, scale) + afterMove.length);
  if (currents.length === 0 && blockingTerrainIn(scene, afterMove, room).length === 0) return RISK.none;
  // Terrain that the GM has placed it on does not stop it.
  if (blockingTerrainIn(scene, afterMove, footprint(afterMove)).length > 0) return RISK.none;
  if (canStop(scene, afterMove, false, TURNS_AHEAD)) return RISK.none;
  // Another ship may yet take away the room to turn.
  return canStop(scene, afterMove, true, TURNS_AHEAD) ? RISK.tight : RISK.leeShore;
}

/** The water ahead that a ship cannot help crossing in its next turn, if it can lose so many feet of speed. */
function brakingLane({ battle }: Scene, ship: Unit, braking: number): Rect | null {
  const cells = cellsFor(ship.speed - braking, battle.chart.scale);
  return cells > 0 ? enclosing(footprint(ship), footprint(stepped(ship, ship.facing, cells))) : null;
}

/** Whether a ship, braking as hard as it can, would run into another where that now lies. */
function cannotAvoid(scene: Scene, ship: Unit, other: Unit): boolean {
  const meets = (lane: Rect | null): boolean => !!lane && overlaps(lane, footprint(other));
  // Any ship can lose half its speed, and asking how much more is slow.
  if (!meets(brakingLane(scene, ship, ship.speed / 2)) || contactResult(scene, ship, other) === "passes") return false;
  const unit = turnRulesOf(scene, ship).atNextTurn(ship);
  const brake = planOrder(scene, unit, { do: "decelerate", unit: unit.id });
  return meets(brakingLane(scene, ship, isRefusal(brake) ? 0 : ship.speed - (brake.course?.feet ?? 0)));
}

/** Whether a move would leave it or a friend too little room to brake for the other. */
function crowdsFriend(scene: Scene, afterMove: Unit): boolean {
  const around = grown(footprint(afterMove), cellsFor(MAX_BRAKING_LANE_FEET, scene.battle.chart.scale));
  return unitsWithin(scene.battle, around).some(
    (other) =>
      other.id !== afterMove.id &&
      other.side === afterMove.side &&
      (cannotAvoid(scene, afterMove, other) || cannotAvoid(scene, other, afterMove)),
  );
}

function riskOfContact(context: AiContext, { impact, overruns }: PlottedMove, ramTarget: Unit | undefined): number {
  const { unit } = context;
  if (impact && isSolid(context, impact.other)) return RISK.aground;
  const struck = [...overruns, ...(impact && !impact.harmless ? [impact] : [])].map(({ other }) => other);
  if (struck.some((other) => typeof other !== "string" && other.side === unit.side)) return RISK.friend;
  if (overruns.some(({ other }) => other.side !== null && (!areEnemies(unit, other) || isBeaten(other))))
    return RISK.collision;
  if (!impact || (impact.other === ramTarget && impact.bowFirst && !impact.harmless)) return RISK.none;
  return impact.harmless ? RISK.bump : RISK.collision;
}

/** Plots an order by the real rules. Hitting `ramTarget` is no risk. `null` if the order would be refused. */
export function riskOfOrder(context: AiContext, order: UnitOrder, ramTarget?: Unit): number | null {
  const plan = legalPlan(context, order);
  if (!plan?.course) return null;
  const gridMove = gridMoveOf(plan.course, context.unit, context.battle.chart.scale);
  const mover = unitWithChanges(context.unit, plan.changes);
  const plotted = plotMove(context, mover, gridMove);
  if (isRefusal(plotted)) return null;
  const isStopped = plotted.impact ?? plotted.heldBy ?? mover.speed === 0;
  const afterMove = { ...mover, ...plotted.end, banked: gridMove.banked, speed: isStopped ? 0 : mover.speed };
  const ahead = isStopped ? RISK.none : riskAhead(context, afterMove);
  return Math.max(
    riskOfContact(context, plotted, ramTarget),
    ahead,
    crowdsFriend(context, afterMove) ? RISK.crowding : RISK.none,
  );
}

/** The risk of ending the turn now. */
export function riskOfEndingTurn(context: AiContext): number {
  const forced = forcedOrderOf(context, context.unit);
  return (forced && riskOfOrder(context, forced)) ?? RISK.none;
}
