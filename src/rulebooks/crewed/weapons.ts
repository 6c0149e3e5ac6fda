import type { Battery, Weapon } from "../../battle/unit.ts";
import type { ShipStatBlock } from "../../rules/units/ship-stat-block.ts";
import { BALLISTA, MANGONEL } from "../common/siege-weapons.ts";

type Armed = Pick<ShipStatBlock, "armoury">;

/** Its own weapons, and the book's. */
function armouryOf({ armoury }: Armed): Weapon[] {
  return [...armoury, ...[BALLISTA, MANGONEL].filter(({ kind }) => armoury.every((own) => own.kind !== kind))];
}

/** What a slot can hold. */
export function weaponSlotChoices(design: Armed): string[] {
  return [...armouryOf(design).map(({ kind }) => kind), "ram"];
}

/** In this book a weapon fires all round, for one action. */
export function batteriesFor(design: Armed, weapons: readonly string[]): Battery[] {
  return armouryOf(design)
    .map((weapon): Battery => ({
      weapon: { ...weapon, actions: 1 },
      arc: "all",
      count: weapons.filter((each) => each === weapon.kind).length,
    }))
    .filter(({ count }) => count > 0);
}

export function defaultWeapons({ slots, mounted }: Pick<ShipStatBlock, "slots" | "mounted">): string[] {
  return Array.from({ length: slots }, (_, slot) => mounted[slot] ?? BALLISTA.kind);
}
