import { type Ability, PHYSICAL } from "../../battle/unit.ts";
import { rollUnder } from "../../rules/roll-under.ts";
import type { Trial } from "../../rules/rulebook.ts";
import type { Boat } from "./boat.ts";
import { effectOf, fittingsOf } from "./fittings.ts";

export const USUAL_SCORE = 10;
const FOCUS_BONUS = 2;

export const CHECKS = ["navigation", "work", "boarding"] as const;
export type Check = (typeof CHECKS)[number];
const BASES = {
  navigation: { focus: "travel", ability: "dexterity" },
  work: { focus: "utility", ability: "constitution" },
  boarding: { focus: "battle", ability: "strength" },
} as const;

export function scoreOf({ state }: Boat, ability: Ability): number {
  const own = PHYSICAL.find((each) => each === ability);
  return own ? state[own] : USUAL_SCORE;
}

export function bonusTo(boat: Boat, check: Check): number {
  return (boat.state.focus === BASES[check].focus ? FOCUS_BONUS : 0) + effectOf(fittingsOf(boat), check);
}

/** What a check must come in at or under. `score` is for a character who makes it in place of the crew. */
export function targetFor(boat: Boat, check: Check, score: number = scoreOf(boat, BASES[check].ability)): number {
  return score + bonusTo(boat, check);
}

export function checkOf(boat: Boat, check: Check, score?: number): Trial {
  return rollUnder(`${boat.name}'s ${check} check`, targetFor(boat, check, score));
}
