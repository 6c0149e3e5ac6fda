import type { BattleEvent } from "../../battle/events.ts";
import { type Timeline, timelineFrom } from "../../battle/timeline.ts";
import { MAX_NAME_LENGTH } from "../../rules/limits.ts";

/** The name of a battle or a vehicle that is made from another. */
export function withSuffix(name: string, suffix: string): string {
  return name.slice(0, MAX_NAME_LENGTH - suffix.length) + suffix;
}

function withoutRenaming(event: BattleEvent): BattleEvent[] {
  if (event.was !== "battle-changed" || !("name" in event.changes)) return [event];
  const { name: _name, ...changes } = event.changes;
  return Object.keys(changes).length > 0 ? [{ ...event, changes }] : [];
}

/**
 * The battle up to its present moment, under a new name. The name holds from the very start, so no amount of Undo gives
 * the copy the name of its original.
 */
export function copyOfBattle({ start, entries, cursor }: Timeline, name: string): Timeline {
  const history = entries.slice(0, cursor).map((entry) => entry.flatMap(withoutRenaming));
  return timelineFrom(
    { ...start, name },
    history.filter((entry) => entry.length > 0),
  );
}
