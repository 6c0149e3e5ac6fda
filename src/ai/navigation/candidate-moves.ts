import type { Unit } from "../../battle/unit.ts";
import { type Cell, type Facing, FACING_VECTORS, type Turn, turned } from "../../grid/facing.ts";
import { footprint, type Hull, hullOf } from "../../grid/hull.ts";
import { centreOf, enclosing, grown, intersection, overlaps, type Rect } from "../../grid/rect.ts";
import { type QuarterTurn, swing, type Swing, swingTouches } from "../../grid/swing.ts";
import { FEET_STEP } from "../../rules/movement/course.ts";
import type { UnitOrder } from "../../rules/orders.ts";
import { turnRulesOf } from "../../rules/rulebook.ts";
import { forcedOrderOf } from "../../rules/turns/plan-order.ts";
import type { HelmChoice } from "../../rules/types/helm.ts";
import type { Drift } from "../../rules/types/movement.ts";
import { type AiContext, legalPlan } from "../context.ts";
import { blockingTerrainIn } from "./pathfinding.ts";

const SHORE_CELLS = 40;

/** The moves that are open to a unit. */
export interface HelmOptions {
  readonly choices: readonly HelmChoice[];
  /** It carries its speed from turn to turn, and cannot simply stay where it is. */
  readonly hasMomentum: boolean;
  /** The feet of its plainest move. */
  readonly steadyFeet: number;
  readonly drift: Drift | null;
}

/** A move, and where it would end if nothing were in the way. */
export interface CandidateMove {
  /** Without its turn. `null` is to stay put. */
  readonly order: UnitOrder | null;
  readonly feet: number;
  readonly turn: Turn | null;
  readonly after: number;
  /** Cells gone before the turn. */
  readonly cellsBeforeTurn: number;
  readonly facing: Facing;
  /** Before any drift, and after it. */
  readonly endBeforeDrift: Rect;
  readonly end: Rect;
  /** The middle of the hull, counting the feet that make no whole cell. */
  readonly centre: Cell;
  /** What it carries into its next turn. */
  readonly speed: number;
}

/** `null` if it has no move left. */
export function helmOptionsFor(context: AiContext, hurried: boolean): HelmOptions | null {
  const { unit, battle } = context;
  const offered = turnRulesOf(context, unit).helmChoices(context, unit);
  const plain = offered[0]?.orders[0];
  if (!plain || !legalPlan(context, plain.order)) return null;
  const momentum = plain.order.do === "steer";
  const choices = offered.filter(({ id, orders: [first] }, index) => {
    if (index === 0 || id === "dash") return index === 0 || plain.feet > 0;
    return id === "reverse" ? !momentum || plain.feet === 0 : id === "sprint" && hurried && !!first?.feet;
  });
  // A turn keeps the current apart from the move, where going straight upstream would net the two.
  const carried =
    battle.chart.currents.length > 0 &&
    (momentum ? { ...plain.order, turn: "port" as const } : forcedOrderOf(context, unit));
  return {
    choices,
    hasMomentum: momentum,
    steadyFeet: plain.feet,
    drift: (carried && legalPlan(context, carried)?.course?.drift) || null,
  };
}

export function shifted({ x, y, width, height }: Rect, toward: Facing, cells: number): Rect {
  return { x: x + FACING_VECTORS[toward].x * cells, y: y + FACING_VECTORS[toward].y * cells, width, height };
}

function afterTurn(hull: Hull, turn: Turn): Hull {
  return turn === "about" ? swing(swing(hull, "port").hull, "port").hull : swing(hull, turn).hull;
}

/** A few that span a list: its ends and its middle. */
function sampleOf(orders: HelmChoice["orders"], momentum: boolean): HelmChoice["orders"] {
  if (orders.length <= 4) return orders;
  const sorted = orders.toSorted((a, b) => a.feet - b.feet);
  const [last, middle] = [sorted.length - 1, Math.floor(sorted.length / 2)];
  const picks = momentum ? [0, last] : [0, 1, Math.floor(middle / 2), middle, last];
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
    const around = grown(hull, SHORE_CELLS);
    return blockingTerrainIn(context, unit, around).reduce((sum, piece) => {
      const part = intersection(piece, around) ?? piece;
      return sum + offsetOf(part) * part.width * part.height;
    }, 0);
  };
  const leaning =
    (battle.wind && toStarboard(FACING_VECTORS[battle.wind])) ||
    (foes[0] && offsetOf(footprint(foes[0]))) ||
    -shoreOffset();
  return leaning > 0 ? ["starboard", "port", "about"] : ["port", "starboard", "about"];
}

