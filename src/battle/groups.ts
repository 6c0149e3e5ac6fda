import type { Battle } from "./battle.ts";
import { derived, placeIn, type Units, unitsAt } from "./roster.ts";
import type { Unit } from "./unit.ts";

/** Places in the list of units, sorted into groups. */
export class Groups<Key> {
  /** Each in rising order, and none empty. */
  readonly places = new Map<Key, number[]>();
  private readonly keys: (Key | undefined)[];

  constructor(keys: readonly (Key | undefined)[]) {
    this.keys = keys.map(() => undefined);
    keys.forEach((key, place) => this.put(place, key));
  }

  /** The groups in the order of their first members. */
  inOrder(): [Key, number[]][] {
    return [...this.places].sort(([, [a = 0]], [, [b = 0]]) => a - b);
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
      const left = this.places.get(old) ?? [];
      left.splice(left.indexOf(place), 1);
      if (left.length === 0) this.places.delete(old);
    }
    if (key === undefined) return;
    const joined = this.places.get(key);
    if (joined) joined.splice(joined.findLastIndex((other) => other < place) + 1, 0, place);
    else this.places.set(key, [place]);
  }
}

/** The riders, by the id of their ship. */
export const ridersByShip: (units: Units) => Groups<string> = derived({
  build: (units) => new Groups(units.map(({ aboard }) => aboard?.ship)),
  amend(groups, { after, places }) {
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
  const riders = ridersByShip(after).places;
  if (riders.size === 0 && !wasAnyAboard(before, changed)) return changed;
  const places = new Set(changed);
  for (const place of changed) {
    const [old, unit] = [before[place], after[place]];
    if (old?.aboard) places.add(placeIn(after, old.aboard.ship));
    if (unit?.aboard) places.add(placeIn(after, unit.aboard.ship));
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
export function grouping<Scene extends Setting, Key>(
  keyOf: (scene: Scene, unit: Unit) => Key | undefined,
  given?: (scene: Scene) => readonly unknown[],
): (scene: Scene) => Groups<Key> {
  const groupsOf = derived<Groups<Key>, Scene>({
    given,
    build: (units, scene) => new Groups(units.map((unit) => keyOf(scene, unit))),
    amend(groups, { before, after, places }, scene) {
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
export function sieve<Scene extends Setting>(
  test: (scene: Scene, unit: Unit) => boolean,
  given?: (scene: Scene) => readonly unknown[],
): (scene: Scene) => Unit[] {
  const groupsOf = grouping((scene: Scene, unit) => test(scene, unit) || undefined, given);
  return (scene) => unitsAt(scene.battle.units, groupsOf(scene).places.get(true));
}
