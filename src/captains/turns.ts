import type { Battle } from "../battle/battle.ts";
import type { BattleEvent } from "../battle/events.ts";
import type { Stance } from "../battle/unit.ts";
import { decide, type Ruled } from "../rules/decide.ts";
import type { Order } from "../rules/orders.ts";
import type { Scene } from "../rules/rulebook.ts";
import { nextOrder } from "./captain.ts";

/** Far more than any turn needs. */
const MOST_ORDERS = 60;

export type Captain = (scene: Scene) => Order;

export function isFighting({ phase, outcome, active }: Battle): boolean {
  return phase === "fighting" && outcome === null && active !== null;
}

/** Plays the rest of the present turn. `null` if not even its end is allowed. */
export function takeTurn({ battle: start, books }: Scene, captain: Captain): Ruled | null {
  const entry: BattleEvent[] = [];
  let battle = start;
  for (let given = 0; isFighting(battle) && battle.active === start.active && battle.round === start.round; given++) {
    const scene = { battle, books };
    const tried = given < MOST_ORDERS ? decide(scene, captain(scene)) : null;
    // What is hidden from a captain can block an order that looked legal.
    const result = tried && "entry" in tried ? tried : decide(scene, { do: "end" });
    if (!("entry" in result)) break;
    entry.push(...result.entry);
    ({ battle } = result);
  }
  return battle === start ? null : { entry, battle };
}

export function inStance(stance?: Stance): Captain {
  return (scene) => nextOrder(scene, stance);
}
