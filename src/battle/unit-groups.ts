import type { Battle } from "./battle.ts";
import { incrementalCache, indexOfUnit, type Units, unitsAt } from "./unit-list-cache.ts";
import type { Unit } from "./unit.ts";

/** Indexes into the list of units, sorted into groups by a key. */
export class UnitGroups<Key> {
  /** Each in rising order, and none empty. */
  readonly indexes = new Map<Key, number[]>();
  private readonly keys: (Key | undefined)[];

  constructor(keys: readonly (Key | undefined)[]) {
    this.keys = keys.map(() => undefined);
    keys.forEach((key, index) => this.put(index, key));
  }

  /** The groups in the order of their first members. */
  inOrder(): [Key, number[]][] {
    return [...this.indexes].sort(([, [a = 0]], [, [b = 0]]) => a - b);
  }

  keyAt(index: number): Key | undefined {
    return this.keys[index];
  }

  /** With no key, the index is in no group. */
  put(index: number, key: Key | undefined): void {
    const old = this.keys[index];
    if (old === key) return;
    this.keys[index] = key;
    if (old !== undefined) {
      const left = this.indexes.get(old) ?? [];
      left.splice(left.indexOf(index), 1);
      if (left.length === 0) this.indexes.delete(old);
    }
    if (key === undefined) return;
    const members = this.indexes.get(key);
    if (members) members.splice(members.findLastIndex((other) => other < index) + 1, 0, index);
    else this.indexes.set(key, [index]);
  }
}

/** The riders, by the id of their ship. */
export const ridersByShip: (units: Units) => UnitGroups<string> = incrementalCache({
  build: (units) => new UnitGroups(units.map(({ aboard }) => aboard?.ship)),
  update(groups, { after, indexes }) {
    for (const index of indexes) groups.put(index, after[index]?.aboard?.ship);
    return true;
  },
});

function wasAnyAboard(units: Units, indexes: ReadonlySet<number>): boolean {
  for (const index of indexes) if (units[index]?.aboard) return true;
  return false;
}

/**
 * The indexes that have changed, with those of the ships that these units are or were aboard, and of their own riders.
 */
function withCarriersAndRiders(before: Units, after: Units, changed: ReadonlySet<number>): ReadonlySet<number> {
  const riders = ridersByShip(after).indexes;
  if (riders.size === 0 && !wasAnyAboard(before, changed)) return changed;
  const indexes = new Set(changed);
  for (const index of changed) {
    const [old, unit] = [before[index], after[index]];
    if (old?.aboard) indexes.add(indexOfUnit(after, old.aboard.ship));
    if (unit?.aboard) indexes.add(indexOfUnit(after, unit.aboard.ship));
    for (const rider of (unit && riders.get(unit.id)) ?? []) indexes.add(rider);
  }
  return indexes;
}

interface HasBattle {
  readonly battle: Battle;
}

/**
 * Keeps a battle's units grouped by a key, without a scan of the fleet. The key may depend on the unit, the ship that
 * it is aboard and its own riders. Whatever else it reads of the battle must be listed by `dependencies`.
 */
export function cachedGroups<Scene extends HasBattle, Key>(
  keyOf: (scene: Scene, unit: Unit) => Key | undefined,
  dependencies?: (scene: Scene) => readonly unknown[],
): (scene: Scene) => UnitGroups<Key> {
  const groupsOf = incrementalCache<UnitGroups<Key>, Scene>({
    dependencies,
    build: (units, scene) => new UnitGroups(units.map((unit) => keyOf(scene, unit))),
    update(groups, { before, after, indexes }, scene) {
      for (const index of withCarriersAndRiders(before, after, indexes)) {
        const unit = after[index];
        if (unit) groups.put(index, keyOf(scene, unit));
      }
      return true;
    },
  });
  return (scene) => groupsOf(scene.battle.units, scene);
}

/** The same as filtering the units, under the conditions of `cachedGroups`. It suits a test that few units pass. */
export function cachedFilter<Scene extends HasBattle>(
  test: (scene: Scene, unit: Unit) => boolean,
  dependencies?: (scene: Scene) => readonly unknown[],
): (scene: Scene) => Unit[] {
  const groupsOf = cachedGroups((scene: Scene, unit) => test(scene, unit) || undefined, dependencies);
  return (scene) => unitsAt(scene.battle.units, groupsOf(scene).indexes.get(true));
}
