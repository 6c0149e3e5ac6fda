import type { Unit } from "../../battle/unit.ts";
import type { Scene } from "../rulebook.ts";
import type { TraitValues } from "../types/trait.ts";

/** What a piece of work takes. With negative gold, the yard pays. */
export interface WorkTerms {
  readonly gold: number;
  readonly days: number;
}

/** One of a book's downtime jobs, with the values that differ from its starting ones. */
export interface WorkOrder {
  readonly job: string;
  readonly values?: TraitValues;
}

/** What a book's vehicles cost a company to buy, keep and mend. Prices are in gold. */
export interface PortRules<Own extends Unit = Unit> {
  /** New, as it is built, with all its weapons. */
  price(unit: Own): number;
  /** What a change of build adds to its worth, and the days for it, where the difference in price does not tell. */
  refit?(before: Own, after: Own): Partial<WorkTerms>;
  /** The jobs that make it whole, in order. Any that is refused or not on offer is passed over. */
  repairs(scene: Scene, unit: Own, ownersLevel: number): WorkOrder[];
  /** The jobs that replace the ammunition of its book's own weapons. */
  restocking?(unit: Own): WorkOrder[];
  /** Its own hands cannot mend it away from a port. */
  readonly isMendedOnlyInPort?: boolean;
  /** It is paid in place of wages. */
  weeklyUpkeep?(unit: Own): number;
  /** How many hands it has room for beyond its crew. */
  spareBerths?(unit: Own): number;
}

/** A yard pays this share of a price for what it takes back. */
export const RESALE_SHARE = 1 / 2;
export const DAYS_A_WEEK = 7;
