import type { DefenceKind, Effect } from "../../battle/effect.ts";
import { type Condition, type DamageType, hasCondition, type Unit } from "../../battle/unit.ts";
import { portionsOf } from "../combat/damage-rolls.ts";
import { half } from "../combat/damage.ts";
import type { Damage } from "../types/damage.ts";
import { effectsOn } from "./bearing.ts";

const WEAPON_TYPES: readonly DamageType[] = ["bludgeoning", "piercing", "slashing"];

type DefenceList = "resistances" | "immunities" | "vulnerabilities";

function lists(unit: Unit, key: DefenceList, kind: string): boolean {
  const has = (list: readonly string[] | undefined): boolean => !!list?.includes(kind);
  return has(unit.design.abilities?.[key]) || effectsOn(unit).some((effect) => has(effect[key]));
}

export function isImmuneTo(unit: Unit, condition: Condition | DefenceKind): boolean {
  return lists(unit, "immunities", condition);
}

function hasDefences({ resistances, immunities, vulnerabilities }: Pick<Effect, DefenceList> = {}): boolean {
  return !!(resistances?.length || immunities?.length || vulnerabilities?.length);
}

/** Each type is dealt with by itself: an immunity stops it, a resistance halves it, and then a vulnerability doubles it. */
export function afterResistances(unit: Unit, damage: Damage): { amount: number; working: string[] } {
  const isStone = hasCondition(unit, "petrified");
  if (!isStone && !hasDefences(unit.design.abilities) && !effectsOn(unit).some(hasDefences))
    return { amount: damage.amount, working: [] };
  const byType = new Map<DamageType, number>();
  for (const { type, amount } of portionsOf(damage)) byType.set(type, (byType.get(type) ?? 0) + amount);
  // A fall or a collision is no attack, and no hide turns a siege weapon.
  const isBane = !!damage.material && effectsOn(unit).some(({ harmedBy }) => harmedBy === damage.material);
  const isPlainAttack = !damage.magical && !damage.own && !damage.crash && !damage.siege && !isBane;
  const working: string[] = [];
  let total = 0;
  for (const [type, rolled] of byType) {
    const kinds: DefenceKind[] =
      isPlainAttack && WEAPON_TYPES.includes(type) ? [type, "all", "nonmagical"] : [type, "all"];
    const has = (key: DefenceList): boolean => kinds.some((kind) => lists(unit, key, kind));
    const which = byType.size > 1 ? `${type} ` : "";
    if (has("immunities")) {
      working.push(`immune to the ${type}`);
      continue;
    }
    let amount = rolled;
    if (isStone || has("resistances")) working.push(`${which}resisted to ${(amount = half(amount))}`);
    if (has("vulnerabilities")) working.push(`${which}doubled to ${(amount *= 2)}`);
    total += amount;
  }
  return { amount: total, working };
}
