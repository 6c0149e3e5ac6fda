import { clamp } from "../../grid/rect.ts";
import { PACE } from "../../rules/course.ts";
import type { BlockNote, Defence } from "../../rules/ship-block.ts";
import { capitalised } from "../../rules/words.ts";
import { isRecord, quoted } from "../as-typed.ts";
import { clipped, FileFault } from "../json-text.ts";
import { type Entry, isBlank } from "./entry.ts";
import { lineOf, searchable } from "./prose.ts";

/** Of any one kind in one vehicle: weapons, controls, movement components. */
export const MOST_COMPONENTS = 100;

export type Bounds = readonly [least: number, most: number];

export const ARMOUR: Bounds = [1, 40];
export const HIT_POINTS: Bounds = [1, 100_000];
export const HANDS: Bounds = [0, 9999];
const THRESHOLD: Bounds = [0, 200];

/** The figure inside `[15]`, `{ "ac": 15 }`, `{ "average": 90 }` or `{ "special": "50 each" }`. */
function unwrapped(value: unknown): unknown {
  if (Array.isArray(value)) return unwrapped(value[0]);
  return isRecord(value) ? unwrapped(value.ac ?? value.hp ?? value.average ?? value.number ?? value.special) : value;
}

export function components(list: readonly Entry[], noun: string): readonly Entry[] {
  if (list.length > MOST_COMPONENTS) throw new FileFault(`A vehicle has at most ${MOST_COMPONENTS} ${noun}.`);
  return list;
}

/** What reading one vehicle turns up besides its figures: text to keep, and things to tell the GM. */
export class Reading {
  readonly warnings = new Set<string>();
  readonly notes: BlockNote[] = [];
  /** Those of the file's objects that it carries, or could. */
  readonly objects = new Set<Entry>();

  warn(warning: string): void {
    this.warnings.add(warning);
  }

  note(label: string, text: string, weapon?: string): void {
    if (text) this.notes.push({ label: capitalised(clipped(label)), text, ...(weapon !== undefined && { weapon }) });
  }

  within(what: string, value: number, [least, most]: Bounds): number {
    const kept = clamp(Math.round(value), least, most);
    if (kept !== value) this.warn(`${capitalised(what)}: ${value} is played as ${kept}.`);
    return kept;
  }

  /** The map has no finer step than 5 ft. */
  paced(what: string, feet: number, [least, most]: Bounds): number {
    const kept = clamp(Math.round(feet / PACE) * PACE, least, most);
    if (kept !== feet) this.warn(`${capitalised(what)}: ${feet} ft is played as ${kept} ft.`);
    return kept;
  }

  /** The number that a value starts with. Words after it are kept as a note on its `owner`. */
  optional(owner: string, noun: string, given: unknown, bounds: Bounds): number | undefined {
    const value = unwrapped(given);
    if (isBlank(value) && !isRecord(given)) return undefined;
    const what = `${owner} ${noun}`.trim();
    if (typeof value === "number") return this.within(what, value, bounds);
    const text = lineOf(value);
    const [, digits, rest = ""] = /^\+?(-?\d{1,9}(?:\.\d\d?)?)(?![.,]?\d|d\d)(.*)$/.exec(searchable(text)) ?? [];
    if (digits === undefined || rest.trim()) this.note(owner || noun, text && `${capitalised(noun)}: ${text}`);
    if (digits === undefined) {
      this.warn(`${capitalised(what)}: ${quoted(text || given)} is no plain number.`);
      return undefined;
    }
    if (rest.trim()) this.warn(`${capitalised(what)}: ${quoted(text)} is played as ${digits}, and the rest is a note.`);
    return this.within(what, Number(digits), bounds);
  }

  required(owner: string, noun: string, given: unknown, bounds: Bounds, assumed: number): number {
    const value = this.optional(owner, noun, given, bounds);
    if (value === undefined) this.warn(`${capitalised(`${owner} ${noun}`.trim())}: assumed ${assumed}.`);
    return value ?? assumed;
  }

  defence(owner: string, { ac, hp, dt }: Entry, assumed: Omit<Defence, "threshold">): Defence {
    return {
      ac: this.required(owner, "AC", ac, ARMOUR, assumed.ac),
      hp: this.required(owner, "hit points", hp, HIT_POINTS, assumed.hp),
      threshold: this.optional(owner, "threshold", dt, THRESHOLD) ?? 0,
    };
  }
}

/** Tells apart things of one name, which the rules know by their names. */
export function distinct(name: string, taken: Set<string>, joint: string): string {
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${name}${joint}${number}`;
  taken.add(free);
  return free;
}
