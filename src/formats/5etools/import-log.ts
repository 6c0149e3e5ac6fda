import { clamp } from "../../grid/rect.ts";
import { FEET_STEP } from "../../rules/movement/course.ts";
import type { ComponentDefence, StatBlockNote } from "../../rules/units/ship-stat-block.ts";
import { capitalised } from "../../rules/words.ts";
import { FileError, quoted, truncated } from "../file-error.ts";
import { isRecord } from "../json/is-record.ts";
import { type HomebrewEntry, isBlank } from "./entry.ts";
import { searchable, singleLineOf } from "./plain-text.ts";

/** Of any one kind in one vehicle: weapons, controls, movement components. */
export const MAX_COMPONENTS = 100;

export type NumberBounds = readonly [least: number, most: number];

export const AC_BOUNDS: NumberBounds = [1, 40];
export const HP_BOUNDS: NumberBounds = [1, 100_000];
export const CREW_BOUNDS: NumberBounds = [0, 9999];
const THRESHOLD_BOUNDS: NumberBounds = [0, 200];

/** The figure inside `[15]`, `{ "ac": 15 }`, `{ "average": 90 }` or `{ "special": "50 each" }`. */
function innerFigure(value: unknown): unknown {
  if (Array.isArray(value)) return innerFigure(value[0]);
  return isRecord(value) ? innerFigure(value.ac ?? value.hp ?? value.average ?? value.number ?? value.special) : value;
}

export function checkComponentCount(list: readonly HomebrewEntry[], noun: string): readonly HomebrewEntry[] {
  if (list.length > MAX_COMPONENTS) throw new FileError(`A vehicle has at most ${MAX_COMPONENTS} ${noun}.`);
  return list;
}

/** Reads one vehicle's figures, and collects the notes to keep with it and the warnings to show the GM. */
export class ImportLog {
  readonly warnings = new Set<string>();
  readonly notes: StatBlockNote[] = [];
  /** Those of the file's objects that it carries, or could. */
  readonly objects = new Set<HomebrewEntry>();

  warn(warning: string): void {
    this.warnings.add(warning);
  }

  note(label: string, text: string, weapon?: string): void {
    if (text) this.notes.push({ label: capitalised(truncated(label)), text, ...(weapon !== undefined && { weapon }) });
  }

  clamp(what: string, value: number, [least, most]: NumberBounds): number {
    const kept = clamp(Math.round(value), least, most);
    if (kept !== value) this.warn(`${capitalised(what)}: ${value} is played as ${kept}.`);
    return kept;
  }

  /** The map has no finer step than 5 ft. */
  roundToFiveFeet(what: string, feet: number, [least, most]: NumberBounds): number {
    const kept = clamp(Math.round(feet / FEET_STEP) * FEET_STEP, least, most);
    if (kept !== feet) this.warn(`${capitalised(what)}: ${feet} ft is played as ${kept} ft.`);
    return kept;
  }

  /** The number that a value starts with. Words after it are kept as a note on its `owner`. */
  optionalNumber(owner: string, noun: string, given: unknown, bounds: NumberBounds): number | undefined {
    const value = innerFigure(given);
    if (isBlank(value) && !isRecord(given)) return undefined;
    const what = `${owner} ${noun}`.trim();
    if (typeof value === "number") return this.clamp(what, value, bounds);
    const text = singleLineOf(value);
    const [, digits, rest = ""] = /^\+?(-?\d{1,9}(?:\.\d\d?)?)(?![.,]?\d|d\d)(.*)$/.exec(searchable(text)) ?? [];
    if (digits === undefined || rest.trim()) this.note(owner || noun, text && `${capitalised(noun)}: ${text}`);
    if (digits === undefined) {
      this.warn(`${capitalised(what)}: ${quoted(text || given)} is no plain number.`);
      return undefined;
    }
    if (rest.trim()) this.warn(`${capitalised(what)}: ${quoted(text)} is played as ${digits}, and the rest is a note.`);
    return this.clamp(what, Number(digits), bounds);
  }

  requiredNumber(owner: string, noun: string, given: unknown, bounds: NumberBounds, assumed: number): number {
    const value = this.optionalNumber(owner, noun, given, bounds);
    if (value === undefined) this.warn(`${capitalised(`${owner} ${noun}`.trim())}: assumed ${assumed}.`);
    return value ?? assumed;
  }

  defence(
    owner: string,
    { ac, hp, dt }: HomebrewEntry,
    assumed: Omit<ComponentDefence, "threshold">,
  ): ComponentDefence {
    return {
      ac: this.requiredNumber(owner, "AC", ac, AC_BOUNDS, assumed.ac),
      hp: this.requiredNumber(owner, "hit points", hp, HP_BOUNDS, assumed.hp),
      threshold: this.optionalNumber(owner, "threshold", dt, THRESHOLD_BOUNDS) ?? 0,
    };
  }
}

/** Numbers a name that is taken, since the rules tell parts apart by their names. */
export function uniqueName(name: string, taken: Set<string>, separator: string): string {
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${name}${separator}${number}`;
  taken.add(free);
  return free;
}
