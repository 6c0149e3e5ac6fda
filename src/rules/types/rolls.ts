import type { Ability, STANDARD_CONDITIONS } from "../../battle/unit.ts";
import type { BonusDice } from "../../dice/adjustment.ts";
import type { EventRecorder } from "../event-recorder.ts";

export type { BonusDice };

/** Lets a roll that is `short` of success be added to. It gives what was added, and the name of that. */
export type Inspiration = (tx: EventRecorder, short: number, purpose: string) => { name: string; value: number } | null;

export interface AttackModifiers {
  readonly inspiration?: Inspiration | undefined;
  /** The least d20 that is a critical hit. */
  readonly critOn?: number | undefined;
  readonly seesInvisible?: boolean | undefined;
  readonly bonus: number;
  readonly bonusDice?: readonly BonusDice[] | undefined;
  readonly melee?: boolean;
  /** What orders add to the target's AC. */
  readonly acBonus?: number;
  /** What cover adds to the target's defence. */
  readonly cover: number;
  /** Each reason for disadvantage. */
  readonly disadvantages: readonly string[];
  /** Each reason for advantage. */
  readonly advantages?: readonly string[];
  /** From a neighbouring square. */
  readonly close?: boolean;
}

/** A d20 that is rolled against a DC. */
export interface D20Check {
  /** "Gull's Constitution save" */
  readonly name: string;
  /** The unit that rolls it. */
  readonly by?: string | undefined;
  readonly bonus: number;
  readonly bonusDice?: readonly BonusDice[];
  readonly inspiration?: Inspiration | undefined;
  readonly dc: number;
  /** The reasons for advantage, and for disadvantage. */
  readonly advantages: readonly string[];
  readonly disadvantages: readonly string[];
}

export interface SaveRequest {
  readonly ability: Ability;
  readonly dc: number;
  readonly disadvantages?: readonly string[];
  readonly advantages?: readonly string[];
  /** It is against a spell or other magic. */
  readonly magical?: boolean;
  /** The conditions that a failure would impose. */
  readonly imposes?: readonly (typeof STANDARD_CONDITIONS)[number][] | undefined;
  /** Only a unit that can move may make it. */
  readonly evading?: boolean;
}
