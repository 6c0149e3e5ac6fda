import * as z from "zod/mini";
import { type Timeline, timelineFrom } from "../../battle/timeline.ts";
import { type Design, designSchema, type Unit, unitSchema } from "../../battle/unit.ts";
import { bookOf, type Books } from "../../rules/rulebook.ts";
import { FileError, formatPath, type JsonPath, quoted } from "../file-error.ts";
import { isRecord } from "../json/is-record.ts";
import { findInconsistency } from "./check-history.ts";
import { migrateSave } from "./migrations.ts";
import { savedBattleSchema } from "./save-schema.ts";

const BATTLE_FORMAT = "weathergage-battle";
export const DESIGNS_FORMAT = "weathergage-designs";
export const BACKUP_FORMAT = "weathergage-backup";
export const SAVE_VERSION = 5;

export function isSave(value: unknown): value is Record<string, unknown> {
  return isRecord(value) && (value.format === BATTLE_FORMAT || ("entries" in value && "start" in value));
}

/** Two objects as one line of JSON. Each stat block is written once, and units give its index in `designs`. */
export function stringifyWithDesignTable(header: object, body: object): string {
  const designs = new Map<unknown, number>();
  const rest = JSON.stringify(body, (key, value: unknown) => {
    if (key !== "design") return value;
    if (!designs.has(value)) designs.set(value, designs.size);
    return designs.get(value);
  });
  const opening = JSON.stringify({ ...header, designs: [...designs.keys()] });
  return rest === "{}" ? opening : `${opening.slice(0, -1)},${rest.slice(1)}`;
}

/** The battle with its whole history. */
export function saveText({ start, entries, cursor }: Timeline): string {
  return `${stringifyWithDesignTable({ format: BATTLE_FORMAT, version: SAVE_VERSION }, { cursor, start, entries })}\n`;
}

export function damagedAt(path: JsonPath): FileError {
  return new FileError(`This file is damaged at ${formatPath(path)}.`);
}

function readDesign(given: unknown, books: Books): Design | undefined {
  const { data } = designSchema.safeParse(given);
  if (!data) return undefined;
  const book = books.find(({ id }) => data.type.startsWith(`${id}/`));
  if (!book)
    throw new FileError(
      `This has a ${quoted(data.type)}, whose rulebook is not known. It may need a newer Weathergage.`,
    );
  return book.schemas.design.safeParse(data).success ? data : undefined;
}

/** Finds a unit's stat block, in the unit or in the table, and checks each block once. */
function designReader(table: unknown, books: Books): z.ZodMiniType<Design> {
  const read = new Map<unknown, Design | undefined>();
  for (const [index, given] of (Array.isArray(table) ? table : []).entries()) {
    const design = readDesign(given, books);
    if (!design) throw damagedAt(["designs", index]);
    read.set(index, design);
  }
  return z.pipe(
    z.transform((given): unknown => {
      if (!read.has(given)) read.set(given, readDesign(given, books));
      return read.get(given);
    }),
    z.custom<Design>(Boolean),
  );
}

export function checkVersion(version: unknown): asserts version is number {
  if (typeof version === "number" && version > SAVE_VERSION)
    throw new FileError(
      `This was saved by a newer Weathergage (format ${version}; this one reads up to ${SAVE_VERSION}). Update Weathergage to open it.`,
    );
  if (!Number.isInteger(version) || Number(version) < 1) throw damagedAt(["version"]);
}

export function restoreUnit(given: unknown, books: Books, path: JsonPath): Unit {
  const { data: unit, error } = unitSchema(designReader([], books)).safeParse(given);
  if (!unit) throw damagedAt([...path, ...(error.issues[0]?.path ?? [])]);
  const stateError = bookOf({ books }, unit).schemas.state.safeParse(unit.state).error;
  if (stateError) throw damagedAt([...path, "state", ...(stateError.issues[0]?.path ?? [])]);
  return unit;
}

/** Rebuilds a timeline from its recorded events. No order is run again, so a later rule fix cannot change it. */
export function restoreTimeline(save: Record<string, unknown>, books: Books): Timeline {
  checkVersion(save.version);
  migrateSave(save, save.version, SAVE_VERSION);
  save.version = SAVE_VERSION;
  const result = savedBattleSchema(designReader(save.designs, books)).safeParse(save);
  if (!result.success) throw damagedAt(result.error.issues[0]?.path ?? []);
  const inconsistency = findInconsistency(result.data, books);
  if (inconsistency) throw damagedAt(inconsistency);
  return timelineFrom(result.data.start, result.data.entries, result.data.cursor);
}
