import type { UnitChanges } from "../../battle/events.ts";
import { crewOf, hasCondition } from "../../battle/unit.ts";
import { type Refusal, refuse } from "../../rules/refusal.ts";
import { counted } from "../../rules/words.ts";
import type { Skimmer } from "./schema.ts";
import { actionsLeft, actionsPerTurn } from "./stats.ts";

/** Why it can do nothing at all. */
export function inactiveRefusal(skimmer: Skimmer): Refusal | null {
  if (hasCondition(skimmer, "docked")) return refuse(`${skimmer.name} is docked.`);
  return crewOf(skimmer) === 0 ? refuse(`${skimmer.name} has no crew.`) : null;
}

/** The cost of some actions, with whatever else taking them changes. */
export function spendActions(
  skimmer: Skimmer,
  actions: number,
  state: Partial<Skimmer["state"]> = {},
): UnitChanges<Skimmer> | Refusal {
  const left = actionsLeft(skimmer);
  const tooFew = `${skimmer.name} has ${left || "none"} of its ${counted(actionsPerTurn(skimmer), "action")} left.`;
  return (
    inactiveRefusal(skimmer) ??
    (actions > left ? refuse(tooFew) : { state: { ...state, spent: skimmer.state.spent + actions } })
  );
}

/** No action is taken twice in a turn, and the struggles of the common rules count as one. */
export function spendGrappleAction(skimmer: Skimmer): UnitChanges<Skimmer> | Refusal {
  return skimmer.state.usedGrappleAction
    ? refuse(`${skimmer.name} can grapple, or work at a grapple or chain, once a turn.`)
    : spendActions(skimmer, 1, { usedGrappleAction: true });
}
