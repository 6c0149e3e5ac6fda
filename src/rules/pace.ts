import type { Settings } from "../battle/battle.ts";
import type { Design } from "../battle/unit.ts";
import { DECK_SCALE } from "../grid/deck.ts";

/** At the brisk pace, a hull keeps so many hit points for each square of its deck, and a small share of the rest. */
const BRISK = { least: 100, perSquare: 4, ofTheRest: 1 / 20 };

const SHARES = { printed: 1, half: 1 / 2, quarter: 1 / 4 } as const;

/** A stat block's hull, with the hit points that it is printed with. */
type PrintedHull = Pick<Design, "length" | "beam"> & { readonly hp: number };

function briskShare({ length, beam, hp }: PrintedHull): number {
  const kept = Math.max(BRISK.least, (BRISK.perSquare * length * beam) / DECK_SCALE ** 2);
  return hp <= kept ? 1 : (kept + (hp - kept) * BRISK.ofTheRest) / hp;
}

/** A hull's hit points under the battle's setting. `built` counts its upgrades, which keep their proportion. */
export function hullPointsOf({ hullPoints }: Settings, hull: PrintedHull, built: number = hull.hp): number {
  return Math.max(1, Math.floor(built * (hullPoints === "brisk" ? briskShare(hull) : SHARES[hullPoints])));
}
