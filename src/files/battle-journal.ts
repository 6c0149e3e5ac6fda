import type { Battle } from "../battle/battle.ts";
import { picturesIn } from "../battle/pictures.ts";
import type { Timeline } from "../battle/timeline.ts";
import type { Books } from "../rules/rulebook.ts";
import { headline } from "../rules/victory.ts";
import { contentsOf, type Jotting, type Label, type Line } from "./journal.ts";
import { FileFault } from "./json-text.ts";
import { migrateFromFormat1 } from "./migrations.ts";
import { checkVersion, restore } from "./save.ts";

function standingOf({ outcome, phase, round }: Battle): string {
  if (outcome) return headline(outcome);
  return phase === "fighting" ? `Round ${round}` : "Set-up";
}

export function sharedEntries(a: Timeline, b: Timeline): number {
  let count = Math.min(a.entries.length, b.entries.length);
  while (count > 0 && a.entries[count - 1] !== b.entries[count - 1]) count--;
  return count;
}

/** A save that holds only the entries after the first `from`, so it costs the same however long the battle has run. */
export function changeTo({ battle, start, entries, cursor }: Timeline, from: number): Jotting {
  const added = entries.slice(from);
  return {
    name: battle.name,
    place: "kept",
    standing: standingOf(battle),
    pictures: picturesIn({ start: { ...start, units: [] }, entries: added }),
    body: { units: battle.units.length, cursor, from, entries: added },
  };
}

export function firstSave(timeline: Timeline, place: Label["place"]): Jotting {
  const change = changeTo(timeline, 0);
  return { ...change, place, pictures: picturesIn(timeline), body: { ...change.body, start: timeline.start } };
}

/** The battle as the last of these lines left it. */
export function replayed(lines: readonly Line[], books: Books): Timeline {
  const entries: unknown[] = [];
  const save: Record<string, unknown> = { version: lines[0]?.fields.version, entries };
  for (const { version, start, from, entries: added, cursor } of lines.map(contentsOf)) {
    checkVersion(version);
    // A journal that was begun in an older format goes on in the present one.
    if (save.version === 1 && version !== 1) migrateFromFormat1(save);
    save.start ??= start;
    // Deleting a battle, or restoring it, changes nothing in it.
    if (!Array.isArray(added)) continue;
    if (typeof from !== "number" || from > entries.length) throw new FileFault("A part of this save is missing.");
    entries.splice(from);
    for (const entry of added) entries.push(entry);
    save.cursor = cursor;
  }
  return restore(save, books);
}

/** The battle as of the last line after which it still makes sense, and how many lines that took. */
export function latestSound(lines: readonly Line[], books: Books): { timeline: Timeline; length: number } {
  // What a newer Weathergage wrote is not damage.
  for (const { fields } of lines) checkVersion(fields.version);
  let found: { timeline: Timeline; length: number } | undefined;
  let fault: unknown = new FileFault("No part of its save can be read.");
  for (let least = 1, most = lines.length, length = most; least <= most; length = Math.ceil((least + most) / 2))
    try {
      found = { timeline: replayed(lines.slice(0, length), books), length };
      least = length + 1;
    } catch (error) {
      [fault, most] = [error, length - 1];
    }
  if (!found) throw fault;
  return found;
}
