import { unitIn } from "../../battle/battle.ts";
import type { Unit } from "../../battle/unit.ts";
import { planHandToHand, planMinionAttack, planQuickBoarding } from "../boarding/boarding-actions.ts";
import { grapplesOf, meleeOf } from "../boarding/find-grapples.ts";
import { planBreakFree, planGrapple, planRelease, tooSmallFor } from "../boarding/grapple.ts";
import { planCutChain } from "../combat/harpoons.ts";
import { withCarrierRules } from "../creatures/riding.ts";
import { planDouse } from "../fires/dousing.ts";
import { planWake } from "../magic/waking.ts";
import { slowedByTerrain } from "../movement/difficult-terrain.ts";
import type { UnitOrder } from "../orders.ts";
import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import {
  actionRulesOf,
  armamentRulesOf,
  bookOf,
  isAnimal,
  type OrderPlan,
  type Scene,
  turnRulesOf,
} from "../rulebook.ts";

// Grapples and boarding work alike in every book, so they are planned here. Every other order goes to the unit's book.

export function isGrappled({ battle }: Scene, unit: Unit): boolean {
  return grapplesOf(battle, unit).length > 0;
}

function grappleRefusal(scene: Scene, unit: Unit, target: Unit | undefined): Refusal | null {
  if (isAnimal(scene, unit)) return refuse(`${unit.name} has no crew to grapple with.`);
  if (!target || !bookOf(scene, unit).ship) return null;
  return isAnimal(scene, target) ? refuse(`${target.name} gives grapnels nothing to hold.`) : tooSmallFor(unit, target);
}

function basicPlan(scene: Scene, unit: Unit, order: UnitOrder): OrderPlan | Refusal {
  const { battle } = scene;
  if (battle.boarding && !battle.boarding.winner) return refuse("Finish the boarding first.");
  const melee = meleeOf(battle, unit.id);
  if (melee)
    return order.do === "fire" && melee.melee === "minions"
      ? planMinionAttack(scene, unit, melee, order)
      : refuse(`${unit.name} holds still while its people fight.`);
  const armament = armamentRulesOf(scene);
  if ("turn" in order && order.turn && armament?.isHelmLost(scene, unit))
    return refuse(`${unit.name} has lost its helm, and cannot turn.`);
  const loading = order.do === "load" && armament?.planLoad(scene, unit, order);
  if (loading) return loading;
  const commanded = actionRulesOf(scene)?.officers.plan(scene, unit, order);
  if (commanded) return commanded;
  switch (order.do) {
    case "grapple":
      return grappleRefusal(scene, unit, unitIn(battle, order.at)) ?? planGrapple(scene, unit, order.at);
    case "break-free":
      return planBreakFree(scene, unit, order.at);
    case "release":
      return planRelease(scene, unit, order.at);
    case "cut-chain":
      return planCutChain(scene, unit, order);
    case "douse":
      return planDouse(scene, unit);
    case "lantern":
      return actionRulesOf(scene)?.hazards.planLantern(scene, unit) ?? refuse("It is day.");
    case "wake":
      return planWake(scene, unit, order.at);
    case "board":
      return planQuickBoarding(scene, unit, order);
    case "storm":
      return planHandToHand(scene, unit, order);
    default: {
      const plan = turnRulesOf(scene, unit).plan(scene, unit, order);
      return "course" in plan && isGrappled(scene, unit) ? refuse(`${unit.name} is grappled, and cannot move.`) : plan;
    }
  }
}

export function planOrder(scene: Scene, unit: Unit, order: UnitOrder): OrderPlan | Refusal {
  const own = basicPlan(scene, unit, order);
  const plan = isRefusal(own) ? own : slowedByTerrain(scene, unit, own);
  if (isRefusal(plan)) return plan;
  const risky = scene.battle.settings.seas && actionRulesOf(scene)?.hazards.withRoughWater(scene, unit, order, plan);
  return withCarrierRules(scene, unit, risky ?? plan);
}

/** The move that a unit makes if its turn ends with no further order. */
export function forcedOrderOf(scene: Scene, unit: Unit): UnitOrder | null {
  return isGrappled(scene, unit) ? null : turnRulesOf(scene, unit).forcedOrder(scene, unit);
}
