import type { Ability, Skill } from "../../battle/creature-terms.ts";
import type { Effect } from "../../battle/effect.ts";

/** The mechanics that are no effect. `jobs.ts` plays them. */
export type JobName =
  | "repair"
  | "shore up"
  | "jury-rig"
  | "put out fires"
  | "return wounded"
  | "steady dying"
  | "plug leak"
  | "throw line"
  | "load shot"
  | "search"
  | "rally"
  | "summon to strike"
  | "hurt officer";

/** What comes of an order at one degree of success. */
export interface OrderResult {
  /** For the preview and the log. In the log, a job's own words take its place. */
  readonly words: string;
  /** On the order's target. */
  readonly effect?: Effect;
  /** What the ship pays for it, where that lasts for a different time. */
  readonly price?: Effect;
  readonly job?: JobName;
  /** Dice or a number, for the job. */
  readonly amount?: string;
}

/** An action that an office gives its holder. */
export interface OfficerOrder {
  /** It must read well after "fails to". */
  readonly name: string;
  /** A word or two for its card. */
  readonly brief: string;
  /** For the log, after the officer's name. */
  readonly report: string;
  /** Whom it is aimed at, if not the officer's own ship. */
  readonly target?: "enemy ship" | "officer" | "shipmate";
  /** In feet, for an enemy. */
  readonly range?: number;
  /** How often it can be given between long rests. */
  readonly uses?: number;
  readonly success: OrderResult;
  /** In place of that, for beating the DC by 5. */
  readonly great: OrderResult;
}

export interface OfficeRules {
  readonly title: string;
  /** What it is for, in a word or two, for whoever is choosing an office. */
  readonly brief: string;
  /** The officer uses the best of these. */
  readonly skills: readonly [Skill | Ability, ...(Skill | Ability)[]];
  readonly orders: readonly OfficerOrder[];
  /** The price of missing the DC by 5, which falls on the officer's own ship. */
  readonly blunder: OrderResult;
}

/** An order, with the office that it belongs to. */
export interface OfficeOrder {
  readonly rules: OfficeRules;
  readonly order: OfficerOrder;
}
