import type { Settings } from "../../battle/battle.ts";
import type { Facing } from "../../grid/facing.ts";

export const ENCOUNTER_KINDS = ["pirates", "navy", "monster", "convoy", "ambush"] as const;
export type EncounterKind = (typeof ENCOUNTER_KINDS)[number];

export const GROUNDS = ["sea", "land", "desert"] as const;
export type Ground = (typeof GROUNDS)[number];

/** The company's chance to win at each difficulty. */
export const DIFFICULTIES = { easy: 0.9, fair: 0.75, hard: 0.5, deadly: 0.3 } as const;

/** The rounds that a fight of each length is meant to last. */
export const FIGHT_LENGTHS = { short: 4, usual: 6, long: 9 } as const;

/** The fight that the GM asks for. */
export interface EncounterRequest extends Pick<Settings, "light" | "weather" | "seas"> {
  readonly kind: EncounterKind;
  readonly ground: Ground;
  /** The company's chance to win, from 0 to 1. */
  readonly chance: number;
  readonly rounds: number;
  /** Where it blows toward. If it is left out, it is behind the company. */
  readonly wind?: Facing | null;
  readonly seed: number;
}
