import type { BattleEvent, UnitChanges } from "./events.ts";

/** These matter only to the next order, and nothing shows them. */
const TRANSIENT_KEYS: readonly string[] = ["rngState", "acted"];

/** Without the events whose only news is fleeting, and is replaced by a later one. */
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

/** A berth moves its rider, and the report marks each loss, so the steps between such changes are kept. */
function canMerge(changes: UnitChanges): boolean {
  return !("aboard" in changes || "x" in changes || "y" in changes || "hp" in changes || "conditions" in changes);
}

function mergeChanges(first: UnitChanges, second: UnitChanges): UnitChanges {
  const state = (first.state ?? second.state) && { ...first.state, ...second.state };
  return { ...first, ...second, ...(state && { state }) };
}

/** The events of many orders as one entry, which leads to the same battle and tells the same story in fewer. */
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