/** A spread of the unit's moves or, if `every`, all of them. */
export function candidateMoves(context: AiContext, helm: HelmOptions, every: boolean): CandidateMove[] {
  const { unit, battle } = context;
  const ways = turnsByPreference(context);
  const { scale } = battle.chart;
  const { drift, hasMomentum: momentum, steadyFeet: steady } = helm;
  const start = footprint(unit);
  const pivoted: Partial<Record<Turn, Rect>> = {};
  const moves: CandidateMove[] = [];
  const add = (order: UnitOrder | null, feet: number, turn: Turn | null, after: number): void => {
    const sign = order?.do === "reverse" ? -1 : 1;
    const credit = sign < 0 || (momentum && feet === 0) ? 0 : unit.banked.way;
    const lead = turn ? sign * Math.floor((credit + after) / scale) : 0;
    const facing = turn ? turned(unit.facing, turn) : unit.facing;
    const from = turn
      ? shifted((pivoted[turn] ??= footprint(afterTurn(hullOf(unit), turn))), unit.facing, lead)
      : start;
    const landfall = shifted(from, facing, sign * Math.floor((credit + feet) / scale) - lead);
    const end = drift
      ? shifted(landfall, drift.toward, Math.floor((unit.banked.drift + drift.feet) / scale))
      : landfall;
    const spare = ((credit + feet) % scale) / scale;
    const centre = {
      x: end.x + end.width / 2 + FACING_VECTORS[facing].x * spare,
      y: end.y + end.height / 2 + FACING_VECTORS[facing].y * spare,
    };
    const speed = !momentum || sign < 0 ? 0 : order?.do === "dash" ? steady : feet;
    moves.push({
      order,
      feet,
      turn,
      after,
      cellsBeforeTurn: lead,
      facing,
      endBeforeDrift: landfall,
      end,
      centre,
      speed,
    });
  };
  if (!momentum) add(null, 0, null, 0);
  for (const { orders, turns, about } of helm.choices) {
    for (const { order, feet } of orders) if (feet > 0 || momentum) add(order, feet, null, 0);
    for (const { order, feet } of !turns ? [] : every ? orders : sampleOf(orders, momentum)) {
      const paces = feet / FEET_STEP;
      const stride = every || paces < 4 ? 1 : paces / 2;
      for (let pace = 0; pace <= paces; pace += stride)
        for (const turn of ways) if (about || turn !== "about") add(order, feet, turn, Math.floor(pace) * FEET_STEP);
    }
  }
  return moves;
}

export function orderForMove({ order, turn, after }: CandidateMove): UnitOrder | null {
  return order && turn ? { turn, after, ...order } : order;
}

/** The water that the last straight stretch of a move passes over. */
export function lastStretch(
  unit: Unit,
  { endBeforeDrift: landfall, turn, feet, after, facing }: CandidateMove,
  scale: number,
): Rect {
  return enclosing(landfall, turn ? shifted(landfall, facing, -Math.floor((feet - after) / scale)) : footprint(unit));
}

/** Gives a quick test of whether a move would touch any of these blocks, with no fending off. */
export function quickCollisionTest(
  unit: Unit,
  blocks: readonly Rect[],
  scale: number,
): (move: CandidateMove) => boolean {
  const start = footprint(unit);
  const swings: Partial<Record<QuarterTurn, Swing>> = {};
  const meets = (area: Rect): boolean => blocks.some((block) => overlaps(block, area));
  return (move) => {
    const { turn, cellsBeforeTurn: lead, endBeforeDrift: landfall, end } = move;
    if (meets(lastStretch(unit, move, scale)) || (end !== landfall && meets(enclosing(landfall, end)))) return true;
    if (!turn) return false;
    if (meets(enclosing(start, shifted(start, unit.facing, lead)))) return true;
    const quarter = turn === "about" ? "port" : turn;
    const swept = (swings[quarter] ??= swing(hullOf(unit), quarter));
    const bounds = shifted(swept.bounds, unit.facing, lead);
    return blocks.some((block) => overlaps(block, bounds) && swingTouches(swept, shifted(block, unit.facing, -lead)));
  };
}
