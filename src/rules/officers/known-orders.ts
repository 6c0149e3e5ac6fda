import type { Action } from "../../battle/action.ts";
import { carrierOf } from "../../battle/spatial-queries.ts";
import type { Unit } from "../../battle/unit.ts";
import { clamp } from "../../grid/rect.ts";
import { type KnownAction, knownActions } from "../actions/known-actions.ts";
import { officeOf } from "../crew/offices.ts";
import type { Scene } from "../rulebook.ts";
import { capitalised } from "../words.ts";
import { JOBS } from "./jobs.ts";
import { OFFICE_RULES, ORDER_DC } from "./office-orders.ts";
import type { OfficerOrder, OrderResult } from "./order-types.ts";

/** A ship has one die of repairs for each so many square feet of deck. */
const SQUARE_FEET_A_DIE = 800;

function sizedFor({ design: { length, beam } }: Unit, order: OfficerOrder): OfficerOrder {
  if (!order.brief.includes("#")) return order;
  const count = String(clamp(Math.round((length * beam) / SQUARE_FEET_A_DIE), 1, 20));
  const sized = ({ words, amount = "0", ...result }: OrderResult): OrderResult => ({
    ...result,
    words: words.replace("#", count),
    amount: amount.replace("#", count),
  });
  return { ...order, brief: order.brief.replace("#", count), success: sized(order.success), great: sized(order.great) };
}

/** The orders of its office, as actions. One that is aimed at a shipmate reaches the whole ship. */
export function knownOrders({ battle }: Scene, unit: Unit): KnownAction[] {
  const [office, ship] = [officeOf(unit), carrierOf(battle, unit)];
  if (!office || !ship) return [];
  const rules = OFFICE_RULES[office];
  return rules.orders.map((each) => {
    const order = sizedFor(ship, each);
    const { name, uses, target, range = Math.max(ship.design.length, ship.design.beam), success } = order;
    const options = success.job && JOBS[success.job].options;
    const action: Action = {
      name,
      text: `${capitalised(success.words)}.`,
      check: { skill: rules.skills[0], dc: ORDER_DC },
      ...(uses && { uses }),
      ...(target && { range }),
      ...(options && { options: options.map((option) => ({ name: option })) }),
    };
    return { action, office: { rules, order } };
  });
}

export function actionsAndOrders(scene: Scene, unit: Unit): readonly KnownAction[] {
  return officeOf(unit) ? [...knownActions(unit), ...knownOrders(scene, unit)] : knownActions(unit);
}
