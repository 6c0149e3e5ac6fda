import { MAX_RANGE_FEET } from "../../battle/unit.ts";

export const MAX_EXTRA_WEAPONS = 20;

/** The least and the most of each figure of an extra weapon. */
export const WEAPON_LIMITS = {
  count: [1, 50],
  attack: [-20, 40],
  range: [5, MAX_RANGE_FEET],
  longRange: [5, MAX_RANGE_FEET],
  crew: [1, 100],
  reload: [1, 10],
  shots: [0, 1000],
  ac: [1, 40],
  hp: [1, 10_000],
} as const;
