import type { ActionArea } from "../../battle/action-area.ts";
import { unitWithChanges } from "../../battle/apply.ts";
import type { ActiveEffect } from "../../battle/effect.ts";
import type { UnitChanges } from "../../battle/events.ts";
import type { Unit } from "../../battle/unit.ts";
import { DECK_SCALE } from "../../grid/deck.ts";
import type { Cell } from "../../grid/facing.ts";
import { adjusted } from "../combat/adjusted-roll.ts";
import { MAX_ZONES } from "../combat/area-effects.ts";
import { chanceOfReaching, d20Check } from "../combat/d20.ts";
import { legendaryWalk } from "../creatures/legendary-move.ts";
import { asStrongAsUser } from "../creatures/requirements.ts";
import { healingIn } from "../effects/amounts.ts";
import { hasFlag } from "../effects/bearing.ts";
import { checkOf } from "../effects/roll-modifiers.ts";
import { wasBlasted } from "../magic/blasts.ts";
import { type FloatingWeapon, floatToward } from "../magic/floating-weapons.ts";
import { targetsRefusal, withSharedHealing } from "../magic/target-limits.ts";
import { actionsAndOrders } from "../officers/known-orders.ts";
import { type Duty, planDuty } from "../officers/plan-duty.ts";
import type { OrderOf } from "../orders.ts";
import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import { bookOf, type CheckRoll, type Scene } from "../rulebook.ts";
import type { WalkStep } from "../types/movement.ts";
import { costOf } from "./costs.ts";
import { companionOf, type TeleportCompanion, teleportRefusal } from "./displacement.ts";
import { type KnownAction, nameKey } from "./known-actions.ts";
import { type AreaContents, contentsOf, moveRefusal, placeArea, type PlacedArea } from "./placing.ts";
import { type Strike, strikesOf } from "./reach.ts";
import { type ReadyAction, readyAction } from "./ready-action.ts";
import { leftOf, usesOf, withSpent } from "./resources.ts";
import type { ActionUse } from "./results.ts";
import { ridersFor } from "./riders.ts";

/** A legal use of an action, as data. Its odds and its rolling both come from this. */
export interface ActionPlan extends ReadyAction, ActionUse {
  readonly order: OrderOf<"use">;
  readonly cost: UnitChanges;
  readonly riders: readonly ReadyAction[];
  /** Its targets, if it has no area. */
  readonly strikes: readonly Strike[];
  /** `contents` is `null` for a lasting area that does nothing as it appears. */
  readonly area?: PlacedArea & { readonly contents: AreaContents | null };
  readonly destination?: Cell | undefined;
  readonly companion?: TeleportCompanion;
  /** Where a legendary move ends. */
  readonly walkEnd?: WalkStep;
  readonly weapon?: FloatingWeapon;
  /** The check to break out of an effect. */
  readonly escape?: CheckRoll;
  readonly duty?: Duty;
}

function actionsNamed(scene: Scene, unit: Unit, name: string): KnownAction[] {
  const key = nameKey(name);
  // A bare "Escape" is from whatever holds it.
  return actionsAndOrders(scene, unit).filter(
    ({ action, escapes }) => nameKey(action.name) === key || (escapes && key === "escape"),
  );
}

function escapeCheck(
  scene: Scene,
  unit: Unit,
  { effect, magical }: ActiveEffect,
  order: OrderOf<"use">,
): CheckRoll | Refusal {
  const { escapeWith = ["athletics", "acrobatics"], escapeSave, escapeDisadvantage } = effect;
  const dc = Number(effect.escapeDc);
  if (escapeSave) return bookOf(scene, unit).savingThrow(scene, unit, { ability: escapeSave, dc, magical });
  const hindered = escapeDisadvantage ? ["held fast"] : [];
  const [best = checkOf(scene, unit, "athletics")] = escapeWith
    .map((skill) => checkOf(scene, unit, skill))
    .sort((a, b) => chanceOfReaching(b, dc) - chanceOfReaching(a, dc));
  const check = adjusted({ ...best, dc, disadvantages: [...best.disadvantages, ...hindered] }, order);
  return isRefusal(check) ? check : d20Check(check);
}

function withTeleport(scene: Scene, plan: ActionPlan, feet: number): ActionPlan | Refusal {
  const { user, action, order } = plan;
  const blocked = teleportRefusal(scene, user, feet, order.to);
  if (blocked) return blocked;
  const companion = action.companion && order.to && companionOf(scene, user, order.to, order.targets?.[0]);
  if (companion && isRefusal(companion)) return companion;
  return { ...plan, destination: order.to, ...(companion && { companion }) };
}

