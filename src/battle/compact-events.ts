import type { BattleEvent, UnitChanges } from "./events.ts";

/** These matter only to the next order, and nothing shows them. */
const FLEETING: readonly string[] = ["rngState", "acted"];

/** Without the events whose only news is fleeting, and is replaced by a later one. */
function withoutOutdated(events: readonly BattleEvent[]): BattleEvent[] {
  const replaced = new Set<string>();
  const stands = (event: BattleEvent): boolean => {
    if (event.was !== "battle-changed") return true;
    const keys = Object.keys(event.changes);
    if (keys.every((key) => replaced.has(key))) return false;
    for (const key of keys) if (FLEETING.includes(key)) replaced.add(key);
    return true;
  };
  return events.toReversed().filter(stands).reverse();
}

/** A berth moves its rider, and the report marks each loss, so the steps between such changes are kept. */
function isQuiet(changes: UnitChanges): boolean {
  return !("aboard" in changes || "x" in changes || "y" in changes || "hp" in changes || "conditions" in changes);
}

function joined(first: UnitChanges, second: UnitChanges): UnitChanges {
  const state = (first.state ?? second.state) && { ...first.state, ...second.state };
  return { ...first, ...second, ...(state && { state }) };
}

/** The events of many orders as one entry, which leads to the same battle and tells the same story in fewer. */
export function compactEvents(events: readonly BattleEvent[]): BattleEvent[] {
  const entry: BattleEvent[] = [];
  for (const event of withoutOutdated(events)) {
    const last = entry.at(-1);
    const follows = event.was === "changed" && last?.was === "changed" && last.id === event.id;
    if (follows && isQuiet(last.changes) && isQuiet(event.changes))
      entry[entry.length - 1] = { ...event, changes: joined(last.changes, event.changes) };
    else entry.push(event);
  }
  return entry;
}
