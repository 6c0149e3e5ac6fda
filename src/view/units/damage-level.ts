import type { Battle } from "../../battle/battle.ts";
import { hasSecretHitPoints } from "../../battle/secrets.ts";
import type { Unit } from "../../battle/unit.ts";

/** From the best down: the share of hit points above which each state holds, and a share that stands for it. */
const STATES = [
  { above: 0.9, typical: 1, word: "Sound" },
  { above: 0.5, typical: 0.75, word: "Damaged" },
  { above: 0.2, typical: 0.4, word: "Badly damaged" },
  { above: -1, typical: 0.15, word: "Nearly lost" },
] as const;

export type DamageLevel = 0 | 1 | 2 | 3;

export function damageLevelOf(hp: number | null, most: number | null): DamageLevel {
  const share = hp === null || !most ? 1 : hp / most;
  return ([0, 1, 2] as const).find((state) => share > STATES[state].above) ?? 3;
}

/** As the players are told them. */
export function hpInWords(
  battle: Pick<Battle, "secrets">,
  unit: Pick<Unit, "side" | "hp"> & { readonly maxHp: number | null },
): string {
  const { hp, maxHp } = unit;
  if (hp === null) return "";
  if (!hasSecretHitPoints(battle, unit)) return `${hp} of ${maxHp} hit points`;
  return hp > 0 ? STATES[damageLevelOf(hp, maxHp)].word : "Down";
}

/** The one figure, out of `mostShown`, that stands for every figure in the same state. */
export function approximateHp(hp: number, most: number, mostShown: number): number {
  return hp && Math.max(1, Math.floor(STATES[damageLevelOf(hp, most)].typical * mostShown));
}
