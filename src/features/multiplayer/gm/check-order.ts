import { decide } from "../../../rules/decide.ts";
import { isUnitOrder, type Order } from "../../../rules/orders.ts";
import { isRefusal, type Refusal } from "../../../rules/refusal.ts";
import type { Scene } from "../../../rules/rulebook.ts";

/** Tries an order on the battle as the players know it, so that a refusal can tell them nothing new. */
export function checkAgainstKnown(known: Scene, order: Order): Order | Refusal {
  if (!isUnitOrder(order)) return order;
  const result = decide(known, order);
  return isRefusal(result) ? result : { ...order, blind: true };
}
