import { activate } from "../actions/results.ts";
import { d20Check } from "../combat/d20.ts";
import { rollAmount } from "../combat/damage-rolls.ts";
import { healingIn } from "../effects/amounts.ts";
import { addEffect, endEffects } from "../effects/set-effects.ts";
import type { Transaction } from "../transaction.ts";
import { JOBS } from "./jobs.ts";
import { ORDER_DC, ORDER_MARGIN } from "./office-orders.ts";
import type { OrderResult } from "./order-types.ts";
import type { Duty } from "./plan-duty.ts";

/** Gives the words for what came of it, and adds any roll to the working. */
function applyOrderResult(tx: Transaction, duty: Duty, result: OrderResult, working: string[]): string {
  const { officer, ship, target, order } = duty;
  const { effect, job, amount = "0", words } = result;
  if (effect) {
    const active = activate(tx, { user: officer, action: { name: order.name } }, effect, target);
    addEffect(tx, target, target.id === ship.id ? { ...active, role: "order" } : active);
  }
  if (!job) return words;
  const rolled = amount.includes("d") && rollAmount(tx, healingIn(amount), order.name, officer.id);
  if (rolled) working.push(`${rolled.working}.`);
  const parties = { ...duty, ship: tx.latest(ship), target: tx.latest(target) };
  return JOBS[job].perform(tx, parties, rolled ? rolled.total : Number(amount)) || (effect ? words : "");
}

/** Rolls an order that has been paid for. */
export function performDuty(tx: Transaction, duty: Duty): void {
  const { officer, ship, target, rules, order, check } = duty;
  tx.logAhead(() => {
    const { passed, total = 0, working: rolled } = d20Check(check).roll(tx);
    endEffects(tx, officer, ({ effect }) => !!effect.endsWhen?.includes("checks"), true);
    const working = [...rolled];
    const isMarked = Math.abs(total - ORDER_DC) >= ORDER_MARGIN;
    const words = passed
      ? applyOrderResult(tx, duty, isMarked ? order.great : order.success, working)
      : isMarked && applyOrderResult(tx, { ...duty, target: ship }, rules.blunder, working);
    const deed = passed
      ? `${order.report}${order.target ? ` ${target.name}` : ""}${isMarked ? ", and does it well" : ""}`
      : `fails ${isMarked ? "badly " : ""}to ${order.name.toLowerCase()}`;
    return {
      tone: "helm",
      id: officer.id,
      others: [...new Set([ship.id, target.id])],
      text: `${officer.name} ${deed}${words ? `: ${words}` : ""}.`,
      working,
    };
  });
}
