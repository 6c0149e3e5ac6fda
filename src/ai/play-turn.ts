import type { Battle } from "../battle/battle.ts";
import type { BattleEvent } from "../battle/events.ts";
import type { Stance } from "../battle/unit.ts";
import type { DiceSource } from "../dice/roller.ts";
import { type AcceptedOrder, decide, type PendingQuestion } from "../rules/decide.ts";
import type { Order } from "../rules/orders.ts";
import type { Refusal } from "../rules/refusal.ts";
import type { Scene } from "../rules/rulebook.ts";
import { nextOrder } from "./next-order.ts";

/** A guard against an endless turn. No real turn needs nearly so many orders. */
const MAX_ORDERS_PER_TURN = 60;

export type OrderChooser = (scene: Scene) => Order;

export function isFighting({ phase, outcome, active }: Battle): boolean {
  return phase === "fighting" && outcome === null && active !== null;
}

/** What the table has answered so far, and what to ask it for. */
export type RealRolls = Omit<DiceSource, "fixed" | "taken">;

export type Decider = (scene: Scene, order: Order) => AcceptedOrder | Refusal | PendingQuestion;

/** Decides one order after another, giving each as many of the rolls as it asks for. */
export function deciderWithRolls(rolls: RealRolls): Decider {
  const dice = { ...rolls, taken: { rolls: 0, rulings: 0 } };
  return (scene, order) => decide(scene, order, dice);
}

/** A question in the middle of a turn, with the orders that were played before it. */
export interface InterruptedTurn extends PendingQuestion {
  readonly played: AcceptedOrder;
}

/** Plays the rest of the present turn, or up to a real roll that is missing. `null` if not even its end is allowed. */
export function playTurn(
  { battle: start, books }: Scene,
  captain: OrderChooser,
  decideOrder: Decider,
): AcceptedOrder | InterruptedTurn | null {
  const entry: BattleEvent[] = [];
  let battle = start;
  for (
    let ordersGiven = 0;
    isFighting(battle) && battle.active === start.active && battle.round === start.round;
    ordersGiven++
  ) {
    const scene = { battle, books };
    const attempt = ordersGiven < MAX_ORDERS_PER_TURN ? decideOrder(scene, captain(scene)) : null;
    // What is hidden from a captain can block an order that looked legal.
    const result = attempt && !("refused" in attempt) ? attempt : decideOrder(scene, { do: "end" });
    if ("needs" in result) return { ...result, played: { entry, battle } };
    if ("refused" in result) break;
    entry.push(...result.entry);
    ({ battle } = result);
  }
  return battle === start ? null : { entry, battle };
}

export function playTurnWithSeededDice(
  scene: Scene,
  captain: OrderChooser,
  decideOrder: Decider = decide,
): AcceptedOrder | null {
  const turn = playTurn(scene, captain, decideOrder);
  return turn && "entry" in turn ? turn : null;
}

export function computerCaptain(stance?: Stance): OrderChooser {
  return (scene) => nextOrder(scene, stance);
}
