import type { Action, ActionCost } from "../../battle/action.ts";
import type { Unit } from "../../battle/unit.ts";
import { formatDice, signed } from "../../dice/notation.ts";
import { isAimed } from "../../grid/area-template.ts";
import { type Automation, automationOf, leftToGm } from "../../rules/actions/automation.ts";
import { costOf } from "../../rules/actions/costs.ts";
import { type KnownAction, knownActions } from "../../rules/actions/known-actions.ts";
import { readyAction } from "../../rules/actions/ready-action.ts";
import {
  LEGENDARY_RESISTANCE,
  leftOf,
  legendaryActionsOf,
  type Resource,
  SLOT_LEVELS,
  slotCountOf,
  usesOf,
} from "../../rules/actions/resources.ts";
import { hitDiceOf } from "../../rules/creatures/hit-dice.ts";
import { legendaryFeet } from "../../rules/creatures/legendary-move.ts";
import { damageTerms } from "../../rules/effects/amounts.ts";
import { isRefusal, refusalReason } from "../../rules/refusal.ts";
import type { Scene } from "../../rules/rulebook.ts";
import { capitalised, counted, joinWithAnd, onlyStrings } from "../../rules/words.ts";
import { orderCardFields } from "../actions/office-view.ts";

export interface ResourceCount {
  readonly left: number;
  readonly most: number;
}

/** What must be picked before an action can be used. */
export type ActionAiming =
  | { readonly pick: "nothing" | "square" | "point" | "direction" }
  | { readonly pick: "targets"; readonly most: number; readonly repeats: boolean };

/** One action or spell, as a panel shows it. Its odds need targets, and come from `actionPreview`. */
export interface ActionCard {
  readonly name: string;
  readonly cost: ActionCost;
  /** 0 for a cantrip, and `null` for what is no spell. */
  readonly level: number | null;
  /** The slot levels at which it can be cast now. */
  readonly levels: readonly number[];
  readonly uses: ResourceCount | null;
  readonly options: readonly string[];
  /** The option whose figures these are. */
  readonly option: string | null;
  /** A cantrip that deals damage counts as one. */
  readonly isAttack: boolean;
  readonly isEscape: boolean;
  /** It is a reaction that the rules offer when its moment comes. */
  readonly isOffered: boolean;
  /** It is an aura or a death burst, which needs no order. */
  readonly isAutomatic: boolean;
  readonly legendaryCost: number;
  /** "+6 · 1d6+3" */
  readonly brief: string;
  /** "+6 to hit, reach 5 ft, 1d6+3 bludgeoning" */
  readonly summary: string;
  readonly text: string | null;
  readonly aiming: ActionAiming;
  /** It is still going on, so using it takes no slot. */
  readonly isAgain: boolean;
  readonly automation: Automation;
  readonly leftToGm: readonly string[];
  /** Why it cannot be used now, whatever the target. */
  readonly refusal: string | null;
}

function countOf(unit: Unit, resource: Resource): ResourceCount {
  return { left: leftOf(unit, resource), most: resource.most };
}

function aimingOf(action: Action): ActionAiming {
  const { area, range, reach, teleport, darts, targets = darts ?? 1 } = action;
  if (teleport ?? legendaryFeet(action)) return { pick: "square" };
  if (area)
    return {
      pick: range && !area.follows ? "point" : isAimed(area) || area.shape === "cube" ? "direction" : "nothing",
    };
  return (reach ?? range) === undefined
    ? { pick: "nothing" }
    : { pick: "targets", most: darts ?? targets, repeats: !!darts };
}

const ROUNDS_IN = [
  ["day", 14_400],
  ["hour", 600],
  ["minute", 10],
] as const;

/** "3 rounds", "1 minute", "8 hours" */
export function roundsInWords(rounds: number): string {
  const [unit, length] = ROUNDS_IN.find(([, each]) => rounds % each === 0 || rounds > 10 * each) ?? ["round", 1];
  return counted(Math.round(rounds / length), unit);
}

const COSTS: Readonly<Record<ActionCost, string>> = {
  action: "Action",
  bonus: "Bonus action",
  reaction: "Reaction",
  legendary: "Legendary action",
  rider: "Added to a hit",
  free: "No action",
  minutes: "A minute or more",
};

export function costInWords({ cost, legendaryCost }: Pick<ActionCard, "cost" | "legendaryCost">): string {
  return cost === "legendary" && legendaryCost > 1 ? `${legendaryCost} legendary actions` : COSTS[cost];
}

