import type { Battle } from "../battle/battle.ts";
import type { BattleEvent } from "../battle/events.ts";
import type { Stance } from "../battle/unit.ts";
import type { DiceSource, TypedRoll } from "../dice/roller.ts";
import { type AcceptedOrder, decide, type PendingQuestion } from "../rules/decide.ts";
import type { Order } from "../rules/orders.ts";
import type { Refusal } from "../rules/refusal.ts";
import type { Scene } from "../rules/rulebook.ts";
import { nextOrder } from "./next-order.ts";

/** Far more than any turn needs. */
const MOST_ORDERS = 60;

export type OrderChooser = (scene: Scene) => Order;

export function isFighting({ phase, outcome, active }: Battle): boolean {
  return phase === "fighting" && outcome === null && active !== null;
}

/** The real dice that have been rolled for a stretch of play, and whether to ask for the next. */
export type RealRolls = Required<Pick<DiceSource, "answers" | "ask">>;

type Decider = (scene: Scene, order: Order) => AcceptedOrder | Refusal | PendingQuestion;

/** Decides one order after another, giving each as many of the rolls as it asks for. */
export function deciderWithRolls({ answers: all, ask }: RealRolls): Decider {
  const left = [...all];
  return (scene, order) => {
    const answers: TypedRoll[] = [];
    for (; left.length > 0; answers.push(...left.splice(0, 1))) {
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
  rule: Decider,
): AcceptedOrder | PendingQuestion | null {
  const entry: BattleEvent[] = [];
  let battle = start;
  for (let given = 0; isFighting(battle) && battle.active === start.active && battle.round === start.round; given++) {
    const scene = { battle, books };
    const tried = given < MOST_ORDERS ? rule(scene, captain(scene)) : null;
    // What is hidden from a captain can block an order that looked legal.
    const result = tried && !("refused" in tried) ? tried : rule(scene, { do: "end" });
    if ("needs" in result) return result;
    if ("refused" in result) break;
    entry.push(...result.entry);
    ({ battle } = result);
  }
  return battle === start ? null : { entry, battle };
}

/** The same, with the battle's own dice. */
export function playTurnWithSeededDice(scene: Scene, captain: OrderChooser): AcceptedOrder | null {
  const turn = playTurn(scene, captain, decide);
  return turn && "entry" in turn ? turn : null;
}

export function computerCaptain(stance?: Stance): OrderChooser {
  return (scene) => nextOrder(scene, stance);
}
