import type { Battle } from "./battle.ts";
import { incrementalCache, indexOfUnit, type Units, unitsAt } from "./unit-list-cache.ts";
import type { Unit } from "./unit.ts";

/** Places in the list of units, sorted into groups. */
export class UnitGroups<Key> {
  /** Each in rising order, and none empty. */
  readonly indexes = new Map<Key, number[]>();
  private readonly keys: (Key | undefined)[];

  constructor(keys: readonly (Key | undefined)[]) {
    this.keys = keys.map(() => undefined);
    keys.forEach((key, place) => this.put(place, key));
  }

  /** The groups in the order of their first members. */
  inOrder(): [Key, number[]][] {
    return [...this.indexes].sort(([, [a = 0]], [, [b = 0]]) => a - b);
  }

  keyAt(place: number): Key | undefined {
    return this.keys[place];
  }

  /** With no key, the place is in no group. */
  put(place: number, key: Key | undefined): void {
    const old = this.keys[place];
    if (old === key) return;
    this.keys[place] = key;
    if (old !== undefined) {
      const left = this.indexes.get(old) ?? [];
      left.splice(left.indexOf(place), 1);
      if (left.length === 0) this.indexes.delete(old);
    }
    if (key === undefined) return;
    const joined = this.indexes.get(key);
    if (joined) joined.splice(joined.findLastIndex((other) => other < place) + 1, 0, place);
    else this.indexes.set(key, [place]);
  }
}

/** The riders, by the id of their ship. */
export const ridersByShip: (units: Units) => UnitGroups<string> = incrementalCache({
  build: (units) => new UnitGroups(units.map(({ aboard }) => aboard?.ship)),
  update(groups, { after, places }) {
    for (const place of places) groups.put(place, after[place]?.aboard?.ship);
    return true;
  },
});

function wasAnyAboard(units: Units, places: ReadonlySet<number>): boolean {
  for (const place of places) if (units[place]?.aboard) return true;
  return false;
}

/** The places that have changed, with the ships that those units are or were aboard, and their own riders. */
function withShipmates(before: Units, after: Units, changed: ReadonlySet<number>): ReadonlySet<number> {
  const riders = ridersByShip(after).indexes;
  if (riders.size === 0 && !wasAnyAboard(before, changed)) return changed;
  const places = new Set(changed);
  for (const place of changed) {
    const [old, unit] = [before[place], after[place]];
    if (old?.aboard) places.add(indexOfUnit(after, old.aboard.ship));
    if (unit?.aboard) places.add(indexOfUnit(after, unit.aboard.ship));
    for (const rider of (unit && riders.get(unit.id)) ?? []) places.add(rider);
  }
  return places;
}

interface Setting {
  readonly battle: Battle;
}

/**
 * Keeps a battle's units grouped by a key, without a scan of the fleet. The key may depend on the unit, the ship that
 * it is aboard and its own riders. Whatever else it reads of the battle must be listed by `given`.
 */
export function cachedGroups<Scene extends Setting, Key>(
  keyOf: (scene: Scene, unit: Unit) => Key | undefined,
  given?: (scene: Scene) => readonly unknown[],
): (scene: Scene) => UnitGroups<Key> {
  const groupsOf = incrementalCache<UnitGroups<Key>, Scene>({
    dependencies: given,
    build: (units, scene) => new UnitGroups(units.map((unit) => keyOf(scene, unit))),
    update(groups, { before, after, places }, scene) {
      for (const place of withShipmates(before, after, places)) {
        const unit = after[place];
        if (unit) groups.put(place, keyOf(scene, unit));
      }
      return true;
    },
  });
  return (scene) => groupsOf(scene.battle.units, scene);
}

/** The same as filtering the units, on the terms of `grouping`. It suits a test that few units pass. */
export function cachedFilter<Scene extends Setting>(
  test: (scene: Scene, unit: Unit) => boolean,
  given?: (scene: Scene) => readonly unknown[],
): (scene: Scene) => Unit[] {
  const groupsOf = cachedGroups((scene: Scene, unit) => test(scene, unit) || undefined, given);
  return (scene) => unitsAt(scene.battle.units, groupsOf(scene).indexes.get(true));
}
