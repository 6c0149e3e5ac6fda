import type { Unit } from "../../battle/unit.ts";
import { leavePrize } from "../boarding/prize.ts";
import { fireVolley } from "../combat/fire-volley.ts";
import { walkCost } from "../creatures/reachable-squares.ts";
import { walk } from "../creatures/walk.ts";
import { courseInWords } from "../movement/course.ts";
import { courseRefusal, performMove } from "../movement/perform-move.ts";
import { revealBlockers } from "../movement/reveal-hidden.ts";
import type { UnitOrder } from "../orders.ts";
import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import type { OrderPlan } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import { planOrder } from "./plan-order.ts";

/** Gives the words for what the unit did instead, if something cut its move short. */
function perform(
  tx: Transaction,
  unit: Unit,
  plan: OrderPlan,
  blind: boolean | undefined,
): { instead?: string } | Refusal {
  const { effect: deed, volley, walkEnd: walkStep, course } = plan;
  // Whether an order is allowed must not hang on its dice, as it would if a shove could make room for a turn.
  const blocked = deed && course && courseRefusal(tx, tx.latest(unit), course);
  if (blocked && !blind) return blocked;
  deed?.perform(tx);
  const shots = volley ? fireVolley(tx, volley) : 0;
  if (plan.costOf) tx.changeUnit(unit, plan.costOf(shots));
  const reached = walkStep && walk(tx, tx.latest(unit), walkStep);
  const sailed = course && performMove(tx, tx.latest(unit), course, { blind, committed: deed && !blocked });
  if (sailed && isRefusal(sailed)) return sailed;
  plan.followUp?.perform(tx);
  if (reached !== walkStep) return { instead: reached ? `gets ${walkCost(reached)} ft` : "tries to move away" };
  return sailed && sailed !== course ? { instead: courseInWords(sailed) } : {};
}

/** Plays an order of the unit whose turn it is. */
export function performOrder(tx: Transaction, unit: Unit, order: UnitOrder): Refusal | null {
  const { phase, active, acted, settings } = tx.battle;
  if (phase !== "fighting") return refuse("The battle has not begun.");
  if (active !== unit.id) return refuse(`It is not ${unit.name}'s turn.`);
  const plan = planOrder(tx, unit, order);
  if (isRefusal(plan)) return order.blind && revealBlockers(tx, unit, plan, order.to) ? null : plan;
  leavePrize(tx);
  // The alternative rules settle every role before anyone so much as moves.
  if (!acted && (!plan.free || settings.crewRules === "alternative")) tx.changeBattle({ acted: true });
  tx.changeUnit(unit, plan.changes);
  let refusal: Refusal | null = null;
  tx.logAhead(() => {
    const done = perform(tx, unit, plan, order.blind);
    if (isRefusal(done)) refusal = done;
    if (isRefusal(done) || !plan.report) return null;
    const { title, report, others, working = [], ruling } = plan;
    const note = { tone: "helm", id: unit.id, ruling } as const;
    return done.instead
      ? { ...note, text: `${unit.name} ${done.instead}.`, working: [`The order: ${title}.`, ...working] }
      : { ...note, text: `${unit.name} ${report}.`, others, working };
  });
  return refusal;
}
