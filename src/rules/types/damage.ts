import type { DamageType } from "../../battle/unit.ts";

export interface HitPointLoss {
  readonly amount: number;
  /** Its hit points before. */
  readonly from: number;
  /** How much of it went past 0. */
  readonly overflow: number;
}

export interface DamagePortion {
  readonly amount: number;
  readonly type: DamageType;
}

export interface Damage extends DamagePortion {
  /** So much of the amount as is of other types. */
  readonly extra?: readonly DamagePortion[];
  readonly siege?: boolean;
  readonly doubleToObjects?: boolean;
  /** No armour lessens it. */
  readonly direct?: boolean;
  /** It comes of a collision. */
  readonly crash?: boolean;
  /** Dealt by the unit to itself, as in a crash. */
  readonly own?: boolean;
}

/** What a blow did. The working continues a sentence that has given the amount. */
export interface DamageResult {
  readonly amount: number;
  readonly working: string;
}
