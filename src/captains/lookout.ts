import RBush, { type BBox } from "rbush";
import type { Battle } from "../battle/battle.ts";
import { derived, placeIn, unitsAt } from "../battle/roster.ts";
import { isBeaten, type Unit } from "../battle/unit.ts";
import { cellsFor, footprint } from "../grid/hull.ts";
import { holds, type Rect, separation } from "../grid/rect.ts";

const MOST_FOES = 6;
/** Enemies are noticed this much farther off than the nearest. */
const DEPTH_FEET = 150;

interface Leaf extends BBox {
  readonly place: number;
  readonly side: string;
}

/** The units that an enemy can see and that still fight, by side. */
interface Muster {
  readonly leaves: (Leaf | null)[];
  readonly sides: Map<string, RBush<Leaf>>;
  /** The last search, until anyone moves. */
  readonly sighting: { side: string | null; from: Rect | null; places: number[] };
}

interface Rank {
  /** The places of its whole squadron among the battle's units, the flagship's first. */
  readonly places: readonly number[];
  readonly place: number;
}

function boxOf({ x, y, width, height }: Rect, margin: number): BBox {
  return { minX: x - margin, minY: y - margin, maxX: x + width - 1 + margin, maxY: y + height - 1 + margin };
}

function leafOf(unit: Unit, place: number): Leaf | null {
  const { side, hidden, aboard } = unit;
  if (side === null || hidden || aboard || isBeaten(unit)) return null;
  const { minX, minY, maxX, maxY } = boxOf(footprint(unit), 0);
  return { minX, minY, maxX, maxY, place, side };
}

function isSameLeaf(a: Leaf | null, b: Leaf | null): boolean {
  if (!a || !b) return a === b;
  return a.minX === b.minX && a.minY === b.minY && a.maxX === b.maxX && a.maxY === b.maxY && a.side === b.side;
}

function enter({ leaves, sides, sighting }: Muster, unit: Unit | undefined, place: number): void {
  const [old, leaf] = [leaves[place] ?? null, unit ? leafOf(unit, place) : null];
  if (isSameLeaf(old, leaf)) return;
  sighting.from = null;
  if (old) sides.get(old.side)?.remove(old);
  leaves[place] = leaf;
  if (leaf) sides.set(leaf.side, (sides.get(leaf.side) ?? new RBush<Leaf>()).insert(leaf));
}

const musterOf = derived<Muster>({
  build(units) {
    const leaves = units.map(leafOf);
    const treeOf = (side: string): RBush<Leaf> =>
      new RBush<Leaf>().load(leaves.filter((leaf): leaf is Leaf => leaf?.side === side));
    const sides = new Set(leaves.flatMap((leaf) => leaf?.side ?? []));
    return {
      leaves,
      sighting: { side: null, from: null, places: [] },
      sides: new Map([...sides].map((side) => [side, treeOf(side)])),
    };
  },
  amend(muster, { after, places }) {
    for (const place of places) enter(muster, after[place], place);
    return true;
  },
});

/** The nearest enemies that can be seen and still fight, the nearest first, but for those aboard a ship. */
export function foesNear(battle: Battle, unit: Unit): Unit[] {
  const { sides, sighting } = musterOf(battle.units);
  const hull = footprint(unit);
  // One turn asks several times, and most often nobody has moved in between.
  if (sighting.side !== unit.side || !sighting.from || !holds(hull, sighting.from) || !holds(sighting.from, hull))
    Object.assign(sighting, { side: unit.side, from: hull, places: placesNear(battle, sides, unit) });
  return unitsAt(battle.units, sighting.places);
}

function placesNear(battle: Battle, sides: Muster["sides"], unit: Unit): number[] {
  const hull = footprint(unit);
  const trees: RBush<Leaf>[] = [];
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

function rankAll(units: readonly Unit[]): Map<number, Rank> {
  const squadrons = new Map<string, number[]>();
  const ranks = new Map<number, Rank>();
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

const ranksOf = derived<Map<number, Rank>>({
  build: rankAll,
  amend: (_, { before, after, places }) => [...places].every((place) => isSameRank(before[place], after[place])),
});

/** A unit's flagship and how many places after it the unit comes, or `null` if it follows nobody. */
export function rankOf(battle: Battle, unit: Unit): (Rank & { readonly flagship: Unit }) | null {
  const rank = ranksOf(battle.units).get(placeIn(battle.units, unit.id));
  const flagship = rank && rank.place > 0 ? battle.units[rank.places[0] ?? -1] : undefined;
  return rank && flagship ? { ...rank, flagship } : null;
}
