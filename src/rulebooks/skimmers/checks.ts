import { type Ability, crewOf } from "../../battle/unit.ts";
import { dice } from "../../dice/notation.ts";
import { d20Check, modifierIn } from "../../rules/combat/d20.ts";
import { captainOf, helmsmanBonus } from "../../rules/crew/captaincy.ts";
import { bookOf, type CheckRoll, type Scene, type TurnRules } from "../../rules/rulebook.ts";
import type { SaveRequest } from "../../rules/types/rolls.ts";
import { capitalised, onlyStrings } from "../../rules/words.ts";
import type { Skimmer } from "./schema.ts";
import { scoresOf, WEAR } from "./stats.ts";

export function attackerDisadvantages({ state }: Skimmer): string[] {
  return state.helm === "evading" ? ["evading"] : [];
}

function captainsWisdom(scene: Scene, skimmer: Skimmer): number {
  const captain = captainOf(scene.battle, skimmer);
  if (captain) return bookOf(scene, captain).modifier(captain, "wisdom");
  return crewOf(skimmer) > 0 ? skimmer.state.captainWisdom : 0;
}

export function initiative(scene: Scene, skimmer: Skimmer): ReturnType<TurnRules["initiative"]> {
  const bonus = modifierIn(scoresOf(skimmer), "dexterity") + captainsWisdom(scene, skimmer);
  return { dice: dice(1, 20, bonus), tieBreak: skimmer.design.dexterity };
}

/** The captain's proficiency counts in a check, though not in a save. */
export function checkBonus(skimmer: Skimmer, ability: Ability): number {
  return modifierIn(scoresOf(skimmer), ability) + (crewOf(skimmer) > 0 ? skimmer.state.proficiency : 0);
}

export function saveOf(
  skimmer: Skimmer,
  { ability, dc, disadvantages = [] }: SaveRequest,
  advantages: string[] = [],
): CheckRoll {
  return d20Check({
    name: `${skimmer.name}'s ${capitalised(ability)} save`,
    bonus: modifierIn(scoresOf(skimmer), ability),
    dc,
    advantages: ability === "dexterity" ? [...advantages, ...attackerDisadvantages(skimmer)] : advantages,
    disadvantages,
  });
}

export function pilotBonus(scene: Scene, skimmer: Skimmer): number {
  return (helmsmanBonus(scene, skimmer) ?? captainsWisdom(scene, skimmer)) + skimmer.state.proficiency;
}

export function pilotingCheck({ name, state }: Skimmer, dc: number, bonus: number): CheckRoll {
  const disadvantages = onlyStrings([state.wear >= WEAR.piloting && "a worn engine"]);
  return d20Check({ name: `${name}'s pilot`, bonus, dc, advantages: [], disadvantages });
}
