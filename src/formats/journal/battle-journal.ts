import type { Battle } from "../../battle/battle.ts";
import { pictureIdsIn } from "../../battle/picture-ids.ts";
import type { Timeline } from "../../battle/timeline.ts";
import type { Books } from "../../rules/rulebook.ts";
import { outcomeHeadline } from "../../rules/turns/victory.ts";
import { FileError } from "../file-error.ts";
import { migrateSave } from "../save/migrations.ts";
import { checkVersion, restoreTimeline } from "../save/save-file.ts";
import { type JournalLabel, type JournalLine, lineContents, type UnwrittenLine } from "./journal.ts";

function statusText({ outcome, phase, round }: Battle): string {
  if (outcome) return outcomeHeadline(outcome);
  return phase === "fighting" ? `Round ${round}` : "Set-up";
}

export function countSharedEntries(a: Timeline, b: Timeline): number {
  let count = Math.min(a.entries.length, b.entries.length);
  while (count > 0 && a.entries[count - 1] !== b.entries[count - 1]) count--;
  return count;
}

/** A save that holds only the entries after the first `from`, so it costs the same however long the battle has run. */
export function incrementalSave({ battle, start, entries, cursor }: Timeline, from: number): UnwrittenLine {
  const added = entries.slice(from);
  return {
    name: battle.name,
    place: "kept",
    standing: statusText(battle),
    pictures: pictureIdsIn({ start: { ...start, units: [] }, entries: added }),
    body: { units: battle.units.length, cursor, from, entries: added },
  };
}

export function firstSave(timeline: Timeline, place: JournalLabel["place"]): UnwrittenLine {
  const change = incrementalSave(timeline, 0);
  return { ...change, place, pictures: pictureIdsIn(timeline), body: { ...change.body, start: timeline.start } };
}

/** The battle as the last of these lines left it. */
export function timelineFromJournal(lines: readonly JournalLine[], books: Books): Timeline {
  const save: Record<string, unknown> = { version: lines[0]?.fields.version, entries: [] };
  for (const { version, start, from, entries: added, cursor } of lines.map(lineContents)) {
    checkVersion(version);
    // A journal goes on in the format of whichever Weathergage writes to it. An older one can only delete or restore
    // it.
    if (version > Number(save.version)) {
      migrateSave(save, Number(save.version), version);
      save.version = version;
    }
    save.start ??= start;
    const { entries } = save;
    // Deleting a battle, or restoring it, changes nothing in it.
    if (!Array.isArray(added) || !Array.isArray(entries)) continue;
    if (typeof from !== "number" || from > entries.length) throw new FileError("A part of this save is missing.");
    entries.splice(from);
    for (const entry of added) entries.push(entry);
    save.cursor = cursor;
  }
  return restoreTimeline(save, books);
}

/** Finds, by halving, the longest run of first lines that still makes a valid battle. */
export function latestValidTimeline(
  lines: readonly JournalLine[],
  books: Books,
): { timeline: Timeline; length: number } {
  // What a newer Weathergage wrote is not damage.
  for (const { fields } of lines) checkVersion(fields.version);
  let found: { timeline: Timeline; length: number } | undefined;
  let lastError: unknown = new FileError("No part of its save can be read.");
  for (let least = 1, most = lines.length, length = most; least <= most; length = Math.ceil((least + most) / 2))
    try {
      found = { timeline: timelineFromJournal(lines.slice(0, length), books), length };
      least = length + 1;
    } catch (error) {
      [lastError, most] = [error, length - 1];
    }
  if (!found) throw lastError;
  return found;
}
