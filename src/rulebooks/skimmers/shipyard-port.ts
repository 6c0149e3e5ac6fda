import type { PortRules } from "../../rules/shipyard/port-rules.ts";
import { AMMO_KINDS, type Skimmer } from "./schema.ts";
import { GOLD_PER_POINT, totalPrice } from "./shipyard-price.ts";
import { refitFactor } from "./shipyard-refits.ts";
import { pointsUsed } from "./upgrades.ts";
import { defaultStock, stockOf } from "./weapons.ts";

const MOST_LEVEL = 20;

export const port: PortRules<Skimmer> = {
  price: totalPrice,
  refit(before, after) {
    const upgrades = Math.max(0, pointsUsed(after) - pointsUsed(before)) * GOLD_PER_POINT;
    return { gold: totalPrice(after) - totalPrice(before) + upgrades * (refitFactor(before) - 1) };
  },
  // Wear goes first, since it may have halved the hit points that there are to repair.
  repairs: (_scene, _skimmer, level) => [
    { job: "service-wear" },
    { job: "service-hull", values: { level: Math.min(level, MOST_LEVEL) } },
  ],
  restocking: (skimmer) =>
    AMMO_KINDS.flatMap((ammo) => {
      const count = defaultStock(skimmer, ammo) - stockOf(skimmer, ammo);
      return count > 0 ? { job: "restock", values: { ammo, count } } : [];
    }),
  isMendedOnlyInPort: true,
};
