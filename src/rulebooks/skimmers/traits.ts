import type { Settings } from "../../battle/battle.ts";
import type { TraitKey, TraitOf } from "../../rules/types/trait.ts";
import { capitalised } from "../../rules/words.ts";
import { AMMO_KINDS, IRONWOOD_GAINS, MAX_COUNT, type Skimmer, UPGRADE_KINDS, WEAPON_KINDS } from "./schema.ts";
import { maxHp, WEAR } from "./stats.ts";
import { capacityOf } from "./upgrades.ts";
import { AMMUNITION, defaultStock } from "./weapons.ts";

const MAX_AMMO = 10_000;

export function traits(skimmer: Skimmer, settings: Settings): TraitOf<Skimmer>[] {
  const { points, cores, mediumMounts, largeMounts } = skimmer.design;
  const { crew, passengers } = capacityOf(skimmer);
  const count = (key: TraitKey<Skimmer>, label: string, most: number, section?: string): TraitOf<Skimmer> => ({
    key,
    label,
    kind: "count",
    least: 0,
    most,
    section,
  });
  const mounts = mediumMounts + largeMounts;
  return [
    count("hp", "Hit points", maxHp(skimmer, settings)),
    count("crew", "Hirelings", crew),
    { key: "weapons", label: "Weapons", kind: "list", choices: WEAPON_KINDS, most: mounts, section: "Weapons" },
    { key: "upgrades", label: "Upgrades", kind: "list", choices: UPGRADE_KINDS, most: points, section: "Upgrades" },
    { key: "ironwood", label: "Ironwood adds", kind: "choice", choices: IRONWOOD_GAINS, section: "Upgrades" },
    { key: "feature", label: "Faction feature", kind: "text", blank: "none", section: "Upgrades" },
    count("cores", "Cores fitted", cores, "Engine"),
    count("wear", "Wear", WEAR.destroyed, "Engine"),
    ...AMMO_KINDS.map((ammo) => ({
      ...count(ammo, `${capitalised(AMMUNITION[ammo].name)}s`, MAX_AMMO, "Ammunition"),
      blank: String(defaultStock(skimmer, ammo)),
    })),
    count("cargo", "Cargo (lb)", MAX_COUNT, "Load"),
    count("passengers", "Untracked passengers", passengers, "Load"),
    { key: "captainWisdom", label: "Captain's Wisdom bonus", kind: "count", least: -5, most: 10, section: "Captain" },
    count("proficiency", "Captain's proficiency", 12, "Captain"),
    { key: "pilot", label: "Has a pilot", kind: "flag" },
  ];
}
