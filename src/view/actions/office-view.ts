import { carrierOf } from "../../battle/spatial-queries.ts";
import type { Unit } from "../../battle/unit.ts";
import { signed } from "../../dice/notation.ts";
import type { KnownAction } from "../../rules/actions/known-actions.ts";
import { readyAction } from "../../rules/actions/ready-action.ts";
import { moraleOf, officeOf, ordersOn } from "../../rules/crew/offices.ts";
import { OFFICE_RULES, ORDER_DC } from "../../rules/officers/office-orders.ts";
import type { OfficeOrder } from "../../rules/officers/order-types.ts";
import { type Duty, oddsOfOrder, officeCheck, planDuty } from "../../rules/officers/plan-duty.ts";
import { isRefusal, refusalReason } from "../../rules/refusal.ts";
import type { Scene } from "../../rules/rulebook.ts";
import { onlyStrings, percent } from "../../rules/words.ts";
import type { PreviewRemark } from "../orders/preview-remarks.ts";

/** What an order's card has in place of an ordinary action's. */
export function orderCardFields(
  scene: Scene,
  officer: Unit,
  known: KnownAction,
  office: OfficeOrder,
  chosen: Parameters<typeof readyAction>[2],
): { brief: string; summary: string; refusal: string | null } {
  const check = officeCheck(scene, officer, office.rules);
  const ready = readyAction(officer, known, chosen);
  return {
    brief: `${percent(oddsOfOrder(check).success)} · ${office.order.brief}`,
    summary: `${check.name.replace(`${officer.name}'s `, "")}, ${signed(check.bonus)} against DC ${ORDER_DC}`,
    refusal: refusalReason(isRefusal(ready) ? ready : planDuty(scene, officer, ready, office)),
  };
}

export function dutyRemarks({ check, order, rules }: Duty): PreviewRemark[] {
  const { success, great, blunder } = oddsOfOrder(check);
  const remarks = [
    [success, "good", "succeed", order.success],
    [great, "good", "beat it by 5", order.great],
    [blunder, "plain", "miss by 5", rules.blunder],
  ] as const;
  return remarks.flatMap(([chance, tone, goal, { words }], index) =>
    chance > 1e-9 || index === 0 ? { tone, text: `${percent(chance)} to ${goal}: ${words}` } : [],
  );
}

export interface OfficeView {
  readonly title: string;
  /** What the officer would want to know before choosing: "Crew shaken", "Weaving". */
  readonly facts: readonly string[];
}

export function officeView({ battle }: Scene, officer: Unit): OfficeView | null {
  const [office, ship] = [officeOf(officer), carrierOf(battle, officer)];
  if (!battle.settings.officers || !office || !ship) return null;
  const morale = moraleOf(battle, ship);
  const facts = onlyStrings([
    morale && morale !== "steady" && `Crew ${morale}`,
    office === "surgeon" && !!ship.wounded && `${ship.wounded} wounded`,
    ...ordersOn(ship).map(({ name }) => name),
  ]);
  return { title: OFFICE_RULES[office].title, facts };
}
