import { activate } from "../actions/results.ts";
import { d20Check } from "../combat/d20.ts";
import { rollAmount } from "../combat/damage-rolls.ts";
import { healingIn } from "../effects/amounts.ts";
import { addEffect, endEffects } from "../effects/set-effects.ts";
import type { Transaction } from "../transaction.ts";
import { JOBS } from "./jobs.ts";
import type { Merits } from "./merits.ts";
import { ORDER_DC, ORDER_MARGIN } from "./office-orders.ts";
import type { OrderResult } from "./order-types.ts";
import type { Duty } from "./plan-duty.ts";

/** What an order's line gathers as the order is played. */
interface Tally {
  readonly working: string[];
  readonly merits: Merits;
}

/** Gives the words for what came of it. */
function applyOrderResult(tx: Transaction, duty: Duty, result: OrderResult, { working, merits }: Tally): string {
  const { officer, ship, target, order } = duty;
  const { effect, price, job, amount = "0", words } = result;
  for (const each of [effect, price]) {
    const active = each && activate(tx, { user: officer, action: { name: order.name } }, each, target);
    if (active) addEffect(tx, target, target.id === ship.id ? { ...active, role: "order" } : active);
  }
  if (!job) return words;
  const rolled = amount.includes("d") && rollAmount(tx, healingIn(amount), order.name, officer.id);
  if (rolled) working.push(`${rolled.working}.`);
  const parties = { ...duty, ship: tx.latest(ship), target: tx.latest(target) };
  return JOBS[job].perform(tx, parties, rolled ? rolled.total : Number(amount), merits) || (effect ? words : "");
}

/** Rolls an order that has been paid for. */
export function performDuty(tx: Transaction, duty: Duty): void {
  const { officer, ship, target, rules, order, check } = duty;
  tx.logAhead(() => {
    const { passed, total = 0, working } = d20Check(check).roll(tx);
    endEffects(tx, officer, ({ effect }) => !!effect.endsWhen?.includes("checks"), true);
    const tally = { working: [...working], merits: { given: 1, carriedOut: Number(passed) } };
    const isMarked = Math.abs(total - ORDER_DC) >= ORDER_MARGIN;
    const words = passed
      ? applyOrderResult(tx, duty, isMarked ? order.great : order.success, tally)
      : isMarked && applyOrderResult(tx, { ...duty, target: ship }, rules.blunder, tally);
    const deed = passed
      ? `${order.report}${order.target ? ` ${target.name}` : ""}${isMarked ? ", and does it well" : ""}`
      : `${isMarked ? "bungles the order" : "fails"} to ${order.name.toLowerCase()}`;
    return {
      tone: "helm",
      id: officer.id,
      others: [...new Set([ship.id, target.id])],
      text: `${officer.name} ${deed}${words ? `: ${words}` : ""}.`,
      working: tally.working,
      duty: { order: order.name, merits: tally.merits },
    };
  });
}
