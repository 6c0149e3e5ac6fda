import { migrate1To2 } from "./migrate-1-to-2.ts";
import { migrate2To3, migrateLabel2To3, migrateUnit2To3 } from "./migrate-2-to-3.ts";
import { migrate3To4 } from "./migrate-3-to-4.ts";

// A migration takes data as it was parsed, and leaves whatever is damaged in it for the schemas to find.

/** The first brings a save from format 1 to 2, and so on. Format 5 only added optional keys, so it needs none. */
const MIGRATIONS = [migrate1To2, migrate2To3, migrate3To4];

/** Brings a save's `start` and `entries` from one format to a later one, in place. */
export function migrateSave(save: Record<string, unknown>, from: number, to: number): void {
  for (const migrate of MIGRATIONS.slice(from - 1, to - 1)) migrate(save);
}

/** Brings a unit that is stored by itself, as the shipyard's vehicles are, up to the present format. */
export function migrateUnit(unit: unknown, from: number): unknown {
  return from < 3 ? migrateUnit2To3(unit) : unit;
}

/**
 * Brings the keys that label a journal's line up to the present format. Its contents are migrated when they are read.
 */
export function migrateLabel(line: Record<string, unknown>): Record<string, unknown> {
  return Number(line.version) < 3 ? migrateLabel2To3(line) : line;
}
