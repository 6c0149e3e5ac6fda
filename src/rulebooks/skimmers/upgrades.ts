import { sizesAbove } from "../../battle/unit.ts";
import { counted, unhyphenated } from "../../rules/words.ts";
import type { Skimmer, UpgradeKind } from "./schema.ts";
import { mountsUsed } from "./weapons.ts";

export const UPGRADES: Readonly<Record<UpgradeKind, { readonly points: number; readonly effect: string }>> = {
  "reinforced-railing": { points: 1, effect: "Half cover for those aboard" },
  "extra-seats": { points: 1, effect: "One more hand, and one more action" },
  "iron-ram": { points: 1, effect: "Advantage in its own crashes, and takes their damage" },
  "plated-hull": { points: 1, effect: "Crash damage is halved" },
  "ironwood-hull": { points: 1, effect: "+15% hit points, or +1 Constitution" },
  "enchanted-hull": { points: 2, effect: "+30% hit points, +2 Constitution" },
  "adamantine-hull": { points: 3, effect: "+45% hit points, +3 Constitution" },
  spoiler: { points: 1, effect: "+10 ft" },
  "racing-stripes": { points: 2, effect: "+20 ft" },
  "expanded-hold": { points: 2, effect: "Twice the cargo, half the crew and passengers" },
  "skimmer-bay": { points: 3, effect: "Carries three Large skimmers or one Huge" },
};

const MATERIALS: readonly UpgradeKind[] = ["ironwood-hull", "enchanted-hull", "adamantine-hull"];
const HP_PERCENT_PER_GRADE = 15;

export function upgradeCount({ state }: Skimmer, upgrade: UpgradeKind): number {
  return state.upgrades.filter((each) => each === upgrade).length;
}

export function pointsUsed({ state }: Skimmer): number {
  return state.upgrades.reduce((sum, each) => sum + UPGRADES[each].points, 0);
}

/** What the hull's material adds. Ironwood gives only one of the two. */
export function materialBonus(skimmer: Skimmer): { percent: number; constitution: number } {
  const grade = MATERIALS.findIndex((each) => upgradeCount(skimmer, each)) + 1;
  const only = grade === 1 ? skimmer.state.ironwood : null;
  return {
    percent: only === "constitution" ? 0 : HP_PERCENT_PER_GRADE * grade,
    constitution: only === "hit-points" ? 0 : grade,
  };
}

/** The most crew, passengers and pounds that it carries. */
export function capacityOf(skimmer: Skimmer): { crew: number; passengers: number; cargo: number } {
  const { crew, passengers, cargo } = skimmer.design;
  const factor = upgradeCount(skimmer, "expanded-hold") ? 2 : 1;
  return {
    crew: Math.floor(crew / factor) + upgradeCount(skimmer, "extra-seats"),
    passengers: Math.floor(passengers / factor),
    cargo: cargo * factor,
  };
}

export function traitConflict(skimmer: Skimmer): string | null {
  const { design, state } = skimmer;
  const hull = `The ${design.name}`;
  const { medium, large } = mountsUsed(skimmer);
  const capacity = capacityOf(skimmer);
  const twice = state.upgrades.find((each) => each !== "extra-seats" && upgradeCount(skimmer, each) > 1);
  if (pointsUsed(skimmer) > design.points)
    return `${hull} has ${counted(design.points, "upgrade point")}, and those upgrades take ${pointsUsed(skimmer)}.`;
  if (twice) return `The ${unhyphenated(twice)} can be fitted only once.`;
  if (MATERIALS.filter((each) => upgradeCount(skimmer, each)).length > 1) return "A hull is of one material at a time.";
  if (upgradeCount(skimmer, "skimmer-bay") && sizesAbove(design.size, "huge") <= 0)
    return "Only a Gargantuan skimmer has room for a bay.";
  if (large > design.largeMounts)
    return `${hull} has ${counted(design.largeMounts, "large mount")}, and those weapons take ${large}.`;
  if (medium + large > design.mediumMounts + design.largeMounts)
    return `${hull} has ${counted(design.mediumMounts + design.largeMounts, "mount")}, and those weapons take ${medium + large}.`;
  return state.passengers > capacity.passengers
    ? `${hull} has room for ${counted(capacity.passengers, "passenger")}.`
    : null;
}
