import type { Battle } from "../../battle/battle.ts";
import { incrementalCache, indexOfUnit } from "../../battle/unit-list-cache.ts";
import { isBeaten, type Unit } from "../../battle/unit.ts";

interface SquadronRank {
  /** The indices in `battle.units` of the whole squadron, the flagship's first. */
  readonly places: readonly number[];
  readonly place: number;
}

function rankAll(units: readonly Unit[]): Map<number, SquadronRank> {
  const squadrons = new Map<string, number[]>();
  const ranks = new Map<number, SquadronRank>();
  units.forEach((unit, index) => {
    if (unit.squadron === null || isBeaten(unit)) return;
    const key = JSON.stringify([unit.side, unit.squadron]);
    const places = squadrons.get(key) ?? [];
    squadrons.set(key, places);
    ranks.set(index, { places, place: places.push(index) - 1 });
  });
  return ranks;
}

function isSameRank(a: Unit | undefined, b: Unit | undefined): boolean {
  return !!a && !!b && a.squadron === b.squadron && a.side === b.side && isBeaten(a) === isBeaten(b);
}

const ranksOf = incrementalCache<Map<number, SquadronRank>>({
  build: rankAll,
  update: (_, { before, after, indexes }) => [...indexes].every((place) => isSameRank(before[place], after[place])),
});

/** A unit's flagship and how many places after it the unit comes, or `null` if it follows nobody. */
export function squadronRankOf(battle: Battle, unit: Unit): (SquadronRank & { readonly flagship: Unit }) | null {
  const rank = ranksOf(battle.units).get(indexOfUnit(battle.units, unit.id));
  const flagship = rank && rank.place > 0 ? battle.units[rank.places[0] ?? -1] : undefined;
  return rank && flagship ? { ...rank, flagship } : null;
}
