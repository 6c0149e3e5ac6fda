import type { DamageType, Unit } from "../../battle/unit.ts";
import type { AreaTemplate } from "../../grid/area-template.ts";
import { actionOdds, type StrikeOdds } from "../../rules/actions/action-odds.ts";
import { contentsOf } from "../../rules/actions/placing.ts";
import { type ActionPlan, planAction } from "../../rules/actions/plan-action.ts";
import { isHarmful } from "../../rules/actions/reach.ts";
import { missingOpening } from "../../rules/actions/riders.ts";
import { type GroupLoss, unitOfGroup } from "../../rules/combat/area-groups.ts";
import { damageRollOf } from "../../rules/effects/amounts.ts";
import { concentrationOf } from "../../rules/effects/bearing.ts";
import { groupBy } from "../../rules/group-by.ts";
import type { OrderOf } from "../../rules/orders.ts";
import { isRefusal, type Refusal } from "../../rules/refusal.ts";
import type { Scene } from "../../rules/rulebook.ts";
import { groupInWords } from "../../rules/units/group-names.ts";
import { joinWithAnd, onlyStrings, percent } from "../../rules/words.ts";
import { dutyRemarks } from "../actions/office-view.ts";
import type { PreviewRemark } from "./preview-remarks.ts";

export interface ActionTargetOdds extends Omit<StrikeOdds, "target"> {
  readonly id: string;
  readonly name: string;
  /** "65% · 7" */
  readonly brief: string;
  readonly hurtsFriend: boolean;
}

/** What a use of an action would do, from the plan that carries it out. */
export interface ActionPreview {
  /** One for each target, or for each dart. */
  readonly targets: readonly ActionTargetOdds[];
  readonly area: AreaTemplate | null;
  readonly damageType: DamageType | undefined;
  /** Warnings come first. */
  readonly remarks: readonly PreviewRemark[];
}

/** Beyond so many names, the rest are only counted. */
const MOST_NAMED = 4;

function goalOf({ action: { attack, save, check, hpPool, area } }: ActionPlan): string | undefined {
  return attack !== undefined && !area ? "hit" : save ? "fail the save" : check ? "succeed" : hpPool && "be affected";
}

function hurtsFriend({ action, user }: ActionPlan, { target: { unit } }: StrikeOdds): boolean {
  return isHarmful(action) && (unit.id === user.id || (user.side !== null && unit.side === user.side));
}

function oddsInWords(plan: ActionPlan, { target, chance, damage, healing }: StrikeOdds): string {
  const goal = goalOf(plan);
  return onlyStrings([
    goal && `${percent(chance)} to ${goal}`,
    (plan.action.damage ?? damage > 0) && `about ${Math.round(10 * damage) / 10} ${target.measure}`,
    healing > 0 && `heals about ${Math.round(healing)}`,
  ]).join(", ");
}

function oddsInBrief(plan: ActionPlan, { chance, damage, healing }: StrikeOdds): string {
  return onlyStrings([
    goalOf(plan) && percent(chance),
    damage > 0 && `${Math.round(damage)}${goalOf(plan) ? "" : " dmg"}`,
    healing > 0 && `+${Math.round(healing)}`,
  ]).join(" · ");
}

function namesOf(strikes: readonly StrikeOdds[]): string {
  const names = [...groupBy(strikes, ({ target }) => target.name)].map(([name, darts]) =>
    darts.length > 1 ? `${name} ×${darts.length}` : name,
  );
  const units = strikes.map(({ target }) => target.unit);
  const byKind = groupInWords(units);
  const isWhole = names.length === strikes.length && strikes.every(({ target }) => target.name === target.unit.name);
  if (isWhole && byKind.split(", ").length < MOST_NAMED) return byKind;
  const more = names.length - MOST_NAMED + 1;
  return joinWithAnd(more > 1 ? [...names.slice(0, MOST_NAMED - 1), `${more} more`] : names);
}

/** Targets with the same odds share a line. */
function oddsRemarks(plan: ActionPlan, strikes: readonly StrikeOdds[]): PreviewRemark[] {
  const lines = groupBy(strikes, (odds) =>
    [hurtsFriend(plan, odds), oddsInWords(plan, odds), odds.difficulties].join(),
  );
  return [...lines.values()].flatMap(([first, ...others]) => {
    const figures = first && oddsInWords(plan, first);
    if (!first || (!figures && !plan.area && plan.strikes.every(({ target }) => target.unit === plan.user))) return [];
    const each = others.length > 0 ? " each" : "";
    return {
      tone: hurtsFriend(plan, first) ? "danger" : "good",
      text: `${namesOf([first, ...others])}${figures && `: ${figures}${each}`}`,
      ...(first.difficulties.length > 0 && { details: [first.difficulties.join(", ")] }),
    };
  });
}

export function actionPreview(scene: Scene, unit: Unit, order: OrderOf<"use">): ActionPreview | Refusal {
  const plan = planAction(scene, unit, order);
  if (isRefusal(plan)) return plan;
  if (plan.duty) return { targets: [], area: null, damageType: undefined, remarks: dutyRemarks(plan.duty) };
  const { area } = plan;
  // An area that does nothing as it appears still shows whom it would strike where they stand.
  const waiting = area && !area.contents && isHarmful(plan.action) && contentsOf(scene, unit, plan.action, area);
  const { strikes, things } = actionOdds(scene, waiting ? { ...plan, area: { ...area, contents: waiting } } : plan);
  const dropped = plan.action.concentration && !plan.isAgain && concentrationOf(unit);
  const friends = plan.area ? strikes.filter((odds) => hurtsFriend(plan, odds)) : [];
  const isOwn = ({ group }: GroupLoss): boolean => unit.side !== null && unitOfGroup(group)?.side === unit.side;
  const warnings = onlyStrings([
    friends.length > 0 && `It catches ${friends.length > 1 ? "friends" : "a friend"}: ${namesOf(friends)}`,
    ...things.filter(isOwn).map(({ words }) => words),
    dropped && `It ends ${dropped.name}`,
    ...plan.riders.map(({ action }) => plan.strikes[0] && missingOpening(scene, unit, action, plan.strikes[0])),
    plan.weapon?.arrives === false && "It flies nearer, but does not get there in this turn",
  ]);
  const notes = onlyStrings([
    plan.escape && `${percent(plan.escape.chance)} to succeed`,
    waiting && strikes.length > 0 && "It does nothing as it appears",
    plan.companion && `${plan.companion.unit.name} goes too`,
    plan.area?.contents && strikes.length + things.length === 0 && "It catches nobody",
    ...things.filter((loss) => !isOwn(loss)).map(({ words }) => words),
  ]);
  return {
    targets: strikes.map((odds) => {
      const { target, ...figures } = odds;
      const { name } = target;
      return {
        ...figures,
        id: target.unit.id,
        name,
        brief: oddsInBrief(plan, odds),
        hurtsFriend: hurtsFriend(plan, odds),
      };
    }),
    area: plan.area?.template ?? null,
    damageType: damageRollOf([plan.action.damage])?.type,
    remarks: [
      ...warnings.map((text) => ({ tone: "danger", text }) as const),
      ...oddsRemarks(plan, strikes),
      ...notes.map((text) => ({ tone: "plain", text }) as const),
    ],
  };
}
