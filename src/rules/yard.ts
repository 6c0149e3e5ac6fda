import type { Design, Unit } from "../battle/unit.ts";
import type { Play } from "./play.ts";
import type { Refusal } from "./refusal.ts";
import type { Fact, Scene } from "./rulebook.ts";
import type { Trait, TraitValue, TraitValues } from "./traits.ts";

/** A figure of a stat block, or of a piece of work, as a field of a form. */
export type Figure = Trait & { readonly value: TraitValue };

/**
 * What a book does between battles. It is kept apart from the book, and loaded only with the shipyard.
 * A unit's ordinary traits, such as weapons and upgrades, are already offered there: those with a `section` as its build.
 */
export interface Yard<Own extends Unit = Unit> {
  /** The id of its rulebook. */
  readonly book: string;
  /** The figures of its stat block that can be altered. */
  figures(design: Own["design"]): Figure[];
  /** The stat block with one figure changed, and with it all that the book's formulas derive from that one. */
  altered(design: Own["design"], key: string, value: TraitValue): Design | Refusal;
  /** What it costs, line by line up to a "Total", and anything else that the book works out about a build. */
  bill(scene: Scene, unit: Own): Fact[];
  /** The downtime that could be spent on it. */
  works(scene: Scene, unit: Own): Work[];
}

export interface Work {
  readonly id: string;
  readonly title: string;
  /** With their starting values. */
  readonly fields: readonly Figure[];
  /** The values are each legal for their field. */
  quote(values: TraitValues): Quote | Refusal;
}

export interface Quote {
  /** The sum, in a few short lines. */
  readonly lines: readonly string[];
  /** A line to paste into the table's chat. */
  readonly chat?: string;
  /** Changes the unit, with any dice, and notes what came of it. Left out of a sum that changes nothing. */
  perform?(play: Play): void;
}

export function countField(key: string, label: string, value: number, least: number, most: number): Figure {
  return { key, label, kind: "count", least, most, value };
}
