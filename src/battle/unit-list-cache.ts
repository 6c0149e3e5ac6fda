import type { Unit } from "./unit.ts";

// All that is here is derived, and hangs off a battle's list of units. A list that nobody handed on, such as one
// that was read from a file, simply starts a roster of its own.

export type Units = readonly Unit[];

/** The place of each id. It is shared by every list of the same units in the same order. */
type Roster = ReadonlyMap<string, number>;

/** One list of a roster. Editions form a tree, since undo and previews branch from earlier ones. */
interface Edition {
  readonly roster: Roster;
  readonly parent: Edition | null;
  /** The places at which it differs from its parent. */
  readonly changed: readonly number[];
  readonly depth: number;
}

/** A trail is cut at this length, so that it neither holds memory nor takes longer to follow than a scan. */
const LONGEST_TRAIL = 250;

const editions = new WeakMap<Units, Edition>();

/** Nearly every question is about the same list as the one before. */
let latest: { units: Units; edition: Edition } | undefined;

function editionOf(units: Units): Edition {
  if (latest?.units === units) return latest.edition;
  let edition = editions.get(units);
  if (!edition) {
    const roster = new Map<string, number>();
    units.forEach(({ id }, place) => roster.has(id) || roster.set(id, place));
    editions.set(units, (edition = { roster, parent: null, changed: [], depth: 0 }));
  }
  latest = { units, edition };
  return edition;
}

/** -1 if there is no such unit. */
export function indexOfUnit(units: Units, id: string): number {
  return editionOf(units).roster.get(id) ?? -1;
}

/** Declares that a new list holds the same units in the same order, and at which places they differ, if that is known. */
export function trackChanges(before: Units, after: Units, changed?: readonly number[]): Units {
  const parent = editionOf(before);
  const { roster, depth } = parent;
  editions.set(
    after,
    changed && depth < LONGEST_TRAIL
      ? { roster, parent, changed, depth: depth + 1 }
      : { roster, parent: null, changed: [], depth: 0 },
  );
  return after;
}

/** After an order, every derived value asks about the same two lists. */
let compared: { before: Units; after: Units; changed: ReadonlySet<number> } | undefined;

/** The places at which two lists of one roster may differ. */
function changesBetween(before: Units, after: Units): ReadonlySet<number> {
  if (compared?.before === before && compared.after === after) return compared.changed;
  const changed = new Set<number>();
  let a: Edition | null = editionOf(before);
  let b: Edition | null = editionOf(after);
  while (a && b && a !== b) {
    if (a.depth < b.depth) [a, b] = [b, a];
    for (const place of a.changed) changed.add(place);
    a = a.parent;
  }
  if (a !== b)
    for (let place = 0; place < after.length; place++) if (before[place] !== after[place]) changed.add(place);
  compared = { before, after, changed };
  return changed;
}

export interface IncrementalCacheSpec<Value, Context> {
  /** What it rests on besides the units. It is built afresh when one of these changes. */
  dependencies?(context: Context): readonly unknown[];
  build(units: Units, context: Context): Value;
  /** Brings the value from one list to another, or says that it cannot. */
  update(value: Value, change: { before: Units; after: Units; places: ReadonlySet<number> }, context: Context): boolean;
}

/**
 * Keeps one value for each roster, and amends it for whichever list is asked about, at a cost that follows what has
 * changed and not the size of the fleet. So an answer is good only until the next question.
 */
export function incrementalCache<Value, Context = void>(
  derivation: IncrementalCacheSpec<Value, Context>,
): (units: Units, context: Context) => Value {
  const kept = new WeakMap<Roster, { value: Value; units: Units; given: readonly unknown[] | undefined }>();
  return (units, context) => {
    const { roster } = editionOf(units);
    const given = derivation.dependencies?.(context);
    const last = kept.get(roster);
    if (last && (!given || given.every((each, index) => each === last.given?.[index]))) {
      const { value, units: before } = last;
      last.units = units;
      if (before === units) return value;
      if (derivation.update(value, { before, after: units, places: changesBetween(before, units) }, context))
        return value;
    }
    const value = derivation.build(units, context);
    kept.set(roster, { value, units, given });
    return value;
  };
}

export function unitsAt(units: Units, places: readonly number[] = []): Unit[] {
  const found: Unit[] = [];
  for (const place of places) {
    const unit = units[place];
    if (unit) found.push(unit);
  }
  return found;
}
