import { ridersOf } from "../../battle/spatial-queries.ts";
import { isAbleToFight } from "../../battle/unit.ts";
import { isOfficer } from "../../rules/crew/offices.ts";
import { postedWeapon } from "../../rules/crew/posts.ts";
import { turnRulesOf } from "../../rules/rulebook.ts";
import type { GunGroup } from "../assessment/weapon-estimates.ts";
import { type AiContext, legalPlan } from "../context.ts";

/** Whether a hand at one of the ship's guns adds a shot: she pays an action for each, or lacks the crew for them all. */
export function needsHandsAtGuns(context: AiContext): boolean {
  const { unit: ship, foes, priorityTarget: foe = foes[0] } = context;
  const unit = { ...turnRulesOf(context, ship).atNextTurn(ship), loading: ship.loading.map(() => 0), fired: [] };
  const plan = foe && legalPlan({ ...context, unit }, { do: "fire", unit: unit.id, at: foe.id });
  return !!plan?.costOf || !!plan?.volley?.salvos.some(({ unmanned }) => unmanned?.length);
}

/** Whether the ship can keep her actions for other things, since an officer waits at each of her ready guns. */
export function leavesGunsToOfficers(context: AiContext, ready: readonly GunGroup[]): boolean {
  const { battle, unit } = context;
  if (!battle.settings.officers) return false;
  const waiting = ridersOf(battle, unit).filter(
    (rider) =>
      isOfficer(battle, rider) &&
      isAbleToFight(rider) &&
      rider.lastRound !== battle.round &&
      postedWeapon(context, rider)?.station.ready.length,
  );
  return (
    waiting.length > 0 &&
    waiting.length >= ready.reduce((sum, { count }) => sum + count, 0) &&
    needsHandsAtGuns(context)
  );
}
