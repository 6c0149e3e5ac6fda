import type { PortRules } from "../../rules/shipyard/port-rules.ts";
import { YARD_GANG } from "../common/shipyard-jobs.ts";
import { extraWeaponsPrice } from "../common/weapon-prices.ts";
import type { Puller, Ride } from "./schema.ts";

// The book has no prices, so these follow fifth edition's where it has them.

export const PULLER_GOLD: Readonly<Record<Puller, number>> = { horse: 75, pony: 30, mule: 8, porter: 2 };
const GOLD: Readonly<Record<string, number>> = {
  "mounts/horse": PULLER_GOLD.horse,
  "mounts/pony": PULLER_GOLD.pony,
  "mounts/mule": PULLER_GOLD.mule,
  "mounts/cart": 15,
  "mounts/coach": 100,
  "mounts/rowing-boat": 50,
  "mounts/sailing-boat": 250,
};
export const MOST_RECOVERY_DAYS = 365;
const UNTIL_WHOLE = { days: MOST_RECOVERY_DAYS };

export const port: PortRules<Ride> = {
  price: ({ design, state }) =>
    state.team.reduce((sum, puller) => sum + PULLER_GOLD[puller], (GOLD[design.type] ?? 0) + extraWeaponsPrice(design)),
  repairs: () => [
    { job: "rest", values: UNTIL_WHOLE },
    { job: "repair", values: UNTIL_WHOLE },
    { job: "parts", values: YARD_GANG },
    { job: "rest-the-team", values: UNTIL_WHOLE },
    { job: "replace" },
  ],
};
