import type { Luck } from "../dice/cup.ts";
import type { Facing } from "../grid/facing.ts";
import type { Patch } from "../grid/layers.ts";
import type { Diagonals, Rect } from "../grid/rect.ts";
import type { Unit } from "./unit.ts";

export const TERRAINS = ["water", "shallows", "land", "reef", "cliff", "wall"] as const;
export type Terrain = (typeof TERRAINS)[number];

export interface TerrainPatch extends Patch {
  readonly kind: Terrain;
}

export interface Current extends Patch {
  readonly toward: Facing;
  readonly speed: number;
}

/** The part of a battle that play does not change. */
export interface Chart {
  /** Feet to a cell. */
  readonly scale: number;
  readonly ground: Terrain;
  readonly terrain: readonly TerrainPatch[];
  readonly currents: readonly Current[];
}

export const HULL_POINTS = ["printed", "half", "quarter"] as const;

export interface Settings {
  readonly hullPoints: (typeof HULL_POINTS)[number];
  readonly diagonals: Diagonals;
  /** Drift never builds up past the current's own speed. */
  readonly steadyDrift: boolean;
  /** The DC of the check that a driver makes before each of the vehicle's saves, or 0 for no check. */
  readonly driverCheck: number;
}

/** A way for a side to win besides beating every enemy. */
export interface Goal {
  readonly side: string;
  /** The goal in the scenario's words. */
  readonly text: string;
  /** Get into this area, with `unit` if one is named. */
  readonly reach?: Rect;
  readonly unit?: string;
  /** Put this unit out of the fight. */
  readonly defeat?: string;
  /** Still be fighting when this round is over. */
  readonly survive?: number;
}

export const DEEDS = ["move", "turn", "fire", "end", "hit"] as const;
export type Deed = (typeof DEEDS)[number];

/** A hint that stays on screen until the GM has done the deed. */
export interface Lesson {
  readonly title: string;
  readonly text: string;
  readonly until: Deed;
}

export interface Outcome {
  /** `null` if no side is left. */
  readonly winner: string | null;
  readonly reason: string;
}

export const PHASES = ["set-up", "initiative", "fighting"] as const;

export interface Battle {
  readonly name: string;
  readonly brief: string;
  readonly chart: Chart;
  /** Where the wind blows toward, or `null` in a calm. */
  readonly wind: Facing | null;
  readonly settings: Settings;
  readonly goals: readonly Goal[];
  readonly lessons: readonly Lesson[];
  /** In turn order, once initiative is rolled. */
  readonly units: readonly Unit[];
  readonly phase: (typeof PHASES)[number];
  readonly round: number;
  /** The id of the unit whose turn it is. */
  readonly active: string | null;
  readonly outcome: Outcome | null;
  /** The reasons of the outcomes that the GM has played on past. */
  readonly waived: readonly string[];
  readonly luck: Luck;
}

export function unitIn(battle: Battle, id: string | null | undefined): Unit | undefined {
  return battle.units.find((unit) => unit.id === id);
}
