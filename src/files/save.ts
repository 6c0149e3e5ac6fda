import * as z from "zod/mini";
import { changed } from "../battle/apply.ts";
import type { BattleEvent, Update } from "../battle/events.ts";
import { type Timeline, timelineFrom } from "../battle/timeline.ts";
import type { Design, Unit } from "../battle/unit.ts";
import { bookOf, type Books } from "../rules/rulebook.ts";
import { isRecord, quoted } from "./as-typed.ts";
import { FileFault, type Path, pathInWords } from "./json-text.ts";
import { designShape, type Saved, savedShape } from "./save-shape.ts";

const FORMAT = "weathergage-battle";
export const SAVE_VERSION = 1;

export function isSave(value: unknown): value is Record<string, unknown> {
  return isRecord(value) && (value.format === FORMAT || ("entries" in value && "start" in value));
}

/** The battle with its whole history. Each stat block is written once, and units give its place in `designs`. */
export function saveText({ start, entries, cursor }: Timeline): string {
  const designs = new Map<unknown, number>();
  const history = JSON.stringify({ cursor, start, entries }, (key, value: unknown) => {
    if (key !== "design") return value;
    if (!designs.has(value)) designs.set(value, designs.size);
    return designs.get(value);
  });
  const header = JSON.stringify({ format: FORMAT, version: SAVE_VERSION, designs: [...designs.keys()] });
  return `${header.slice(0, -1)},${history.slice(1)}\n`;
}

function damaged(path: Path): FileFault {
  return new FileFault(`This saved battle is damaged at ${pathInWords(path)}.`);
}

function readDesign(given: unknown, books: Books): Design | undefined {
  const { data } = designShape.safeParse(given);
  if (!data) return undefined;
  const book = books.find(({ id }) => data.type.startsWith(`${id}/`));
  if (!book)
    throw new FileFault(
      `This battle has a ${quoted(data.type)}, whose rulebook is not known. It may need a newer Weathergage.`,
    );
  return book.shapes.design.safeParse(data).success ? data : undefined;
}

/** Finds a unit's stat block, in the unit or in the table, and checks each block once. */
function designsFrom(table: unknown, books: Books): z.ZodMiniType<Design> {
  const read = new Map<unknown, Design | undefined>();
  for (const [place, given] of (Array.isArray(table) ? table : []).entries()) {
    const design = readDesign(given, books);
    if (!design) throw damaged(["designs", place]);
    read.set(place, design);
  }
  return z.pipe(
    z.transform((given): unknown => {
      if (!read.has(given)) read.set(given, readDesign(given, books));
      return read.get(given);
    }),
    z.custom<Design>(Boolean),
  );
}

/** Whether the events fit the battle that they are applied to. The shapes alone cannot tell. */
function checkHistory({ start, entries, cursor }: Saved, books: Books): void {
  // Followed by id rather than through `apply`, which copies the whole fleet at each event.
  const units = new Map(start.units.map((unit) => [unit.id, unit]));
  let { round, active } = start;

  // A unit whose last turn lay ahead would have the turn order count rounds until it came.
  const isSound = (unit: Unit): boolean =>
    unit.lastRound <= round && bookOf({ books }, unit).shapes.state.safeParse(unit.state).success;
  const keep = (unit: Unit): boolean => {
    units.set(unit.id, unit);
    return isSound(unit);
  };
  const takes = ({ id, changes }: Update): boolean => {
    const unit = units.get(id);
    // A new stat block must be of the same book, or the unit's state would mean nothing.
    return (
      unit !== undefined && (changes.design ?? unit.design).type === unit.design.type && keep(changed(unit, changes))
    );
  };
  const fits = (event: BattleEvent): boolean => {
    if (event.was === "added") return !units.has(event.unit.id) && keep(event.unit);
    if (event.was === "removed") return units.delete(event.id);
    if (event.was === "ruled") {
      const before = round;
      ({ round = round, active = active } = event.changes);
      return round >= before;
    }
    if (event.was === "updated") return event.updates.every(takes);
    if (event.was === "changed") return takes(event);
    return !("id" in event) || units.has(event.id);
  };
  const turnIsHeld = (): boolean => {
    const unit = active === null ? null : units.get(active);
    return unit === null || (unit !== undefined && bookOf({ books }, unit).turns !== null);
  };

  if (cursor > entries.length) throw damaged(["cursor"]);
  if (units.size < start.units.length || !start.units.every(isSound)) throw damaged(["start", "units"]);
  if (!turnIsHeld()) throw damaged(["start", "active"]);
  for (const [place, entry] of entries.entries())
    if (!entry.every(fits) || !turnIsHeld()) throw damaged(["entries", place]);
}

/** Rebuilds a timeline from its recorded events. No order is run again, so a later rule fix cannot change it. */
export function restore(save: Record<string, unknown>, books: Books): Timeline {
  const { version } = save;
  if (typeof version === "number" && version > SAVE_VERSION)
    throw new FileFault(
      `This battle was saved by a newer Weathergage (format ${version}; this one reads up to ${SAVE_VERSION}). Update Weathergage to open it.`,
    );
  if (version !== SAVE_VERSION) throw damaged(["version"]);
  const result = savedShape(designsFrom(save.designs, books)).safeParse(save);
  if (!result.success) throw damaged(result.error.issues[0]?.path ?? []);
  checkHistory(result.data, books);
  return timelineFrom(result.data.start, result.data.entries, result.data.cursor);
}
