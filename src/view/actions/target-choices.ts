import type { Action } from "../../battle/action.ts";
import { unitIn } from "../../battle/battle.ts";
import { carrierOf, unitsAndRidersWithin } from "../../battle/spatial-queries.ts";
import { areEnemies, isBeaten, isGone, type Unit } from "../../battle/unit.ts";
import { cellsFor, footprint } from "../../grid/hull.ts";
import { distance, grown } from "../../grid/rect.ts";
import { planAction } from "../../rules/actions/plan-action.ts";
import { isHarmful } from "../../rules/actions/reach.ts";
import { freeRidersOn } from "../../rules/actions/use-order.ts";
import { targetOf } from "../../rules/combat/targets.ts";
import { officeOf } from "../../rules/crew/offices.ts";
import type { OfficeOrder } from "../../rules/officers/order-types.ts";
import { orderTargets } from "../../rules/officers/plan-duty.ts";
import { isRefusal } from "../../rules/refusal.ts";
import { bookOf, type Scene } from "../../rules/rulebook.ts";
import { actionPreview, type ActionTargetOdds } from "../orders/action-preview.ts";
import type { UseOrder } from "./action-draft.ts";

/** Odds are worked out for this many of the nearest units. Any other still shows them when pointed at. */
const MOST_WEIGHED = { creatures: 14, things: 4 };

/** A unit on which an action could be used. */
export interface TargetChoice {
  readonly id: string;
  readonly name: string;
  /** Its odds in a few characters, "65% · 7", or the hit points of a friend who could be healed. */
  readonly odds: string;
  /** It is the kind that the action is meant for: an enemy for harm, and a friend for help. */
  readonly isIntended: boolean;
}

export function isForEnemies(action: Action): boolean {
  return isHarmful(action) || !!(action.effect?.markDamage ?? action.dispels ?? action.push);
}

export function isFriend(user: Unit, other: Unit): boolean {
  return other.id === user.id || (user.side !== null && other.side === user.side);
}

/** The units within so many feet, the nearest first. */
export function unitsNear({ battle }: Scene, user: Unit, feet: number): Unit[] {
  const space = footprint(user);
  return unitsAndRidersWithin(battle, grown(space, cellsFor(feet, battle.chart.scale))).toSorted(
    (a, b) => distance(space, footprint(a)) - distance(space, footprint(b)),
  );
}

/**
 * One choice of part serves every target, so a target without it is simply hit where it can be. Until any rider is
 * chosen, the free ones are added wherever they may be.
 */
export function onTargets(scene: Scene, order: UseOrder, targets: readonly string[]): UseOrder {
  const hasPart = (id: string): boolean => {
    const unit = unitIn(scene.battle, id);
    return !!unit && !isRefusal(targetOf(scene, unit, order.part));
  };
  const aimed = { ...order, targets: [...targets], part: targets.every(hasPart) ? order.part : undefined };
  const user = order.with ? undefined : unitIn(scene.battle, order.unit);
  const hasRiders = user?.design.abilities?.actions?.some(({ cost }) => cost === "rider");
  const plan = user && hasRiders && planAction(scene, user, aimed);
  return plan && !isRefusal(plan) ? { ...aimed, with: freeRidersOn(scene, plan) } : aimed;
}

function maxHpOf(scene: Scene, unit: Unit): number {
  return bookOf(scene, unit).maxHp(unit, scene.battle.settings) ?? 0;
}

function worthOf(scene: Scene, unit: Unit, odds: readonly ActionTargetOdds[]): number {
  const lacking = maxHpOf(scene, unit) - (unit.hp ?? 0);
  return odds.reduce(
    (sum, { chance, damage, healing }) =>
      sum + (healing > 0 ? lacking + 1000 * Number(unit.hp === 0) : damage || chance),
    0,
  );
}

/** An order's odds are the same on every target, so an officer's button gives its office instead. */
export function orderTargetChoices(scene: Scene, officer: Unit, { order }: OfficeOrder): TargetChoice[] {
  const ship = carrierOf(scene.battle, officer);
  return (ship ? orderTargets(scene, officer, ship, order) : []).map((unit) => ({
    id: unit.id,
    name: unit.name,
    odds: officeOf(unit) ?? "",
    isIntended: true,
  }));
}

/** The units within `feet` on which the order is allowed. The intended come first, and the best of them leads. */
export function targetChoices(scene: Scene, user: Unit, action: Action, order: UseOrder, feet: number): TargetChoice[] {
  const isIntended = (other: Unit): boolean =>
    isForEnemies(action) ? areEnemies(user, other) && !isBeaten(other) : isFriend(user, other);
  const isCreature = (other: Unit): boolean => !!bookOf(scene, other).creature;
  const rank = (other: Unit): number => 2 * Number(isIntended(other)) + Number(isCreature(other) === !action.repairs);
  const near = unitsNear(scene, user, feet)
    .filter((other) => isGone(other) === !!action.revives)
    .sort((a, b) => rank(b) - rank(a));
  return [
    ...near.filter(isCreature).slice(0, MOST_WEIGHED.creatures),
    ...near.filter((other) => !isCreature(other)).slice(0, MOST_WEIGHED.things),
  ]
    .flatMap((unit) => {
      const preview = actionPreview(scene, user, onTargets(scene, order, [unit.id]));
      return isRefusal(preview) ? [] : { unit, odds: preview.targets, worth: worthOf(scene, unit, preview.targets) };
    })
    .sort((a, b) => rank(b.unit) - rank(a.unit) || b.worth - a.worth)
    .map(({ unit, odds: [first] }) => ({
      id: unit.id,
      name: unit.name,
      odds: first?.healing && isFriend(user, unit) ? `${unit.hp}/${maxHpOf(scene, unit)} HP` : (first?.brief ?? ""),
      isIntended: isIntended(unit),
    }));
}
