import { changed } from "../battle/apply.ts";
import type { Unit } from "../battle/unit.ts";
import { carrierOf } from "../battle/whereabouts.ts";
import type { Play } from "./play.ts";
import { isRefusal, type Refusal } from "./refusal.ts";
import { bookOf, type Plan, type Scene, turnRulesOf } from "./rulebook.ts";
import { texts } from "./words.ts";

// What carries a creature has a say in its orders, which is laid over the creature's own plan here.

const ANY_ACTION: Plan = { title: "Act", changes: {} };

/** Why what carries a rider does not let it follow a plan or, with none given, take any action. */
export function restraintOn(scene: Scene, rider: Unit, plan: Plan = ANY_ACTION): Refusal | null {
  const ship = carrierOf(scene.battle, rider);
  return (ship && bookOf(scene, ship).ship?.restrains?.(scene, ship, rider, plan)) ?? null;
}

function withTransfer(scene: Scene, rider: Unit, plan: Plan, ship: Unit, way: "on" | "off"): Plan | Refusal {
  const transfer = bookOf(scene, ship).ship?.transfer?.(scene, ship, rider, way);
  if (!transfer || isRefusal(transfer)) return transfer ?? plan;
  const cost = transfer.action ? turnRulesOf(scene, rider).spendAction(scene, changed(rider, plan.changes)) : {};
  if (isRefusal(cost)) return cost;
  const perform = (play: Play): void => {
    plan.sequel?.perform(play);
    // An opportunity attack, or a fall from what it left, may have cut the walk short.
    if ((play.latest(rider).aboard?.ship === ship.id) === (way === "on")) transfer.perform?.(play);
  };
  return {
    ...plan,
    changes: { ...plan.changes, ...cost, state: { ...plan.changes.state, ...cost.state } },
    free: plan.free && !transfer.action,
    sequel: { forecast: texts([plan.sequel?.forecast, transfer.forecast]).join(". ") || undefined, perform },
  };
}

/** A creature's plan, with what it takes to get off one carrier and on another, or why its carrier forbids it. */
export function asRidden(scene: Scene, rider: Unit, own: Plan): Plan | Refusal {
  const from = carrierOf(scene.battle, rider);
  const to = typeof own.footing?.ground === "object" ? own.footing.ground : undefined;
  let plan: Plan | Refusal = own;
  if (own.footing && from?.id !== to?.id) {
    if (from) plan = withTransfer(scene, rider, plan, from, "off");
    if (to && !isRefusal(plan)) plan = withTransfer(scene, rider, plan, to, "on");
  }
  return isRefusal(plan) ? plan : (restraintOn(scene, rider, plan) ?? plan);
}
