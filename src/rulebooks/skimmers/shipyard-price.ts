import type { Scene } from "../../rules/rulebook.ts";
import type { LabelledValue } from "../../rules/types/unit-display.ts";
import { capitalised, counted, formatGold, unhyphenated } from "../../rules/words.ts";
import { extraWeaponsPrice } from "../common/weapon-prices.ts";
import { ladenWeight, loadOf, poundsInWords } from "./cargo.ts";
import { AMMO_KINDS, type Skimmer, type UpgradeKind } from "./schema.ts";
import { capacityOf, pointsUsed, UPGRADES } from "./upgrades.ts";
import { AMMUNITION, mountsUsed, stockOf, weaponSpec } from "./weapons.ts";

export const CORE_PRICE = 500;
export const GOLD_PER_POINT = 300;

export function upgradePrice(upgrade: UpgradeKind): number {
  return UPGRADES[upgrade].points * GOLD_PER_POINT;
}

function priceItems(skimmer: Skimmer): (readonly [string, number])[] {
  const { design, state } = skimmer;
  const extras = extraWeaponsPrice(design);
  return [
    [`${design.name} hull`, design.price],
    [counted(state.cores, "core"), state.cores * CORE_PRICE],
    ...pricedByKind(state.upgrades, upgradePrice),
    ...pricedByKind(state.weapons, (kind) => weaponSpec(kind).price),
    ...(extras > 0 ? [["Extra weapons", extras] as const] : []),
    ...AMMO_KINDS.filter((ammo) => stockOf(skimmer, ammo) > 0).map((ammo) => {
      const [{ name, price }, count] = [AMMUNITION[ammo], stockOf(skimmer, ammo)];
      return [counted(count, name), count * price] as const;
    }),
  ];
}

export function totalPrice(skimmer: Skimmer): number {
  return priceItems(skimmer).reduce((sum, [, price]) => sum + price, 0);
}

export function bill({ battle }: Scene, skimmer: Skimmer): LabelledValue[] {
  const { design } = skimmer;
  const { medium, large } = mountsUsed(skimmer);
  const [load, { cargo }] = [loadOf(battle, skimmer), capacityOf(skimmer)];
  return [
    ...priceItems(skimmer).map(([label, price]): LabelledValue => [label, formatGold(price)]),
    ["Total", formatGold(totalPrice(skimmer))],
    ["Upgrade points", `${pointsUsed(skimmer)} of ${design.points}`],
    [
      "Mounts",
      `${medium + large} of ${design.mediumMounts + design.largeMounts}; ${large} of ${design.largeMounts} large`,
    ],
    ["Load", `${poundsInWords(load)} of ${poundsInWords(cargo)}${load > cargo ? ": too heavy to move" : ""}`],
    ["Weight", `${poundsInWords(design.weight)} empty, ${poundsInWords(ladenWeight(battle, skimmer))} laden`],
  ];
}

function pricedByKind<Kind extends string>(kinds: readonly Kind[], price: (kind: Kind) => number): [string, number][] {
  return [...new Set(kinds)].map((kind) => {
    const count = kinds.filter((each) => each === kind).length;
    return [`${capitalised(unhyphenated(kind))}${count > 1 ? ` × ${count}` : ""}`, count * price(kind)];
  });
}
