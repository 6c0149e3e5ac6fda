import type { Design, Unit } from "../../battle/unit.ts";
import type { Refusal } from "../refusal.ts";
import type { Scene } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import type { Trait, TraitValue, TraitValues } from "../types/trait.ts";
import type { LabelledValue } from "../types/unit-display.ts";
import type { PortRules, WorkTerms } from "./port-rules.ts";
import type { TravelRules } from "./travel-rules.ts";

/** A field of a form with its value: a figure of a stat block, or an input to a downtime job. */
export type TraitField = Trait & { readonly value: TraitValue };

/**
 * What a book does between battles. It is kept apart from the book, and loaded only with the shipyard.
 * A unit's ordinary traits, such as weapons and upgrades, are already offered there: those with a `section` as its build.
 */
export interface ShipyardRules<Own extends Unit = Unit> {
  /** The id of its rulebook. */
  readonly book: string;
  /** The figures of its stat block that can be altered. */
  figures(design: Own["design"]): TraitField[];
  /** The stat block with one figure changed, and with it all that the book's formulas derive from that one. */
  withFigure(design: Own["design"], key: string, value: TraitValue): Design | Refusal;
  /** The stat block with its price brought up to date, if it holds one. */
  repriced?(design: Own["design"]): Design;
  /** What it costs, line by line up to a "Total", and anything else that the book works out about a build. */
  bill(scene: Scene, unit: Own): LabelledValue[];
  readonly travel: TravelRules<Own>;
  readonly port: PortRules<Own>;
  /** The pounds of a company's hold that it has room for. If the book gives no figure, its deck decides. */
  cargoRoom?(scene: Scene, unit: Own): number;
  /** The downtime that could be spent on it. */
  downtimeJobs(scene: Scene, unit: Own): DowntimeJob[];
}

export interface DowntimeJob {
  readonly id: string;
  readonly title: string;
  /** Where a company can have it done. With none, it is only for the shipyard's own page. */
  readonly place?: "port" | "anywhere";
  /** With their starting values. */
  readonly fields: readonly TraitField[];
  /** The values are each legal for their field. */
  quote(values: TraitValues): DowntimeQuote | Refusal;
}

export interface DowntimeQuote {
  /** The calculation, in a few short lines. */
  readonly lines: readonly string[];
  /** What it takes from a company's purse and calendar, if anything. */
  readonly terms?: WorkTerms;
  /** A line to paste into the table's chat. */
  readonly chat?: string;
  /** Changes the unit, with any dice, and logs the result. It is left out if the job changes nothing. */
  perform?(tx: Transaction): void;
}

export function countField(key: string, label: string, value: number, least: number, most: number): TraitField {
  return { key, label, kind: "count", least, most, value };
}