function briefOf(action: Action, isAgain: boolean): string {
  const { cost = "action", attack, darts, save, damage, heal, tempHp, teleport, effect, area, range, rounds } = action;
  const dice =
    damage &&
    damageTerms(damage)
      .map(({ amount }) => formatDice(amount))
      .join("+");
  const figures = onlyStrings([
    typeof attack === "number" && signed(attack),
    save && `${capitalised(save.ability.slice(0, 3))} ${save.dc}`,
    dice && `${darts ? `${darts}×` : ""}${dice}`,
    heal && `heals ${heal}`,
    tempHp && `${tempHp} temp HP`,
    !dice && effect?.conditions?.[0],
  ]);
  const feet = teleport ?? area?.feet ?? range;
  const otherwise = feet ? `${feet} ft` : rounds ? roundsInWords(rounds) : cost === "action" && "action";
  const costs = [isAgain && "again", (cost === "bonus" || cost === "reaction" || cost === "free") && cost];
  return capitalised(onlyStrings([...costs, ...(figures.length > 0 ? figures : [otherwise])]).join(" · "));
}

export function summaryOf(action: Action): string {
  const { attack, count = 1, darts, reach, range, area, save, damage, heal, tempHp, effect, rounds, recharge } = action;
  const parts = onlyStrings([
    count > 1 && counted(count, "attack"),
    !!darts && counted(darts, attack === undefined ? "dart" : "ray"),
    typeof attack === "number" && `${signed(attack)} to hit`,
    attack === "spell" && "spell attack",
    reach !== undefined && `reach ${reach} ft`,
    !!range && `range ${range} ft`,
    area && `${area.feet} ft ${area.shape}`,
    save &&
      `${save.dc === undefined ? `${capitalised(save.ability)} save` : `DC ${save.dc} ${capitalised(save.ability)}`}${save.half ? " for half" : ""}`,
    damage,
    heal && `heals ${heal}`,
    tempHp && `${tempHp} temporary hit points`,
    effect?.conditions && joinWithAnd(effect.conditions),
    !!rounds && roundsInWords(rounds),
    action.concentration && "concentration",
    !!recharge && `recharges on ${recharge === 6 ? 6 : `${recharge} to 6`}`,
  ]);
  return capitalised(parts.join(", "));
}

/** A card at a slot and with an option, and the action that has those figures. */
export function cardFor(
  scene: Scene,
  unit: Unit,
  known: KnownAction,
  chosen: Parameters<typeof readyAction>[2] = {},
): { card: ActionCard; action: Action } {
  const { spell, innate } = known;
  const ready = readyAction(unit, known, chosen);
  const { action, isAgain = false, option = null } = isRefusal(ready) ? { action: known.action } : ready;
  const uses = usesOf(known);
  const least = (!innate && spell?.level) || (known.action.slot ?? Infinity);
  const card: ActionCard = {
    name: action.name,
    cost: action.cost ?? "action",
    level: spell?.level ?? null,
    levels: SLOT_LEVELS.filter((level) => level >= least && slotCountOf(unit, level).left > 0),
    uses: uses ? countOf(unit, uses) : null,
    options: known.action.options?.map(({ name }) => name) ?? [],
    option,
    isAttack: action.attack !== undefined || (spell?.level === 0 && !!action.damage),
    isOffered: action.trigger !== undefined,
    isAutomatic: action.automatic !== undefined,
    legendaryCost: action.legendaryCost ?? 1,
    brief: briefOf(action, isAgain),
    summary: summaryOf(action),
    text: action.text ?? null,
    aiming: aimingOf(action),
    isAgain,
    isEscape: !!known.escapes,
    automation: known.escapes ? "automatic" : automationOf(option ? action : known.action),
    leftToGm: leftToGm(option ? action : known.action),
    refusal: refusalReason(isRefusal(ready) ? ready : costOf(scene, unit, ready)),
    ...(known.office && orderCardFields(scene, unit, known, known.office, chosen)),
  };
  return { card, action };
}

export function actionCards(scene: Scene, unit: Unit): ActionCard[] {
  return knownActions(unit).map((known) => cardFor(scene, unit, known).card);
}

/** Its slots, legendary actions and legendary resistance. */
export function resourceCounts(unit: Unit): (ResourceCount & { readonly label: string })[] {
  const resistance = { key: LEGENDARY_RESISTANCE, most: unit.design.abilities?.legendaryResistance ?? 0 };
  return [
    ...SLOT_LEVELS.map((level) => ({ label: `Level ${level} slots`, ...slotCountOf(unit, level) })),
    { label: "Legendary actions", ...countOf(unit, legendaryActionsOf(unit)) },
    { label: "Legendary resistance", ...countOf(unit, resistance) },
    ...(unit.spent?.[hitDiceOf(unit).key] ? [{ label: "Hit dice", ...countOf(unit, hitDiceOf(unit)) }] : []),
  ].filter(({ most }) => most > 0);
}
