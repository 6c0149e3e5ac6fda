import RBush, { type BBox } from "rbush";
import { type Battle, isSeen } from "../../battle/battle.ts";
import { incrementalCache, unitsAt } from "../../battle/unit-list-cache.ts";
import { isBeaten, type Unit } from "../../battle/unit.ts";
import { cellsFor, footprint } from "../../grid/hull.ts";
import { containsRect, type Rect, separation } from "../../grid/rect.ts";

const MAX_FOES = 6;
/** Enemies are noticed this much farther off than the nearest. */
const SEARCH_DEPTH_FEET = 150;
/** By night or in bad weather a captain looks no farther than this, and steers by its side's sightings beyond it. */
const DIM_SEARCH_FEET = 1200;

interface IndexEntry extends BBox {
  readonly place: number;
  readonly side: string;
}

/** A spatial index, for each side, of the units that are visible and still fight. */
interface FoeIndex {
  readonly entries: (IndexEntry | null)[];
  readonly treesBySide: Map<string, RBush<IndexEntry>>;
  /** The last search and its result, which holds until a unit moves. */
  readonly lastSearch: { side: string | null; from: Rect | null; places: number[] };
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

function updateEntry({ entries, treesBySide, lastSearch }: FoeIndex, unit: Unit | undefined, place: number): void {
  const [old, entry] = [entries[place] ?? null, unit ? entryFor(unit, place) : null];
  if (isSameEntry(old, entry)) return;
  lastSearch.from = null;
  if (old) treesBySide.get(old.side)?.remove(old);
  entries[place] = entry;
  if (entry) treesBySide.set(entry.side, (treesBySide.get(entry.side) ?? new RBush<IndexEntry>()).insert(entry));
}

const foeIndexOf = incrementalCache<FoeIndex>({
  build(units) {
    const entries = units.map(entryFor);
    const treeOf = (side: string): RBush<IndexEntry> =>
      new RBush<IndexEntry>().load(entries.filter((entry): entry is IndexEntry => entry?.side === side));
    const sides = new Set(entries.flatMap((entry) => entry?.side ?? []));
    return {
      entries,
      lastSearch: { side: null, from: null, places: [] },
      treesBySide: new Map([...sides].map((side) => [side, treeOf(side)])),
    };
  },
  update(index, { after, indexes }) {
    for (const place of indexes) updateEntry(index, after[place], place);
    return true;
  },
});

/** The nearest visible enemies that still fight, nearest first. Those aboard a ship are left out. */
export function foesNear(battle: Battle, unit: Unit): Unit[] {
  const { treesBySide, lastSearch } = foeIndexOf(battle.units);
  if (battle.isInSight) return unitsAt(battle.units, nearestFoePlaces(battle, treesBySide, unit));
  const hull = footprint(unit);
  // One turn asks several times, and most often nobody has moved in between.
  if (
    lastSearch.side !== unit.side ||
    !lastSearch.from ||
    !containsRect(hull, lastSearch.from) ||
    !containsRect(lastSearch.from, hull)
  )
    Object.assign(lastSearch, { side: unit.side, from: hull, places: nearestFoePlaces(battle, treesBySide, unit) });
  return unitsAt(battle.units, lastSearch.places);
}

/** Roughly how far off the nearest enemy is, found by doubling the radius and then bisecting. */
function cellsToNearest(trees: readonly RBush<IndexEntry>[], hull: Rect, depth: number): number {
  const isWithin = (cells: number): boolean => trees.some((tree) => tree.collides(boxOf(hull, cells)));
  let [emptyRadius, radius] = [0, depth];
  while (!isWithin(radius)) [emptyRadius, radius] = [radius, radius * 2];
  while (radius - emptyRadius > depth) {
    const middle = (emptyRadius + radius) / 2;
    if (isWithin(middle)) radius = middle;
    else emptyRadius = middle;
  }
  return radius;
}

/** The radius doubles until it takes in an enemy that is seen, so the result tells nothing of those that are not. */
function nearestInSight(battle: Battle, within: (cells: number) => IndexEntry[], depth: number): IndexEntry[] {
  const limit = cellsFor(DIM_SEARCH_FEET, battle.chart.scale);
  for (let cells = 2 * depth; ; cells *= 2) {
    const seen = within(cells).filter(({ place }) => battle.units[place] && isSeen(battle, battle.units[place]));
    if (seen.length > 0 || cells >= limit) return seen;
  }
}

function nearestFoePlaces(battle: Battle, treesBySide: FoeIndex["treesBySide"], unit: Unit): number[] {
  const hull = footprint(unit);
  const trees: RBush<IndexEntry>[] = [];
  for (const [side, tree] of treesBySide)
    if (side !== unit.side && tree.collides(boxOf(hull, Infinity))) trees.push(tree);
  if (unit.side === null || trees.length === 0) return [];
  const depth = cellsFor(SEARCH_DEPTH_FEET, battle.chart.scale);
  const within = (cells: number): IndexEntry[] => trees.flatMap((tree) => tree.search(boxOf(hull, cells)));
  const entries = battle.isInSight
    ? nearestInSight(battle, within, depth)
    : within(cellsToNearest(trees, hull, depth) + depth / 2);
  const found = entries.map(({ place, minX, minY, maxX, maxY }) => {
    const { x, y } = separation(hull, { x: minX, y: minY, width: maxX - minX + 1, height: maxY - minY + 1 });
    return { place, distanceSquared: x * x + y * y };
  });
  found.sort((a, b) => a.distanceSquared - b.distanceSquared || a.place - b.place);
  return found.slice(0, MAX_FOES).map(({ place }) => place);
}
