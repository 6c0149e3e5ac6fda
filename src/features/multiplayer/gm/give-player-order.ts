import type { BattleController } from "../../../controls/battle-controller.ts";
import type { Order } from "../../../rules/orders.ts";
import { type Refusal, refuse } from "../../../rules/refusal.ts";
import type { Stage } from "../../../view/screen.ts";

/** In any other stage, the GM's page is in the middle of something that an order would interrupt. */
const OPEN_STAGES: readonly Stage[] = ["plotting", "aiming", "acting", "presenting", "boarding"];

/** Gives an order from a phone to the GM's battle, and says why if it was not carried out. */
export function givePlayerOrder(controller: BattleController, order: Order): Refusal | null {
  const { stage, watching, editing } = controller.screen;
  if (watching || editing || !OPEN_STAGES.includes(stage)) return refuse("The GM is busy. Try again in a moment.");
  controller.send({ type: "order", order }, { held: false });
  const { question, refusal } = controller.screen;
  return question ? refuse("The order is with the GM, for a roll or a ruling.") : refusal;
}
