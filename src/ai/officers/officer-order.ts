import { carrierOf, ridersOf } from "../../battle/spatial-queries.ts";
import { areEnemies, isAbleToFight, type Office, type Unit } from "../../battle/unit.ts";
import { planAction } from "../../rules/actions/plan-action.ts";
import { SHOT_RULES, shotLoadedIn } from "../../rules/armament/special-shot.ts";
import { meleeOf } from "../../rules/boarding/find-grapples.ts";
import { isOfficer, officerOf } from "../../rules/crew/offices.ts";
import { postedWeapon } from "../../rules/crew/posts.ts";
import { knownOrders } from "../../rules/officers/known-orders.ts";
import type { OrderOf, UnitOrder } from "../../rules/orders.ts";
import { isRefusal } from "../../rules/refusal.ts";
import type { AiContext } from "../context.ts";
import type { AttackChoice } from "../creatures/choose-attack.ts";
import { manFreeWeapon } from "../creatures/walking.ts";
import { shotThatPays } from "../ships/special-shot.ts";
import { needsHandsAtGuns } from "./gun-posts.ts";
import { dutyWorth } from "./order-worth.ts";
import { type Situation, situationOf } from "./situation.ts";

/** Whom a captain backs, if it can. */
const WORTH_BACKING: readonly Office[] = ["gunner", "bosun", "master", "lookout"];

/** Special shot must do better than this many times the usual, which laying the guns would give. */
const SHOT_GAIN = 1.5;

function isBoarded({ battle, unit }: AiContext, ship: Unit): boolean {
  const isFoe = (other: Unit): boolean => areEnemies(unit, other) && isAbleToFight(other) && !other.hidden;
  return !!meleeOf(battle, ship.id) || ridersOf(battle, ship).some(isFoe);
}

function ordersToWeigh(officer: AiContext, { context, foe }: Situation): OrderOf<"use">[] {
  const { battle, unit: ship } = context;
  return knownOrders(officer, officer.unit).flatMap(({ action, office }) => {
    const order = { do: "use", unit: officer.unit.id, action: action.name } as const;
    if (office?.order.success.job === "load shot") {
      const shot = foe && !shotLoadedIn(ship) && shotThatPays(context, ship, foe, SHOT_GAIN);
      return shot ? { ...order, option: SHOT_RULES[shot].label } : [];
    }
    if (office?.order.target !== "officer") return order;
    const [backed] = WORTH_BACKING.flatMap((each) => officerOf(battle, ship, each) ?? []);
    return backed ? { ...order, targets: [backed.id] } : order;
  });
}

/** The order of its office that is worth most, or its best attack if that is worth more. Boarders come before either. */
export function officerOrder(context: AiContext, attack: AttackChoice | null): UnitOrder | null {
  const { battle, unit } = context;
  const ship = isOfficer(battle, unit) && !unit.onDuty && carrierOf(battle, unit);
  if (!ship || isBoarded(context, ship)) return null;
  const situation = situationOf(context, ship);
  const ranked = ordersToWeigh(context, situation).flatMap((order) => {
    const plan = planAction(context, unit, order);
    const worth = !isRefusal(plan) && plan.duty ? dutyWorth(situation, plan.duty) : 0;
    return worth > 0 ? { order, worth } : [];
  });
  const [best] = ranked.sort((a, b) => b.worth - a.worth);
  if (!best) return null;
  const needsHands = needsHandsAtGuns(situation.context);
  // Taking a post costs no action, so it can still give an order from there.
  const toGun = needsHands && manFreeWeapon(context, ship);
  if (toGun) return toGun;
  // A spare gun can be aimed at the enemy's people, which few orders match. Any other shot is one of the ship's own.
  if (attack?.order.do === "fire" && postedWeapon(context, unit)) return needsHands ? attack.order : best.order;
  return attack && (attack.hullPoints ?? 0) > best.worth ? attack.order : best.order;
}
