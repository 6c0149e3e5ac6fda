import type { Battery, Weapon } from "../../battle/unit.ts";
import { dice } from "../../dice/notation.ts";
import { unhyphenated } from "../../rules/words.ts";
import { BALLISTA, MANGONEL } from "../common/siege-weapons.ts";
import type { BoatModule } from "./schema.ts";
import { WEIGHT_CLASSES } from "./tables.ts";

/** A fully staffed weapon gets both reload actions in one turn, and an understaffed one gets one. */
export const RELOAD_ACTIONS = 2;
const WEAPON_HP_PER_SLOT = 50;

function starterModule(
  name: string,
  type: BoatModule["type"],
  weight: BoatModule["weight"],
  staff: number,
  cost: number,
  more: Partial<BoatModule>,
): BoatModule {
  const defaults = { slotless: false, upkeep: 0, effects: {}, workshop: false, ram: false, note: null, weapon: null };
  return { name, type, weight, staff, cost, ...defaults, ...more };
}

export function allRoundWeapon({ bonus, range, damage, damageType, lobs }: Weapon): NonNullable<BoatModule["weapon"]> {
  return { bonus, range, damage, damageType, lobs, arc: "all" };
}

/** The book lists no modules, so these are the product's own. */
export const STARTER_MODULES: readonly BoatModule[] = [
  starterModule("sweeps", "travel", "standard", 2, 100, { effects: { river: 20 } }),
  starterModule("tall-rig", "travel", "heavy", 2, 400, { effects: { river: 10, sea: 20 } }),
  starterModule("chart-room", "travel", "light", 1, 150, { effects: { navigation: 2 } }),
  starterModule("cargo-racks", "utility", "light", 0, 50, { effects: { cargo: 20 } }),
  starterModule("cabins", "utility", "standard", 1, 200, { effects: { passengers: 8 } }),
  starterModule("workshop", "utility", "heavy", 2, 300, { workshop: true, effects: { work: 4 } }),
  starterModule("plating", "battle", "heavy", 0, 600, { upkeep: 1, effects: { armour: 2, river: -10, sea: -10 } }),
  starterModule("ram", "battle", "heavy", 0, 300, { ram: true }),
  starterModule("boarding-bridge", "battle", "standard", 2, 150, { effects: { boarding: 2 } }),
  starterModule("sponsons", "battle", "standard", 0, 250, { slotless: true, effects: { mounts: 2, cargo: -10 } }),
  starterModule("scorpion", "battle", "light", 1, 150, {
    weapon: { ...allRoundWeapon(BALLISTA), bonus: 4, range: { least: 0, normal: 80, long: 320 }, damage: dice(2, 10) },
  }),
  starterModule("ballista", "battle", "standard", 2, 400, { weapon: allRoundWeapon(BALLISTA) }),
  starterModule("mangonel", "battle", "heavy", 3, 800, { weapon: allRoundWeapon(MANGONEL) }),
  starterModule("bombard", "battle", "super-heavy", 5, 5000, {
    upkeep: 5,
    weapon: { ...allRoundWeapon(MANGONEL), bonus: 4, damage: dice(12, 10), lobs: false, arc: "fore" },
  }),
];

export function moduleLabel({ name }: Pick<BoatModule, "name">): string {
  return unhyphenated(name);
}

export function slotsOf({ slotless, weight }: BoatModule): number {
  return slotless ? 0 : WEIGHT_CLASSES[weight].slots;
}

/** The list of a build in which the module belongs. */
export function buildListFor({ weapon }: BoatModule): "weapons" | "modules" {
  return weapon ? "weapons" : "modules";
}

export function copiesIn(names: readonly string[], { name }: Pick<BoatModule, "name">): number {
  return names.filter((each) => each === name).length;
}

export function withoutOne(names: readonly string[], { name }: BoatModule): string[] {
  const last = names.lastIndexOf(name);
  return names.filter((_, place) => place !== last);
}

export function batteriesFor(modules: readonly BoatModule[], weapons: readonly string[]): Battery[] {
  return modules.flatMap((module) => {
    const count = copiesIn(weapons, module);
    if (!module.weapon || count === 0) return [];
    const { arc, ...attack } = module.weapon;
    const hp = WEAPON_HP_PER_SLOT * WEIGHT_CLASSES[module.weight].slots;
    return { weapon: { ...BALLISTA, ...attack, kind: module.name, actions: RELOAD_ACTIONS, hp }, arc, count };
  });
}
