import type { Settings } from "../../battle/battle.ts";
import type { Design } from "../../battle/unit.ts";
import { DECK_SCALE } from "../../grid/deck.ts";
import { clamp } from "../../grid/rect.ts";

/** What a book's hulls keep at the brisk pace. Each book's figures are set so that twins fight for 5 to 10 rounds. */
export interface BriskPace {
  /** Hit points for each 5 ft square of deck, held between `least` and `most`. */
  readonly perSquare: number;
  readonly least: number;
  readonly most: number;
  /** The share that is kept of any hit points beyond those. */
  readonly ofTheRest: number;
}

const SHARES = { printed: 1, half: 1 / 2, quarter: 1 / 4 } as const;

/** A stat block's hull, with the hit points that it is printed with. */
type PrintedHull = Pick<Design, "length" | "beam"> & { readonly hp: number };

function briskShare({ perSquare, least, most, ofTheRest }: BriskPace, { length, beam, hp }: PrintedHull): number {
  const kept = clamp((perSquare * length * beam) / DECK_SCALE ** 2, least, most);
  return hp <= kept ? 1 : (kept + (hp - kept) * ofTheRest) / hp;
}

/** A hull's hit points under the battle's setting. `built` counts its upgrades, which keep their proportion. */
export function hullPointsOf(
  { hullPoints }: Settings,
  brisk: BriskPace,
  hull: PrintedHull,
  built: number = hull.hp,
): number {
  return Math.max(1, Math.floor(built * (hullPoints === "brisk" ? briskShare(brisk, hull) : SHARES[hullPoints])));
}
