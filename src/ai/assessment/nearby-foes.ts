import RBush, { type BBox } from "rbush";
import type { Battle } from "../../battle/battle.ts";
import { incrementalCache, indexOfUnit, unitsAt } from "../../battle/unit-list-cache.ts";
import { isBeaten, type Unit } from "../../battle/unit.ts";
import { cellsFor, footprint } from "../../grid/hull.ts";
import { containsRect, type Rect, separation } from "../../grid/rect.ts";

const MOST_FOES = 6;
/** Enemies are noticed this much farther off than the nearest. */
const DEPTH_FEET = 150;

interface IndexEntry extends BBox {
  readonly place: number;
  readonly side: string;
}

/** The units that an enemy can see and that still fight, by side. */
interface FoeIndex {
  readonly leaves: (IndexEntry | null)[];
  readonly sides: Map<string, RBush<IndexEntry>>;
  /** The last search, until anyone moves. */
  readonly sighting: { side: string | null; from: Rect | null; places: number[] };
}

interface SquadronRank {
  /** The places of its whole squadron among the battle's units, the flagship's first. */
  readonly places: readonly number[];
  readonly place: number;
}

function boxOf({ x, y, width, height }: Rect, margin: number): BBox {
  return { minX: x - margin, minY: y - margin, maxX: x + width - 1 + margin, maxY: y + height - 1 + margin };
}

function entryFor(unit: Unit, place: number): IndexEntry | null {
  const { side, hidden, aboard } = unit;
  if (side === null || hidden || aboard || isBeaten(unit)) return null;
  const { minX, minY, maxX, maxY } = boxOf(footprint(unit), 0);
  return { minX, minY, maxX, maxY, place, side };
}

function isSameEntry(a: IndexEntry | null, b: IndexEntry | null): boolean {
  if (!a || !b) return a === b;
  return a.minX === b.minX && a.minY === b.minY && a.maxX === b.maxX && a.maxY === b.maxY && a.side === b.side;
}

function updateEntry({ leaves, sides, sighting: lineOfFire }: FoeIndex, unit: Unit | undefined, place: number): void {
  const [old, leaf] = [leaves[place] ?? null, unit ? entryFor(unit, place) : null];
  if (isSameEntry(old, leaf)) return;
  lineOfFire.from = null;
  if (old) sides.get(old.side)?.remove(old);
  leaves[place] = leaf;
  if (leaf) sides.set(leaf.side, (sides.get(leaf.side) ?? new RBush<IndexEntry>()).insert(leaf));
}

const foeIndexOf = incrementalCache<FoeIndex>({
  build(units) {
    const leaves = units.map(entryFor);
    const treeOf = (side: string): RBush<IndexEntry> =>
      new RBush<IndexEntry>().load(leaves.filter((leaf): leaf is IndexEntry => leaf?.side === side));
    const sides = new Set(leaves.flatMap((leaf) => leaf?.side ?? []));
    return {
      leaves,
      sighting: { side: null, from: null, places: [] },
      sides: new Map([...sides].map((side) => [side, treeOf(side)])),
    };
  },
  update(muster, { after, places }) {
    for (const place of places) updateEntry(muster, after[place], place);
    return true;
  },
});

/** The nearest enemies that can be seen and still fight, the nearest first, but for those aboard a ship. */
export function foesNear(battle: Battle, unit: Unit): Unit[] {
  const { sides, sighting: lineOfFire } = foeIndexOf(battle.units);
  const hull = footprint(unit);
  // One turn asks several times, and most often nobody has moved in between.
  if (
    lineOfFire.side !== unit.side ||
    !lineOfFire.from ||
    !containsRect(hull, lineOfFire.from) ||
    !containsRect(lineOfFire.from, hull)
  )
    Object.assign(lineOfFire, { side: unit.side, from: hull, places: nearestFoePlaces(battle, sides, unit) });
  return unitsAt(battle.units, lineOfFire.places);
}

function nearestFoePlaces(battle: Battle, sides: FoeIndex["sides"], unit: Unit): number[] {
  const hull = footprint(unit);
  const trees: RBush<IndexEntry>[] = [];
  for (const [side, tree] of sides) if (side !== unit.side && tree.collides(boxOf(hull, Infinity))) trees.push(tree);
  if (unit.side === null || trees.length === 0) return [];
  const isWithin = (cells: number): boolean => trees.some((tree) => tree.collides(boxOf(hull, cells)));
  const depth = cellsFor(DEPTH_FEET, battle.chart.scale);
  let [clear, reach] = [0, depth];
  while (!isWithin(reach)) [clear, reach] = [reach, reach * 2];
  while (reach - clear > depth) {
    const middle = (clear + reach) / 2;
    if (isWithin(middle)) reach = middle;
    else clear = middle;
  }
  const found: { place: number; far: number }[] = [];
  for (const tree of trees)
    for (const { place, minX, minY, maxX, maxY } of tree.search(boxOf(hull, reach + depth / 2))) {
      const { x, y } = separation(hull, { x: minX, y: minY, width: maxX - minX + 1, height: maxY - minY + 1 });
      found.push({ place, far: x * x + y * y });
    }
  found.sort((a, b) => a.far - b.far || a.place - b.place);
  return found.slice(0, MOST_FOES).map(({ place }) => place);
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
  update: (_, { before, after, places }) => [...places].every((place) => isSameRank(before[place], after[place])),
});

/** A unit's flagship and how many places after it the unit comes, or `null` if it follows nobody. */
export function squadronRankOf(battle: Battle, unit: Unit): (SquadronRank & { readonly flagship: Unit }) | null {
  const rank = ranksOf(battle.units).get(indexOfUnit(battle.units, unit.id));
  const flagship = rank && rank.place > 0 ? battle.units[rank.places[0] ?? -1] : undefined;
  return rank && flagship ? { ...rank, flagship } : null;
}
