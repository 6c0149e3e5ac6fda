import type { BattleEvent, UnitChanges } from "./events.ts";

/** These matter only to the next order, and nothing shows them. */
const TRANSIENT_KEYS: readonly string[] = ["rngState", "acted"];

/** Drops the events that set only transient keys, where a later event sets those keys again. */
function withoutSuperseded(events: readonly BattleEvent[]): BattleEvent[] {
  const replaced = new Set<string>();
  const isNeeded = (event: BattleEvent): boolean => {
    if (event.was !== "battle-changed") return true;
    const keys = Object.keys(event.changes);
    if (keys.every((key) => replaced.has(key))) return false;
    for (const key of keys) if (TRANSIENT_KEYS.includes(key)) replaced.add(key);
    return true;
  };
  return events.toReversed().filter(isNeeded).reverse();
}

/**
 * Changes of place and of damage are never merged, since a new berth moves its rider and the report counts each loss.
 */
function canMerge(changes: UnitChanges): boolean {
  return !("aboard" in changes || "x" in changes || "y" in changes || "hp" in changes || "conditions" in changes);
}

function mergeChanges(first: UnitChanges, second: UnitChanges): UnitChanges {
  const state = (first.state ?? second.state) && { ...first.state, ...second.state };
  return { ...first, ...second, ...(state && { state }) };
}

/** Joins the events of many orders into one shorter entry, which leads to the same battle and the same log. */
export function compactEvents(events: readonly BattleEvent[]): BattleEvent[] {
  const entry: BattleEvent[] = [];
  for (const event of withoutSuperseded(events)) {
    const last = entry.at(-1);
    const follows = event.was === "changed" && last?.was === "changed" && last.id === event.id;
    if (follows && canMerge(last.changes) && canMerge(event.changes))
      entry[entry.length - 1] = { ...event, changes: mergeChanges(last.changes, event.changes) };
    else entry.push(event);
  }
  return entry;
}
