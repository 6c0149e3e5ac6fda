import type { Ability } from "../../battle/unit.ts";

export interface AttackModifiers {
  readonly bonus: number;
  /** What cover adds to the target's defence. */
  readonly cover: number;
  /** Each reason for disadvantage. */
  readonly disadvantages: readonly string[];
  /** Each reason for advantage. */
  readonly advantages?: readonly string[];
  /** From a neighbouring square. */
  readonly close?: boolean;
}

export interface SaveRequest {
  readonly ability: Ability;
  readonly dc: number;
  readonly disadvantages?: readonly string[];
  /** Only a unit that can move may make it. */
  readonly evading?: boolean;
}
