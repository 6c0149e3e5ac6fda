import type { Battle } from "../battle/battle.ts";
import type { BattleEvent } from "../battle/events.ts";
import type { Stance } from "../battle/unit.ts";
import type { Answer, DiceSource } from "../dice/cup.ts";
import { decide, type Question, type Ruled } from "../rules/decide.ts";
import type { Order } from "../rules/orders.ts";
import type { Refusal } from "../rules/refusal.ts";
import type { Scene } from "../rules/rulebook.ts";
import { nextOrder } from "./captain.ts";

/** Far more than any turn needs. */
const MOST_ORDERS = 60;

export type Captain = (scene: Scene) => Order;

export function isFighting({ phase, outcome, active }: Battle): boolean {
  return phase === "fighting" && outcome === null && active !== null;
}

/** The real dice that have been rolled for a stretch of play, and whether to ask for the next. */
export type Rolls = Required<Pick<DiceSource, "answers" | "ask">>;

type Decider = (scene: Scene, order: Order) => Ruled | Refusal | Question;

/** Decides one order after another, giving each as many of the rolls as it asks for. */
export function withRolls({ answers: all, ask }: Rolls): Decider {
  const left = [...all];
  return (scene, order) => {
    const answers: Answer[] = [];
    for (; left.length > 0; answers.push(...left.splice(0, 1))) {
      const result = decide(scene, order, { answers, ask: true });
      if (!("needs" in result)) return result;
    }
    return decide(scene, order, { answers, ask });
  };
}

/** Plays the rest of the present turn, or up to a real roll that is missing. `null` if not even its end is allowed. */
export function playTurn({ battle: start, books }: Scene, captain: Captain, rule: Decider): Ruled | Question | null {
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
export function takeTurn(scene: Scene, captain: Captain): Ruled | null {
  const turn = playTurn(scene, captain, decide);
  return turn && "entry" in turn ? turn : null;
}

export function inStance(stance?: Stance): Captain {
  return (scene) => nextOrder(scene, stance);
}
