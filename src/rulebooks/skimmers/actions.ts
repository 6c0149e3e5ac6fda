import type { UnitChanges } from "../../battle/events.ts";
import { crewOf, hasCondition } from "../../battle/unit.ts";
import { type Refusal, refuse } from "../../rules/refusal.ts";
import { counted } from "../../rules/words.ts";
import type { Skimmer } from "./schema.ts";
import { upgradeCount } from "./upgrades.ts";

/** Why it can do nothing at all. */
export function inactiveRefusal(skimmer: Skimmer): Refusal | null {
  if (hasCondition(skimmer, "docked")) return refuse(`${skimmer.name} is docked.`);
  return crewOf(skimmer) === 0 ? refuse(`${skimmer.name} has no crew.`) : null;
}

/** The changes that spend some actions, together with any other changes of state that they bring. */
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

/** No action may be taken twice in a turn, and the shared grapple and chain actions all count as the same one. */
export function spendGrappleAction(skimmer: Skimmer): UnitChanges<Skimmer> | Refusal {
  return skimmer.state.usedGrappleAction
    ? refuse(`${skimmer.name} can grapple, or work at a grapple or chain, once a turn.`)
    : spendActions(skimmer, 1, { usedGrappleAction: true });
}

export function actionsPerTurn(skimmer: Skimmer): number {
  return Math.min(crewOf(skimmer), skimmer.design.actions + upgradeCount(skimmer, "extra-seats"));
}

export function actionsLeft(skimmer: Skimmer): number {
  return Math.max(0, actionsPerTurn(skimmer) - skimmer.state.spent);
}
