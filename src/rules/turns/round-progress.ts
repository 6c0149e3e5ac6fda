import type { Battle } from "../../battle/battle.ts";
import { hasRiders } from "../../battle/spatial-queries.ts";
import type { Unit } from "../../battle/unit.ts";

export function hasBegun({ round, active, acted }: Battle, unit: Unit): boolean {
  return round > 0 && unit.lastRound === round && (unit.id !== active || acted);
}

export function hasRoundBegun(battle: Battle): boolean {
  return battle.units.some((unit) => hasBegun(battle, unit));
}

/** Whether roles are being chosen: under the alternative crew rules, with someone aboard, before anyone has acted. */
export function isTopOfRound(battle: Battle): boolean {
  return battle.settings.crewRules === "alternative" && hasRiders(battle) && !hasRoundBegun(battle);
}
