import { ABILITIES, type Ability } from "../../../battle/creature-terms.ts";
import type { StatBlock } from "../../../battle/stat-block.ts";
import { modifier, proficiencyAt } from "../../../rules/combat/d20.ts";
import { classOf } from "./classes.ts";

export const CASTING_ABILITIES: readonly Ability[] = ["intelligence", "wisdom", "charisma"];

export function modifierOf({ scores }: StatBlock, ability: Ability): number {
  return modifier(scores[ABILITIES.indexOf(ability)] ?? 10);
}

export function proficiencyOf({ level, challenge = 0 }: StatBlock): number {
  return proficiencyAt(level ?? challenge);
}

/** A stat block holds only the modifier, so the ability is the one that has it, its class's first. */
export function castingAbilityOf(block: StatBlock): Ability | undefined {
  const usual = classOf(block)?.casts?.with;
  return [...(usual ? [usual] : []), ...CASTING_ABILITIES].find(
    (ability) => modifierOf(block, ability) === block.spellcasting?.modifier,
  );
}

export function castingFigures(block: StatBlock, ability: Ability): { dc: number; attack: number; modifier: number } {
  const attack = modifierOf(block, ability) + proficiencyOf(block);
  return { dc: 8 + attack, attack, modifier: modifierOf(block, ability) };
}

export function usualAttackBonus(block: StatBlock): number {
  return proficiencyOf(block) + Math.max(modifierOf(block, "strength"), modifierOf(block, "dexterity"));
}

export function usualDc(block: StatBlock): number {
  return block.spellcasting?.dc ?? castingFigures(block, "constitution").dc;
}
