import { carrierOf, ridersOf } from "../../battle/spatial-queries.ts";
import { type Office, OFFICES, type Unit } from "../../battle/unit.ts";
import { signed } from "../../dice/notation.ts";
import type { KnownAction } from "../../rules/actions/known-actions.ts";
import { readyAction } from "../../rules/actions/ready-action.ts";
import { officeOf } from "../../rules/crew/offices.ts";
import { appointmentRefusal } from "../../rules/officers/appoint.ts";
import { OFFICE_RULES, ORDER_DC } from "../../rules/officers/office-orders.ts";
import type { OfficeOrder } from "../../rules/officers/order-types.ts";
import { type Duty, oddsOfOrder, officeCheck, planDuty } from "../../rules/officers/plan-duty.ts";
import { vacantOffices } from "../../rules/officers/vacant-offices.ts";
import { isRefusal, refusalReason } from "../../rules/refusal.ts";
import type { Scene } from "../../rules/rulebook.ts";
import { percent } from "../../rules/words.ts";
import type { PreviewRemark } from "../orders/preview-remarks.ts";
import { officeFacts } from "./office-facts.ts";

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
  readonly facts: readonly string[];
}

export function officeView(scene: Scene, officer: Unit): OfficeView | null {
  const [office, ship] = [officeOf(officer), carrierOf(scene.battle, officer)];
  if (!scene.battle.settings.officers || !office || !ship) return null;
  return { title: OFFICE_RULES[office].title, facts: officeFacts(scene, ship, office) };
}

export interface OfficeOffer {
  readonly office: Office;
  readonly title: string;
  /** "65% · the guns" */
  readonly brief: string;
  readonly orders: string;
  readonly holder: Unit | undefined;
}

/** A monster is given its office on the ship's sheet, which keeps this off the bar of every pirate. */
export function officeChoices(scene: Scene, unit: Unit): OfficeOffer[] {
  if (!("monster" in unit.design) || unit.design.monster) return [];
  const vacant = vacantOffices(scene.battle, unit).filter((office) => !appointmentRefusal(scene, unit, office));
  const ship = carrierOf(scene.battle, unit);
  if (!ship || vacant.length === 0) return [];
  // Those that are held stay in their places, so that no card moves under a finger when another player chooses.
  return OFFICES.filter((office) => office !== "captain").map((office) => {
    const rules = OFFICE_RULES[office];
    const holder = ridersOf(scene.battle, ship).find((rider) => officeOf(rider) === office);
    const brief = `${percent(oddsOfOrder(officeCheck(scene, unit, rules)).success)} · ${rules.brief}`;
    return { office, title: rules.title, brief, orders: rules.orders.map(({ name }) => name).join(", "), holder };
  });
}
