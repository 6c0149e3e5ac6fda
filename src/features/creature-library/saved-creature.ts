import type { LibraryCreature } from "../../formats/journal/creature-journal.ts";
import { isSameJson } from "../../rules/same-json.ts";

export interface SavedCreature {
  readonly id: string;
  readonly creature: LibraryCreature;
}

/** With nothing before it the creature is new, and with nothing after it goes to the bin. */
export interface CreatureChange {
  readonly id: string;
  readonly before: LibraryCreature | undefined;
  readonly after: LibraryCreature | undefined;
}

/** The value with some keys changed. A key that is given as `undefined` or as an empty list is taken out. */
export function withKeys<Value extends object>(value: Value, changes: Partial<Value>): Value {
  const changed = { ...value, ...changes };
  for (const [key, given] of Object.entries(changes))
    if (given === undefined || (Array.isArray(given) && given.length === 0)) Reflect.deleteProperty(changed, key);
  return changed;
}

function withChangedKeys<Value extends object>(latest: Value, opened: Value, edited: Value): Value {
  const merged = { ...latest };
  for (const key of Object.keys({ ...opened, ...edited }))
    if (!(key in edited)) Reflect.deleteProperty(merged, key);
    else if (!isSameJson(Reflect.get(edited, key), Reflect.get(opened, key)))
      Reflect.set(merged, key, Reflect.get(edited, key));
  return merged;
}

/** Does to `latest` what turned `opened` into `edited`. */
export function withEditsOf(
  latest: LibraryCreature,
  opened: LibraryCreature,
  edited: LibraryCreature,
): LibraryCreature {
  const block = withChangedKeys(latest.block, opened.block, edited.block);
  // A Multiattack names its actions, so the two are never taken from different sheets.
  const { actions, multiattack } = edited.block;
  const rearmed = !isSameJson([actions, multiattack], [opened.block.actions, opened.block.multiattack]);
  const merged = {
    ...withChangedKeys(latest, opened, edited),
    block: rearmed ? withKeys(block, { actions, multiattack }) : block,
  };
  const imported = merged.source ? (merged.imported ?? latest.block) : undefined;
  return withKeys(merged, { imported: isSameJson(imported, merged.block) ? undefined : imported });
}

/** One that was deleted, and is in the library again, has been restored already. */
function withEditsSince(
  before: LibraryCreature,
  after: LibraryCreature | undefined,
  now: LibraryCreature,
): LibraryCreature {
  if (!after) return now;
  return isSameJson(now, after) ? before : withEditsOf(now, after, before);
}

/** The changes that take these back, the last first. What has been changed in the library since is left as it is. */
export function reversed(changes: readonly CreatureChange[], library: readonly SavedCreature[]): CreatureChange[] {
  const latest = new Map<string, LibraryCreature | undefined>(library.map(({ id, creature }) => [id, creature]));
  return changes.toReversed().map(({ id, before, after }) => {
    const now = latest.get(id);
    const restored = before && now ? withEditsSince(before, after, now) : before;
    latest.set(id, restored);
    return { id, before: now, after: restored };
  });
}
