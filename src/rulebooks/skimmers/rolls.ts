import { type Ability, crewOf } from "../../battle/unit.ts";
import { dice } from "../../dice/notation.ts";
import { captainOf, helmsmanBonus } from "../../rules/company.ts";
import { modifierIn, testAgainst } from "../../rules/d20.ts";
import { bookOf, type SaveDemand, type Scene, type Trial, type TurnRules } from "../../rules/rulebook.ts";
import { capitalised, texts } from "../../rules/words.ts";
import { scoresOf, WEAR } from "./craft.ts";
import type { Skimmer } from "./skimmer.ts";

export function evasions({ state }: Skimmer): string[] {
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

export function saveOf(skimmer: Skimmer, { ability, dc, hindrances = [] }: SaveDemand, aids: string[] = []): Trial {
  return testAgainst({
    name: `${skimmer.name}'s ${capitalised(ability)} save`,
    bonus: modifierIn(scoresOf(skimmer), ability),
    dc,
    aids: ability === "dexterity" ? [...aids, ...evasions(skimmer)] : aids,
    hindrances,
  });
}

export function pilotBonus(scene: Scene, skimmer: Skimmer): number {
  return (helmsmanBonus(scene, skimmer) ?? captainsWisdom(scene, skimmer)) + skimmer.state.proficiency;
}

export function piloting({ name, state }: Skimmer, dc: number, bonus: number): Trial {
  const hindrances = texts([state.wear >= WEAR.piloting && "a worn engine"]);
  return testAgainst({ name: `${name}'s pilot`, bonus, dc, aids: [], hindrances });
}
