import * as z from "zod/mini";
import { apply } from "../battle/apply.ts";
import { type Battle, unitIn } from "../battle/battle.ts";
import type { BattleEvent } from "../battle/events.ts";
import { type Timeline, timelineFrom } from "../battle/timeline.ts";
import type { Design, Unit } from "../battle/unit.ts";
import { bookOf, type Books } from "../rules/rulebook.ts";
import { isRecord } from "./as-typed.ts";
import { FileFault, type Path, pathInWords } from "./json-text.ts";
import { designShape, type Saved, savedShape } from "./save-shape.ts";

const FORMAT = "weathergage-battle";
export const SAVE_VERSION = 1;

export function isSave(value: unknown): value is Record<string, unknown> {
  return isRecord(value) && (value.format === FORMAT || "entries" in value);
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

/** Finds a unit's stat block, in the unit or in the table, and checks each block once. */
function designsFrom(table: unknown, books: Books): z.ZodMiniType<Design> {
  const read = new Map<unknown, Design | undefined>();
  const check = (given: unknown): Design | undefined => {
    const { data } = designShape.safeParse(typeof given === "number" && Array.isArray(table) ? table[given] : given);
    const book = books.find(({ id }) => data?.type.startsWith(`${id}/`));
    return book?.shapes.design.safeParse(data).success ? data : undefined;
  };
  return z.pipe(
    z.transform((given): unknown => {
      if (!read.has(given)) read.set(given, check(given));
      return read.get(given);
    }),
    z.custom<Design>(Boolean),
  );
}

/** Whether the events fit the battle that they are applied to. The shapes alone cannot tell. */
function checkHistory({ start, entries, cursor }: Saved, books: Books): void {
  const isSound = (unit: Unit | undefined): boolean =>
    unit !== undefined && bookOf({ books }, unit).shapes.state.safeParse(unit.state).success;
  const fits = (battle: Battle, event: BattleEvent): boolean => {
    if (event.was === "added") return !unitIn(battle, event.unit.id) && isSound(event.unit);
    if (event.was === "changed" && event.changes.state && unitIn(battle, event.id))
      return isSound(unitIn(apply(battle, event), event.id));
    if (event.was === "ruled" && event.changes.active) return isActive(battle, event.changes.active);
    return !("id" in event) || unitIn(battle, event.id) !== undefined;
  };
  const isActive = (battle: Battle, id: string): boolean => {
    const unit = unitIn(battle, id);
    return unit !== undefined && bookOf({ books }, unit).turns !== null;
  };

  if (cursor > entries.length) throw damaged(["cursor"]);
  if (start.active !== null && !isActive(start, start.active)) throw damaged(["start", "active"]);
  const ids = new Set(start.units.map(({ id }) => id));
  if (ids.size < start.units.length || !start.units.every(isSound)) throw damaged(["start", "units"]);
  let battle = start;
  for (const [place, entry] of entries.entries())
    for (const event of entry) {
      if (!fits(battle, event)) throw damaged(["entries", place]);
      battle = apply(battle, event);
    }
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