function withLegendaryMove(scene: Scene, plan: ActionPlan): ActionPlan | Refusal {
  const walkEnd = legendaryWalk(scene, plan.user, plan.action, plan.order.to);
  if (!walkEnd) return plan;
  return isRefusal(walkEnd) ? walkEnd : { ...plan, walkEnd };
}

function withArea(scene: Scene, plan: ActionPlan, area: ActionArea): ActionPlan | Refusal {
  const { user, action, order, isAgain } = plan;
  if (area.lasts && scene.battle.zones.length >= MAX_ZONES)
    return refuse(`A battle holds at most ${MAX_ZONES} lasting areas.`);
  const placed = placeArea(scene, user, action, area, order);
  if (isRefusal(placed)) return placed;
  const tooFar = isAgain && moveRefusal(scene, user, action, placed);
  if (tooFar) return tooFar;
  const rams = isAgain && area.lasts?.includes("rams");
  const struck = rams ? { ...placed, template: { ...placed.template, feet: DECK_SCALE } } : placed;
  const acts = rams || !area.lasts || area.lasts.includes("appears");
  return {
    ...plan,
    area: {
      ...placed,
      contents: acts ? contentsOf(scene, user, action, struck, (unit) => !wasBlasted(unit, action)) : null,
    },
  };
}

function withTargets(scene: Scene, plan: ActionPlan): ActionPlan | Refusal {
  const { user, action, known, order, cost } = plan;
  const strikes = strikesOf(scene, user, plan, order);
  if (isRefusal(strikes)) return strikes;
  const refusal = targetsRefusal(scene, user, plan, strikes);
  if (refusal) return refusal;
  const [first] = strikes;
  if (action.floats && first) {
    const weapon = floatToward(scene, user, plan, first.target.unit);
    return { ...plan, weapon, strikes: weapon.arrives ? strikes : [] };
  }
  const uses = action.spends === "healing" ? usesOf(known) : undefined;
  if (!action.heal || !(uses ?? action.sharesHealing)) return { ...plan, strikes };
  const shared = withSharedHealing(
    scene,
    strikes,
    Math.min(healingIn(action.heal)[0].bonus, uses ? leftOf(user, uses) : Infinity),
  );
  const given = shared.reduce((sum, { healing = 0 }) => sum + healing, 0);
  if (given === 0 && !action.cures) return refuse(`${first?.target.name} is not hurt.`);
  return { ...plan, strikes: shared, cost: { ...cost, ...(uses && withSpent({ ...user, ...cost }, uses.key, given)) } };
}

function planKnown(scene: Scene, user: Unit, known: KnownAction, order: OrderOf<"use">): ActionPlan | Refusal {
  const ready = readyAction(user, known, order);
  if (isRefusal(ready)) return ready;
  const duty = known.office && planDuty(scene, user, ready, known.office, order);
  if (duty) return isRefusal(duty) ? duty : { ...ready, user, order, cost: duty.cost, riders: [], strikes: [], duty };
  const { action } = ready;
  if (action.cost === "rider") return refuse(`${action.name} is added to an attack, and is not used by itself.`);
  const cost = costOf(scene, user, ready);
  if (isRefusal(cost)) return cost;
  const bare: ActionPlan = { ...asStrongAsUser(scene, user, ready), user, order, cost, riders: [], strikes: [] };
  const escape = known.escapes && escapeCheck(scene, user, known.escapes, order);
  if (escape) return isRefusal(escape) ? escape : { ...bare, escape };
  if (action.dismisses) return bare;
  if (action.area && hasFlag(user, "absent")) return refuse(`${user.name} is on another plane.`);
  const moved = action.teleport ? withTeleport(scene, bare, action.teleport) : withLegendaryMove(scene, bare);
  if (isRefusal(moved) || moved.companion) return moved;
  const plan = action.area ? withArea(scene, moved, action.area) : withTargets(scene, moved);
  if (isRefusal(plan)) return plan;
  const riders = ridersFor(scene, unitWithChanges(user, cost), ready, plan.strikes[0], order);
  return isRefusal(riders) ? riders : { ...plan, riders };
}

/** A spell that is known both innately and with slots is cast the first way that works. */
export function planAction(scene: Scene, user: Unit, order: OrderOf<"use">): ActionPlan | Refusal {
  if (order.action === undefined) return refuse("Name an action or a spell.");
  const plans = actionsNamed(scene, user, order.action).map((known) => planKnown(scene, user, known, order));
  return (
    plans.find((plan) => !isRefusal(plan)) ??
    plans.at(-1) ??
    refuse(`${user.name} has no action or spell "${order.action}".`)
  );
}
