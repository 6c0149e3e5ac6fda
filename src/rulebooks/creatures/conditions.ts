import { type Condition, hasCondition, isIncapacitated } from "../../battle/unit.ts";
import type { Creature } from "./schema.ts";

export const HELPLESS = ["paralyzed", "petrified", "stunned", "unconscious"] as const;

export function conditionsAmong(creature: Creature, conditions: readonly Condition[]): Condition[] {
  return conditions.filter((condition) => hasCondition(creature, condition));
}

/** The condition that keeps it from moving, if any. */
export function immobilisingCondition(creature: Creature): Condition | undefined {
  return conditionsAmong(creature, ["grappled", "restrained", ...HELPLESS])[0];
}

export function isDodging(creature: Creature): boolean {
  return creature.state.stance === "dodge" && !immobilisingCondition(creature) && !isIncapacitated(creature);
}

/** The advantages and disadvantages that its own conditions give its attacks. */
export function attackModifiers(creature: Creature): { advantages: string[]; disadvantages: string[] } {
  return {
    advantages: conditionsAmong(creature, ["invisible"]),
    disadvantages: conditionsAmong(creature, ["blinded", "frightened", "poisoned", "prone", "restrained"]),
  };
}
