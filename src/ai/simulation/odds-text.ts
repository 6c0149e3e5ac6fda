import { capitalised, counted } from "../../rules/words.ts";
import { formatNumber } from "../../view/text/format-number.ts";
import type { BattleLengths, BattleOdds, ChanceEstimate, SideOdds } from "./odds.ts";

export const LOSS_HEADINGS = ["Units lost", "Fled", "Hit points", "Crew"] as const;

/** A row for each side, and for draws and undecided runs if there were any. */
export function outcomeRows({
  sides,
  draws,
  undecided,
}: BattleOdds): (ChanceEstimate & { name: string; side: string | null })[] {
  const others = [
    { ...draws, name: "Draw", side: null },
    { ...undecided, name: "Undecided", side: null },
  ];
  return [...sides.map((each) => ({ ...each, name: capitalised(each.side) })), ...others.filter(({ count }) => count)];
}

/** In percentage points, rounded up. */
export function marginInWords({ margin }: Pick<ChanceEstimate, "margin">): string {
  return `± ${Math.ceil(margin * 100)}`;
}

export function lengthInWords({ median, short, long }: Pick<BattleLengths, "median" | "short" | "long">): string {
  const spread = short === long ? "" : `, and four times in five from ${short} to ${long}`;
  return `Typically ${counted(median, "round")}${spread}.`;
}

/** Under `LOSS_HEADINGS`: each mean loss, and what it is out of. */
export function lossFigures({ losses, strength }: SideOdds): (readonly [lost: string, outOf: string])[] {
  const outOf = (kind: keyof typeof strength, decimals: number): [string, string] =>
    strength[kind] > 0 ? [formatNumber(losses[kind], decimals), `of ${formatNumber(strength[kind])}`] : ["–", ""];
  return [outOf("units", 1), [formatNumber(losses.fled, 1), ""], outOf("hp", 0), outOf("crew", 0)];
}
