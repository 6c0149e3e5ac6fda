import type { Unit } from "./unit.ts";

// A list of units is never changed in place, so each event makes a new one. This module records which list came from
// which and where they differ, so that a cached value can be updated without a scan of the whole fleet. A list with no
// recorded parent, such as one read from a file, starts afresh.

export type Units = readonly Unit[];

/** The index of each id. It is shared by every list of the same units in the same order. */
type IdIndex = ReadonlyMap<string, number>;

/** One version of a list. Versions form a tree, since undo and previews branch from earlier ones. */
interface ListVersion {
  readonly idIndex: IdIndex;
  readonly parent: ListVersion | null;
  /** The indexes at which it differs from its parent. */
  readonly changed: readonly number[];
  readonly depth: number;
}

/** A chain of parents is cut at this length, so that it neither holds memory nor takes longer to follow than a scan. */
const MAX_CHAIN_LENGTH = 250;

const versions = new WeakMap<Units, ListVersion>();

/** Nearly every lookup is in the same list as the one before. */
let latest: { units: Units; edition: ListVersion } | undefined;

function versionOf(units: Units): ListVersion {
  if (latest?.units === units) return latest.edition;
  let version = versions.get(units);
  if (!version) {
    const idIndex = new Map<string, number>();
    units.forEach(({ id }, index) => idIndex.has(id) || idIndex.set(id, index));
    versions.set(units, (version = { idIndex, parent: null, changed: [], depth: 0 }));
  }
  latest = { units, edition: version };
  return version;
}

/** -1 if there is no such unit. */
export function indexOfUnit(units: Units, id: string): number {
  return versionOf(units).idIndex.get(id) ?? -1;
}

/**
 * Records that a new list holds the same units in the same order and, if it is known, the indexes at which they differ.
 */
export function trackChanges(before: Units, after: Units, changed?: readonly number[]): Units {
  const parent = versionOf(before);
  const { idIndex, depth } = parent;
  versions.set(
    after,
    changed && depth < MAX_CHAIN_LENGTH
      ? { idIndex, parent, changed, depth: depth + 1 }
      : { idIndex, parent: null, changed: [], depth: 0 },
  );
  return after;
}

/** After an order, every cache compares the same two lists. */
let lastComparison: { before: Units; after: Units; changed: ReadonlySet<number> } | undefined;

/** The indexes at which two versions of one list may differ. */
function changesBetween(before: Units, after: Units): ReadonlySet<number> {
  if (lastComparison?.before === before && lastComparison.after === after) return lastComparison.changed;
  const changed = new Set<number>();
  let a: ListVersion | null = versionOf(before);
  let b: ListVersion | null = versionOf(after);
  while (a && b && a !== b) {
    if (a.depth < b.depth) [a, b] = [b, a];
    for (const index of a.changed) changed.add(index);
    a = a.parent;
  }
  if (a !== b)
    for (let index = 0; index < after.length; index++) if (before[index] !== after[index]) changed.add(index);
  lastComparison = { before, after, changed };
  return changed;
}

export interface IncrementalCacheSpec<Value, Context> {
  /** What the value depends on besides the units. It is built afresh when one of these changes. */
  dependencies?(context: Context): readonly unknown[];
  build(units: Units, context: Context): Value;
  /** Updates the value in place from one list to another. It returns false to have it built afresh. */
  update(
    value: Value,
    change: { before: Units; after: Units; indexes: ReadonlySet<number> },
    context: Context,
  ): boolean;
}

/**
 * Caches one value for all versions of a list, and updates it in place for whichever version is asked for. The cost
 * follows what has changed and not the size of the fleet. A result is therefore valid only until the next call.
 */
export function incrementalCache<Value, Context = void>(
  spec: IncrementalCacheSpec<Value, Context>,
): (units: Units, context: Context) => Value {
  const cache = new WeakMap<IdIndex, { value: Value; units: Units; given: readonly unknown[] | undefined }>();
  return (units, context) => {
    const { idIndex } = versionOf(units);
    const given = spec.dependencies?.(context);
    const last = cache.get(idIndex);
    if (last && (!given || given.every((each, index) => each === last.given?.[index]))) {
      const { value, units: before } = last;
      last.units = units;
      if (before === units) return value;
      if (spec.update(value, { before, after: units, indexes: changesBetween(before, units) }, context)) return value;
    }
    const value = spec.build(units, context);
    cache.set(idIndex, { value, units, given });
    return value;
  };
}

export function unitsAt(units: Units, indexes: readonly number[] = []): Unit[] {
  const found: Unit[] = [];
  for (const index of indexes) {
    const unit = units[index];
    if (unit) found.push(unit);
  }
  return found;
}
