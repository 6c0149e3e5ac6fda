import type { Battle, Settings } from "../../battle/battle.ts";
import type { PHYSICAL_ABILITIES } from "../../battle/unit.ts";
import { half } from "../../rules/combat/damage.ts";
import { withTrim } from "../../rules/crew/offices.ts";
import { FEET_STEP } from "../../rules/movement/course.ts";
import { type BriskPace, hullPointsOf } from "../../rules/units/hull-points.ts";
import { counted } from "../../rules/words.ts";
import { loadOf, poundsInWords } from "./cargo.ts";
import type { Skimmer } from "./schema.ts";
import { capacityOf, materialBonus, upgradeCount } from "./upgrades.ts";

// A skimmer's figures, after its upgrades, wear and load.

const BRISK_HULL_POINTS: BriskPace = { perSquare: 0, least: 0, most: 0, ofTheRest: 3 / 4 };

/** The level of wear at which each effect begins. They add up. */
export const WEAR = { armour: 1, speed: 2, piloting: 3, hitPoints: 4, threshold: 5, destroyed: 6 } as const;
const WEAR_AC_PENALTY = 5;

export function hasSpecial({ design }: Skimmer, special: "agile" | "modular"): boolean {
  return design.special?.trim().toLowerCase() === special;
}

export function scoresOf(skimmer: Skimmer): Record<(typeof PHYSICAL_ABILITIES)[number], number> {
  const { strength, dexterity, constitution } = skimmer.design;
  return { strength, dexterity, constitution: constitution + materialBonus(skimmer).constitution };
}

export function armour({ design, state }: Skimmer): number {
  return design.ac - (state.wear >= WEAR.armour ? WEAR_AC_PENALTY : 0);
}

export function thresholdOf({ design, state }: Skimmer): number {
  return state.wear >= WEAR.threshold ? 0 : design.threshold;
}

export function maxHp(skimmer: Skimmer, settings: Settings): number {
  const built = Math.floor((skimmer.design.hp * (100 + materialBonus(skimmer).percent)) / 100);
  return hullPointsOf(settings, BRISK_HULL_POINTS, skimmer.design, skimmer.state.maxHpHalved ? half(built) : built);
}

export function speedAfterWear({ state }: Skimmer, speed: number): number {
  return state.wear >= WEAR.speed ? speed / 2 : speed;
}

/** Why its engine cannot move it. */
export function stallReason(battle: Battle, skimmer: Skimmer): string | null {
  const { name, design, state } = skimmer;
  const [load, { cargo }] = [loadOf(battle, skimmer), capacityOf(skimmer)];
  if (state.cores < design.cores) return `${name} needs ${counted(design.cores, "core")}, and has ${state.cores}.`;
  if (!state.pilot) return `Nobody aboard ${name} can pilot a skimmer.`;
  return load > cargo ? `${name} carries ${poundsInWords(load)}, and can move ${poundsInWords(cargo)}.` : null;
}

export function speedOf(battle: Battle, skimmer: Skimmer): number {
  const upgraded =
    skimmer.design.speed + 10 * upgradeCount(skimmer, "spoiler") + 20 * upgradeCount(skimmer, "racing-stripes");
  if (stallReason(battle, skimmer)) return 0;
  return withTrim(skimmer, Math.floor(speedAfterWear(skimmer, upgraded) / FEET_STEP) * FEET_STEP);
}
