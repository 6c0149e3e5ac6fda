import type { AreaTemplate } from "../grid/area-template.ts";
import type { Cell } from "../grid/facing.ts";
import type { Pose } from "../grid/hull.ts";
import type { Rect } from "../grid/rect.ts";
import type { Battle, Chart, Scale } from "./battle.ts";
import type { DamageType, Unit } from "./unit.ts";

export const MOTIONS = ["way", "swing", "drift", "pushed"] as const;

/** One stretch of a move, ending at a pose. A swing turns about `pivot`. */
export interface Leg extends Pose {
  readonly motion: (typeof MOTIONS)[number];
  readonly pivot?: Cell;
}

export const SHOT_RESULTS = ["miss", "glance", "hit", "critical"] as const;
export type ShotResult = (typeof SHOT_RESULTS)[number];

export const FLIGHTS = ["straight", "lobbed", "melee"] as const;

export const LOG_TONES = ["helm", "gunnery", "collision", "fate", "gm", "round", "wind"] as const;

/** A line of the log, with the working folded under it. */
export interface LogNote {
  readonly tone: (typeof LOG_TONES)[number];
  readonly text: string;
  readonly working: readonly string[];
  /** The ruling that decided it, where the rulebook alone did not. */
  readonly ruling?: string;
  /** The unit that it is about. */
  readonly id?: string;
  /** Any other units that its text names. The players are told a line only if they see them all. */
  readonly others?: readonly string[];
}

export type UnitChanges<Of extends Unit = Unit> = Partial<Omit<Of, "id" | "state">> & {
  readonly state?: Partial<Of["state"]>;
};

export type BattleChanges = Partial<
  Pick<
    Battle,
    | "name"
    | "brief"
    | "notes"
    | "goals"
    | "wind"
    | "windShifts"
    | "settings"
    | "secrets"
    | "phase"
    | "round"
    | "active"
    | "acted"
    | "grapples"
    | "tethers"
    | "boarding"
    | "zones"
    | "outcome"
    | "waived"
    | "rngState"
    | "sideColours"
  >
>;

export type ChartChanges = Partial<Omit<Chart, "scale">>;

/** A change to the map. The patches are laid over those that it then has. */
export interface ChartEdit extends Partial<Pick<Chart, "terrain" | "currents">> {
  readonly changes: ChartChanges;
}

export interface UnitUpdate {
  readonly id: string;
  readonly changes: UnitChanges;
}

/** Events carry results, not rules, and are stored: a change here is a change of save format. */
export type BattleEvent =
  | { readonly was: "added"; readonly unit: Unit; readonly index: number }
  | { readonly was: "removed"; readonly id: string }
  | { readonly was: "changed"; readonly id: string; readonly changes: UnitChanges }
  /** Many changes in one pass over the fleet, and with them any change of scale. */
  | { readonly was: "batch-changed"; readonly updates: readonly UnitUpdate[]; readonly scale?: Scale }
  | { readonly was: "moved"; readonly id: string; readonly legs: readonly Leg[] }
  | { readonly was: "damaged"; readonly id: string; readonly from: number; readonly to: number }
  /** Damage that its own hit points do not show: to a part, to temporary hit points, or past 0. */
  | { readonly was: "harmed"; readonly id: string; readonly amount: number }
  | { readonly was: "reordered"; readonly ids: readonly string[] }
  | { readonly was: "battle-changed"; readonly changes: BattleChanges }
  | ({ readonly was: "chart-changed" } & ChartEdit)
  | { readonly was: "fogged"; readonly areas: readonly Rect[]; readonly on: boolean }
  | { readonly was: "collided"; readonly id: string; readonly at: Cell }
  | {
      readonly was: "fired";
      readonly id: string;
      readonly target: string;
      readonly from: Cell;
      readonly at: Cell;
      readonly flight: (typeof FLIGHTS)[number];
      readonly result: ShotResult;
    }
  | { readonly was: "burst"; readonly template: AreaTemplate; readonly type: DamageType | null }
  | { readonly was: "logged"; readonly note: LogNote };

/** The damage that an event deals, as the log counts it. */
export function damageIn(event: BattleEvent): number {
  if (event.was === "harmed") return event.amount;
  return event.was === "damaged" ? Math.max(0, event.from - event.to) : 0;
}
