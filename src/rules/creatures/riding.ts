import { unitWithChanges } from "../../battle/apply.ts";
import { carrierOf } from "../../battle/spatial-queries.ts";
import type { Unit } from "../../battle/unit.ts";
import { isRefusal, type Refusal } from "../refusal.ts";
import { bookOf, type OrderPlan, type Scene, turnRulesOf } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import { onlyStrings } from "../words.ts";

// A mount or vehicle can forbid its rider's orders, or add to their cost. That is applied to the rider's plan here.

const ANY_ACTION: OrderPlan = { title: "Act", changes: {} };

/** Why a rider's mount or vehicle forbids this plan or, with none given, any action. */
export function carrierRefusal(scene: Scene, rider: Unit, plan: OrderPlan = ANY_ACTION): Refusal | null {
  const ship = carrierOf(scene.battle, rider);
  return (ship && bookOf(scene, ship).ship?.riderRefusal?.(scene, ship, rider, plan)) ?? null;
}

function withTransfer(scene: Scene, rider: Unit, plan: OrderPlan, ship: Unit, way: "on" | "off"): OrderPlan | Refusal {
  const transfer = bookOf(scene, ship).ship?.transfer?.(scene, ship, rider, way);
  if (!transfer || isRefusal(transfer)) return transfer ?? plan;
  const cost = transfer.action
    ? turnRulesOf(scene, rider).spendAction(scene, unitWithChanges(rider, plan.changes))
    : {};
  if (isRefusal(cost)) return cost;
  const perform = (tx: Transaction): void => {
    plan.followUp?.perform(tx);
    // An opportunity attack, or a fall from what it left, may have cut the walk short.
    if ((tx.latest(rider).aboard?.ship === ship.id) === (way === "on")) transfer.perform?.(tx);
  };
  return {
    ...plan,
    changes: { ...plan.changes, ...cost, state: { ...plan.changes.state, ...cost.state } },
    free: plan.free && !transfer.action,
    followUp: { forecast: onlyStrings([plan.followUp?.forecast, transfer.forecast]).join(". ") || undefined, perform },
  };
}

/** A creature's plan, with what it takes to get off one carrier and on another, or why its carrier forbids it. */
export function withCarrierRules(scene: Scene, rider: Unit, own: OrderPlan): OrderPlan | Refusal {
  const from = carrierOf(scene.battle, rider);
  const to = typeof own.walkEnd?.ground === "object" ? own.walkEnd.ground : undefined;
  let plan: OrderPlan | Refusal = own;
  if (own.walkEnd && from?.id !== to?.id) {
    if (from) plan = withTransfer(scene, rider, plan, from, "off");
    if (to && !isRefusal(plan)) plan = withTransfer(scene, rider, plan, to, "on");
  }
  return isRefusal(plan) ? plan : (carrierRefusal(scene, rider, plan) ?? plan);
}
