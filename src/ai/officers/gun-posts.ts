import { turnRulesOf } from "../../rules/rulebook.ts";
import { type AiContext, legalPlan } from "../context.ts";

/** Whether a hand at one of the ship's guns adds a shot: she pays an action for each, or lacks the crew for them all. */
export function needsHandsAtGuns(context: AiContext): boolean {
  const { unit: ship, foes, priorityTarget: foe = foes[0] } = context;
  const unit = { ...turnRulesOf(context, ship).atNextTurn(ship), loading: ship.loading.map(() => 0), fired: [] };
  const plan = foe && legalPlan({ ...context, unit }, { do: "fire", unit: unit.id, at: foe.id });
  return !!plan?.costOf || !!plan?.volley?.salvos.some(({ unmanned }) => unmanned?.length);
}
