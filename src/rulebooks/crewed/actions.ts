import type { UnitChanges } from "../../battle/events.ts";
import { crewOf } from "../../battle/unit.ts";
import { type Refusal, refuse } from "../../rules/refusal.ts";
import { counted } from "../../rules/words.ts";
import type { CrewedShip } from "./schema.ts";

/** The actions that its crew gives it each turn. */
export function actionsPerTurn(ship: CrewedShip): number {
  return ship.design.actions.filter((needed) => crewOf(ship) >= needed).length;
}

export function actionsLeft(ship: CrewedShip): number {
  return Math.max(0, actionsPerTurn(ship) - ship.state.spent);
}

export function spendActions(ship: CrewedShip, actions: number = 1): UnitChanges<CrewedShip> | Refusal {
  if (actionsLeft(ship) >= actions) return { state: { spent: ship.state.spent + actions } };
  const allowed = actionsPerTurn(ship);
  return refuse(
    allowed === 0
      ? `${ship.name} needs a crew of ${ship.design.actions[0]} to act, and has ${crewOf(ship)}.`
      : `${ship.name}'s crew of ${crewOf(ship)} gives it ${counted(allowed, "action")} a turn.`,
  );
}
