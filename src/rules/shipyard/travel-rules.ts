import type { Battle } from "../../battle/battle.ts";
import type { Unit } from "../../battle/unit.ts";
import type { Refusal } from "../refusal.ts";
import type { Scene } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import type { TravelElement } from "../units/ship-stat-block.ts";

/** Fifth edition has 30 ft a round as 3 miles an hour. */
export const FEET_TO_MPH = 10;

/** A ship under sail keeps going through the night. Rowers, animals and drivers rest. */
export function hoursADay(underSail: boolean): number {
  return underSail ? 24 : 8;
}

export interface DailyPace {
  readonly miles: number;
  /** "under sail" */
  readonly by: string;
}

export function paceAt(feet: number, underSail: boolean, by: string): DailyPace {
  return { miles: (feet / FEET_TO_MPH) * hoursADay(underSail), by };
}

/** Where the wind blows toward, for a vehicle that heads north. */
export type RelativeWind = Battle["wind"];

/** A book's figures for a journey, which serve both the shipyard's sums and a voyage. */
export interface TravelRules<Own extends Unit = Unit> {
  elements(unit: Own): readonly TravelElement[];
  /** The best that it can do as it now stands, with its damage, wear and crew. */
  pace(scene: Scene, unit: Own, element: TravelElement, wind: RelativeWind): DailyPace | Refusal;
  /** Set if the book has levels of wear. */
  readonly wear?: {
    level(unit: Own): number;
    /** One more level, unless that would destroy it. */
    add(tx: Transaction, unit: Own): void;
    /** The odds of travelling for so many hours more than a usual day, in words. */
    forecast(scene: Scene, unit: Own, hours: number): readonly string[];
    /** Makes the checks for those hours, logs them, and gives the miles that they add. */
    push(tx: Transaction, unit: Own, hours: number): number;
  };
}

export function fastest(paces: readonly DailyPace[]): DailyPace | undefined {
  return paces.toSorted((a, b) => b.miles - a.miles)[0];
}
