import { type Ability, PHYSICAL_ABILITIES } from "../../battle/unit.ts";
import { rollUnder } from "../../rules/combat/roll-under.ts";
import type { CheckRoll } from "../../rules/rulebook.ts";
import { installedModules, totalEffect } from "./installed-modules.ts";
import type { Boat } from "./schema.ts";

export const DEFAULT_SCORE = 10;
const FOCUS_BONUS = 2;

export const CHECKS = ["navigation", "work", "boarding"] as const;
export type BoatCheck = (typeof CHECKS)[number];
const CHECK_BASES = {
  navigation: { focus: "travel", ability: "dexterity" },
  work: { focus: "utility", ability: "constitution" },
  boarding: { focus: "battle", ability: "strength" },
} as const;

export function scoreOf({ state }: Boat, ability: Ability): number {
  const physical = PHYSICAL_ABILITIES.find((each) => each === ability);
  return physical ? state[physical] : DEFAULT_SCORE;
}

export function checkBonus(boat: Boat, check: BoatCheck): number {
  return (boat.state.focus === CHECK_BASES[check].focus ? FOCUS_BONUS : 0) + totalEffect(installedModules(boat), check);
}

/** The d20 must roll this or under. `score` is for a character who makes the check in place of the crew. */
export function checkTarget(
  boat: Boat,
  check: BoatCheck,
  score: number = scoreOf(boat, CHECK_BASES[check].ability),
): number {
  return score + checkBonus(boat, check);
}

export function checkOf(boat: Boat, check: BoatCheck, score?: number): CheckRoll {
  return rollUnder(`${boat.name}'s ${check} check`, checkTarget(boat, check, score));
}
