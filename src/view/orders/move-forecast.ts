import { unitWithChanges } from "../../battle/apply.ts";
import { isEpicScale } from "../../battle/chart-scale.ts";
import type { Unit } from "../../battle/unit.ts";
import { gridMoveOf } from "../../rules/movement/perform-move.ts";
import { plotMove, type PlottedMove } from "../../rules/movement/plot-move.ts";
import type { UnitOrder } from "../../rules/orders.ts";
import { isRefusal, type Refusal, refuse } from "../../rules/refusal.ts";
import type { OrderPlan, Scene } from "../../rules/rulebook.ts";
import { planOrder } from "../../rules/turns/plan-order.ts";
import type { Encounter } from "../../rules/types/movement.ts";

/** A helm order followed as far as it goes without dice. */
export interface MoveForecast {
  readonly plan: OrderPlan;
  readonly gridMove: ReturnType<typeof gridMoveOf>;
  readonly plotted: PlottedMove;
  /** The unit where the order leaves it. */
  readonly ghost: Unit;
  /** What it meets once the move is over, as a glider does in coming down. */
  readonly landings: readonly Encounter[];
}

export function forecastMove(scene: Scene, unit: Unit, order: UnitOrder): MoveForecast | Refusal {
  const plan = planOrder(scene, unit, order);
  if (isRefusal(plan)) return plan;
  if (!plan.course) return refuse("That order is no move.");
  const gridMove = gridMoveOf(plan.course, unit, scene.battle.chart.scale);
  const plotted = plotMove(scene, unitWithChanges(unit, plan.changes), gridMove);
  return isRefusal(plotted) ? plotted : forecastEndingWith(scene, unit, { plan, gridMove, plotted });
}

/** Where a plan leaves the unit, if this plotted move is the last of its move. */
export function forecastEndingWith(
  scene: Scene,
  unit: Unit,
  { plan, gridMove, plotted }: Omit<MoveForecast, "ghost" | "landings">,
): MoveForecast {
  const { end, contacts, impact, heldBy } = plotted;
  const rest = (impact ?? heldBy) ? { speed: 0, banked: { way: 0, drift: 0 } } : { banked: gridMove.banked };
  const ghost = { ...unitWithChanges(unit, plan.changes), ...end, contacts, ...rest };
  const then = plan.followUp?.foresee?.(scene, end);
  return {
    plan,
    gridMove,
    plotted,
    ghost: then ? unitWithChanges(ghost, then.changes) : ghost,
    landings: then?.encounters ?? [],
  };
}

/** The feet that it has made toward its next tile. */
export function bankedInWords({ battle: { chart } }: Scene, { banked }: Unit): string | null {
  return isEpicScale(chart) && banked.way > 0 ? `${banked.way} of ${chart.scale} ft banked` : null;
}
