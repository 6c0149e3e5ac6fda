import type { Action } from "../../battle/action.ts";
import { unitIn } from "../../battle/battle.ts";
import type { Unit } from "../../battle/unit.ts";
import { friendsBeside } from "../../rules/actions/displacement.ts";
import { weaponFor } from "../../rules/actions/reach.ts";
import type { ReadyAction } from "../../rules/actions/ready-action.ts";
import { legendaryFeet } from "../../rules/creatures/legendary-move.ts";
import { actionsAndOrders } from "../../rules/officers/known-orders.ts";
import { isRefusal, type Refusal, refuse } from "../../rules/refusal.ts";
import type { Scene } from "../../rules/rulebook.ts";
import { memoizeLast } from "../memoize-last.ts";
import { type ActionPreview, actionPreview } from "../orders/action-preview.ts";
import { type ActionCard, actionCards, cardFor } from "../panels/action-cards.ts";
import { partKindsOf } from "../panels/turn-view.ts";
import type { ActionDraft, UseOrder } from "./action-draft.ts";
import { firstPlace, type SparingChoice, sparingChoices } from "./area-placing.ts";
import { onTargets, orderTargetChoices, type TargetChoice, targetChoices } from "./target-choices.ts";

/** What is the same wherever the pointer is. */
interface DraftChoices {
  readonly user: Unit;
  /** These two are at the slot and with the option that have been chosen. */
  readonly card: ActionCard;
  readonly action: Action;
  /** It is an officer's. */
  readonly isOrder: boolean;
  /** In feet. */
  readonly range: { readonly normal: number; readonly long: number };
  readonly targets: readonly TargetChoice[];
  /** The kinds of part that those targets have. */
  readonly parts: readonly string[];
  readonly riders: readonly ActionCard[];
  /** Those who could teleport with it. */
  readonly companions: readonly Unit[];
}

/** An action in hand, as the panel and the board show it. */
export interface DraftView extends DraftChoices {
  /** What confirming would give. Until something is picked, it is aimed at the best target or place. */
  readonly order: UseOrder;
  readonly preview: ActionPreview | Refusal;
  /** The target that is pointed at, or else the best, with its own odds. */
  readonly pointed: { readonly id: string; readonly preview: ActionPreview | Refusal } | null;
  readonly sparing: readonly SparingChoice[];
}

function rangeOf(ready: Pick<ReadyAction, "action" | "known">): DraftView["range"] {
  const { range, reach, area, teleport } = ready.action;
  const fixed =
    teleport ??
    (legendaryFeet(ready.action) || undefined) ??
    (area ? (area.follows ? 0 : (range ?? 0)) : (range ?? reach) === undefined ? 0 : undefined);
  return fixed === undefined ? weaponFor(ready, range === undefined, 0).range : { normal: fixed, long: fixed };
}

const choicesFor = memoizeLast((scene: Scene, order: UseOrder): DraftChoices | null => {
  const user = unitIn(scene.battle, order.unit);
  const forms = (user ? actionsAndOrders(scene, user) : [])
    .filter(({ action }) => action.name === order.action)
    .flatMap((known) => (user ? { known, ...cardFor(scene, user, known, order) } : []));
  // A spell that is known both innately and with slots is cast the first way that works.
  const form = forms.find(({ card }) => !card.refusal) ?? forms.at(-1);
  if (!user || !form) return null;
  const { card, action } = form;
  const range = rangeOf(form);
  const { office } = form.known;
  const picks = card.aiming.pick === "targets";
  const targets = !picks
    ? []
    : office
      ? orderTargetChoices(scene, user, office)
      : targetChoices(scene, user, action, order, range.long);
  const intended = targets.flatMap(({ id, isIntended }) => (isIntended ? id : []));
  return {
    user,
    card,
    action,
    isOrder: !!office,
    range,
    targets,
    companions: action.companion ? friendsBeside(scene, user) : [],
    parts: office ? [] : partKindsOf(scene, intended),
    riders: action.attack === undefined ? [] : actionCards(scene, user).filter(({ cost }) => cost === "rider"),
  };
});

function aimedOrder(scene: Scene, { user, card, action }: DraftChoices, order: UseOrder, pointed?: string): UseOrder {
  const { aiming } = card;
  if (aiming.pick === "nothing") return order;
  if (aiming.pick === "targets")
    return onTargets(scene, order, order.targets?.length ? order.targets : pointed ? [pointed] : []);
  const isPlaced = aiming.pick === "direction" ? order.angle !== undefined : order.to;
  return isPlaced ? order : firstPlace(scene, user, action, aiming, order);
}

/** It is `null` once the user or the action is gone, as after an undo. */
export const draftView = memoizeLast((scene: Scene, draft: ActionDraft): DraftView | null => {
  const choices = choicesFor(scene, draft.order);
  if (!choices) return null;
  const { user, card, targets, range } = choices;
  const picked = draft.order.targets ?? [];
  const id = draft.pointed ?? (picked.length > 0 ? undefined : targets.find(({ isIntended }) => isIntended)?.id);
  const order = aimedOrder(scene, choices, draft.order, id);
  const isUnaimed = order.targets?.length === 0;
  const noTarget = targets.length > 0 ? "Pick a target." : `There is no target within ${range.long} ft.`;
  const refusal = card.refusal ?? (isUnaimed ? noTarget : null);
  const preview = refusal ? refuse(refusal) : actionPreview(scene, user, order);
  const previewOn = (target: string): ActionPreview | Refusal =>
    picked.length > 0 ? actionPreview(scene, user, onTargets(scene, draft.order, [target])) : preview;
  return {
    ...choices,
    order,
    preview,
    pointed: id === undefined ? null : { id, preview: previewOn(id) },
    sparing: isRefusal(preview) || !choices.action.area?.spares ? [] : sparingChoices(scene, user, order),
  };
});
