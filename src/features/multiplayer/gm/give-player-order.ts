import type { BattleController } from "../../../controls/battle-controller.ts";
import type { Order } from "../../../rules/orders.ts";
import { type Refusal, refuse } from "../../../rules/refusal.ts";

/** Gives an order from a phone to the GM's battle, and says why if it was not carried out. */
export function givePlayerOrder(controller: BattleController, order: Order): Refusal | null {
  const { activity, computerPlaying, editing } = controller.screen;
  if (computerPlaying || editing || (activity !== "ready" && activity !== "animating"))
    return refuse("The GM is busy. Try again in a moment.");
  controller.send({ type: "order", order });
  const { question, refusal } = controller.screen;
  return question ? refuse("The order is with the GM, for a roll or a ruling.") : refusal;
}
