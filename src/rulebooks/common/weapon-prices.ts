import type { Design } from "../../battle/unit.ts";

// No book prices these, so they are house rules.

export const RAM_GOLD = 1000;
const WEAPON_GOLD: Readonly<Record<string, number>> = {
  ballista: 500,
  mangonel: 1000,
  cannon: 2500,
  "swivel-gun": 300,
  harpoon: 500,
};

/** An extra weapon is priced as what it is drawn as. */
export function batteriesPrice(batteries: Design["batteries"]): number {
  return batteries.reduce(
    (sum, { weapon, extra, count }) => sum + count * (WEAPON_GOLD[extra?.drawnAs ?? weapon.kind] ?? 0),
    0,
  );
}

export function extraWeaponsPrice({ batteries }: Design): number {
  return batteriesPrice(batteries.filter(({ extra }) => extra));
}
