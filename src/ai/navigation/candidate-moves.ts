import type { Unit } from "../../battle/unit.ts";
import { type Cell, type Facing, FACING_VECTORS, type Turn, turned } from "../../grid/facing.ts";
import { footprint, type Hull, hullOf } from "../../grid/hull.ts";
import { centreOf, enclosing, grown, intersection, overlaps, type Rect } from "../../grid/rect.ts";
import { type QuarterTurn, swing, type Swing, swingTouches } from "../../grid/swing.ts";
import { FEET_STEP } from "../../rules/movement/course.ts";
import { isHelmOrder, type UnitOrder } from "../../rules/orders.ts";
import { turnRulesOf } from "../../rules/rulebook.ts";
import { forcedOrderOf } from "../../rules/turns/plan-order.ts";
import type { HelmChoice } from "../../rules/types/helm.ts";
import type { Drift } from "../../rules/types/movement.ts";
import { type AiContext, legalPlan } from "../context.ts";
import { blockingTerrainIn } from "./pathfinding.ts";

const SHORE_SEARCH_CELLS = 40;

/** The moves that are open to a unit. */
export interface HelmOptions {
  readonly choices: readonly HelmChoice[];
  /** It carries its speed from turn to turn, and cannot simply stay where it is. */
  readonly hasMomentum: boolean;
  /** The feet that it moves if it neither speeds up nor slows down. */
  readonly steadyFeet: number;
  readonly drift: Drift | null;
}

/** A move, and where it would end if nothing were in the way. */
export interface CandidateMove {
  /** The order without its turn. `null` is to stay put. */
  readonly order: UnitOrder | null;
  readonly feet: number;
  readonly turn: Turn | null;
  /** The feet that it moves before the turn. */
  readonly after: number;
  readonly cellsBeforeTurn: number;
  readonly facing: Facing;
  readonly endBeforeDrift: Rect;
  readonly end: Rect;
  /** The middle of the hull, counting the feet that make no whole cell. */
  readonly centre: Cell;
  /** The speed that it carries into its next turn. */
  readonly speed: number;
}

/** `null` if it has no move left. */
export function helmOptionsFor(context: AiContext, maySprint: boolean): HelmOptions | null {
  const { unit, battle } = context;
  const offered = turnRulesOf(context, unit).helmChoices(context, unit);
  const basic = offered[0]?.orders[0];
  if (!basic || !legalPlan(context, basic.order)) return null;
  const hasMomentum = basic.order.do === "steer";
  const choices = offered.filter(({ id, orders: [first] }, index) => {
    if (index === 0 || id === "dash") return index === 0 || basic.feet > 0;
    return id === "reverse" ? !hasMomentum || basic.feet === 0 : id === "sprint" && maySprint && !!first?.feet;
  });
  // Plan a move only to learn the drift. It includes a turn, since a straight move upstream subtracts the drift from
  // the move and does not report it.
  const driftProbe =
    battle.chart.currents.length > 0 &&
    (hasMomentum ? { ...basic.order, turn: "port" as const } : forcedOrderOf(context, unit));
  return {
    choices,
    hasMomentum,
    steadyFeet: basic.feet,
    drift: (driftProbe && legalPlan(context, driftProbe)?.course?.drift) || null,
  };
}

export function shifted({ x, y, width, height }: Rect, toward: Facing, cells: number): Rect {
  return { x: x + FACING_VECTORS[toward].x * cells, y: y + FACING_VECTORS[toward].y * cells, width, height };
}

function afterTurn(hull: Hull, turn: Turn): Hull {
  return turn === "about" ? swing(swing(hull, "port").hull, "port").hull : swing(hull, turn).hull;
}

/** A few orders that cover the range of distances: the ends and the middle. */
function sampleOf(orders: HelmChoice["orders"], hasMomentum: boolean): HelmChoice["orders"] {
  if (orders.length <= 4) return orders;
  const sorted = orders.toSorted((a, b) => a.feet - b.feet);
  const [last, middle] = [sorted.length - 1, Math.floor(sorted.length / 2)];
  const picks = hasMomentum ? [0, last] : [0, 1, Math.floor(middle / 2), middle, last];
  return sorted.filter((each, index) => each === orders[0] || picks.includes(index));
}

/**
 * Of two moves that score alike the first is taken, so a fixed order would favour one of two mirrored ships.
 * A captain would sooner turn downwind, then toward the enemy, then away from the shore.
 */
function turnsByPreference(context: AiContext): Turn[] {
  const { unit, battle, foes } = context;
  const [hull, ahead] = [footprint(unit), FACING_VECTORS[unit.facing]];
  const middle = centreOf(hull);
  const toStarboard = ({ x, y }: Cell): number => ahead.x * y - ahead.y * x;
  const offsetOf = (block: Rect): number => toStarboard(centreOf(block)) - toStarboard(middle);
  const shoreOffset = (): number => {
    const around = grown(hull, SHORE_SEARCH_CELLS);
    return blockingTerrainIn(context, unit, around).reduce((sum, piece) => {
      const part = intersection(piece, around) ?? piece;
      return sum + offsetOf(part) * part.width * part.height;
    }, 0);
  };
  const starboardBias =
    (battle.wind && toStarboard(FACING_VECTORS[battle.wind])) ||
    (foes[0] && offsetOf(footprint(foes[0]))) ||
    -shoreOffset();
  return starboardBias > 0 ? ["starboard", "port", "about"] : ["port", "starboard", "about"];
}

