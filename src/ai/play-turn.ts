import type { Battle } from "../battle/battle.ts";
import type { BattleEvent } from "../battle/events.ts";
import type { Stance } from "../battle/unit.ts";
import type { DiceSource, TypedRoll } from "../dice/roller.ts";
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

/** The real dice that the GM has typed in so far, and whether to ask for the next roll. */
export type RealRolls = Required<Pick<DiceSource, "answers" | "ask">>;

type Decider = (scene: Scene, order: Order) => AcceptedOrder | Refusal | PendingQuestion;

/** Decides one order after another, giving each as many of the rolls as it asks for. */
export function deciderWithRolls({ answers: all, ask }: RealRolls): Decider {
  const unused = [...all];
  return (scene, order) => {
    const answers: TypedRoll[] = [];
    for (; unused.length > 0; answers.push(...unused.splice(0, 1))) {
      const result = decide(scene, order, { answers, ask: true });
      if (!("needs" in result)) return result;
    }
    return decide(scene, order, { answers, ask });
  };
}

/** Plays the rest of the present turn, or up to a real roll that is missing. `null` if not even its end is allowed. */
export function playTurn(
  { battle: start, books }: Scene,
  captain: OrderChooser,
  decideOrder: Decider,
): AcceptedOrder | PendingQuestion | null {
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
    if ("needs" in result) return result;
    if ("refused" in result) break;
    entry.push(...result.entry);
    ({ battle } = result);
  }
  return battle === start ? null : { entry, battle };
}

export function playTurnWithSeededDice(scene: Scene, captain: OrderChooser): AcceptedOrder | null {
  const turn = playTurn(scene, captain, decide);
  return turn && "entry" in turn ? turn : null;
}

export function computerCaptain(stance?: Stance): OrderChooser {
  return (scene) => nextOrder(scene, stance);
}