/** A sample of the unit's moves or, if `includesAll`, all of them. */
export function candidateMoves(context: AiContext, helm: HelmOptions, includesAll: boolean): CandidateMove[] {
  const { unit, battle } = context;
  const turnOrder = turnsByPreference(context);
  const { scale } = battle.chart;
  const { drift, hasMomentum, steadyFeet } = helm;
  const start = footprint(unit);
  const pivoted: Partial<Record<Turn, Rect>> = {};
  const moves: CandidateMove[] = [];
  const add = (order: UnitOrder | null, feet: number, turn: Turn | null, after: number): void => {
    const sign = order?.do === "reverse" ? -1 : 1;
    const bankedFeet = sign < 0 || (hasMomentum && feet === 0) ? 0 : unit.banked.way;
    const cellsBeforeTurn = turn ? sign * Math.floor((bankedFeet + after) / scale) : 0;
    const facing = turn ? turned(unit.facing, turn) : unit.facing;
    const from = turn
      ? shifted((pivoted[turn] ??= footprint(afterTurn(hullOf(unit), turn))), unit.facing, cellsBeforeTurn)
      : start;
    const endBeforeDrift = shifted(from, facing, sign * Math.floor((bankedFeet + feet) / scale) - cellsBeforeTurn);
    const end = drift
      ? shifted(endBeforeDrift, drift.toward, Math.floor((unit.banked.drift + drift.feet) / scale))
      : endBeforeDrift;
    const spareCells = ((bankedFeet + feet) % scale) / scale;
    const centre = {
      x: end.x + end.width / 2 + FACING_VECTORS[facing].x * spareCells,
      y: end.y + end.height / 2 + FACING_VECTORS[facing].y * spareCells,
    };
    const speed = !hasMomentum || sign < 0 ? 0 : order?.do === "dash" ? steadyFeet : feet;
    moves.push({
      order,
      feet,
      turn,
      after,
      cellsBeforeTurn,
      facing,
      endBeforeDrift,
      end,
      centre,
      speed,
    });
  };
  if (!hasMomentum) add(null, 0, null, 0);
  for (const { orders, turns, about } of helm.choices) {
    for (const { order, feet } of orders) if (feet > 0 || hasMomentum) add(order, feet, null, 0);
    for (const { order, feet } of !turns ? [] : includesAll ? orders : sampleOf(orders, hasMomentum)) {
      const steps = feet / FEET_STEP;
      const stride = includesAll || steps < 4 ? 1 : steps / 2;
      for (let step = 0; step <= steps; step += stride)
        for (const turn of turnOrder)
          if (about || turn !== "about") add(order, feet, turn, Math.floor(step) * FEET_STEP);
    }
  }
  return moves;
}

export function orderForMove({ order, turn, after }: CandidateMove): UnitOrder | null {
  return order && turn && isHelmOrder(order) ? { turn, after, ...order } : order;
}

/** The water that the last straight stretch of a move passes over. */
export function lastStretch(
  unit: Unit,
  { endBeforeDrift, turn, feet, after, facing }: CandidateMove,
  scale: number,
): Rect {
  return enclosing(
    endBeforeDrift,
    turn ? shifted(endBeforeDrift, facing, -Math.floor((feet - after) / scale)) : footprint(unit),
  );
}

/** Returns a quick test of whether a move would touch any of these blocks. It ignores fending off. */
export function quickCollisionTest(
  unit: Unit,
  blocks: readonly Rect[],
  scale: number,
): (move: CandidateMove) => boolean {
  const start = footprint(unit);
  const swings: Partial<Record<QuarterTurn, Swing>> = {};
  const touchesBlock = (area: Rect): boolean => blocks.some((block) => overlaps(block, area));
  return (move) => {
    const { turn, cellsBeforeTurn, endBeforeDrift, end } = move;
    if (
      touchesBlock(lastStretch(unit, move, scale)) ||
      (end !== endBeforeDrift && touchesBlock(enclosing(endBeforeDrift, end)))
    )
      return true;
    if (!turn) return false;
    if (touchesBlock(enclosing(start, shifted(start, unit.facing, cellsBeforeTurn)))) return true;
    const quarter = turn === "about" ? "port" : turn;
    const swept = (swings[quarter] ??= swing(hullOf(unit), quarter));
    const bounds = shifted(swept.bounds, unit.facing, cellsBeforeTurn);
    return blocks.some(
      (block) => overlaps(block, bounds) && swingTouches(swept, shifted(block, unit.facing, -cellsBeforeTurn)),
    );
  };
}
