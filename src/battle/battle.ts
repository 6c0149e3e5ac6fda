import type { Dice } from "../dice/notation.ts";
import type { RngState } from "../dice/roller.ts";
import type { AreaTemplate } from "../grid/area-template.ts";
import type { Facing } from "../grid/facing.ts";
import type { Patch } from "../grid/patch-layers.ts";
import type { Diagonals, Rect } from "../grid/rect.ts";
import type { SideColour } from "./colour-names.ts";
import { indexOfUnit } from "./unit-list-cache.ts";
import type { Ability, DamageType, ExtraDamage, Unit } from "./unit.ts";

export const TERRAINS = ["water", "shallows", "land", "sand", "road", "woods", "reef", "cliff", "wall"] as const;
export type Terrain = (typeof TERRAINS)[number];

/** Open ground that wheels and hooves can cross. */
export function isLand(terrain: Terrain): boolean {
  return terrain === "land" || terrain === "sand" || terrain === "road";
}

export interface TerrainPatch extends Patch {
  readonly kind: Terrain;
}

export interface Current extends Patch {
  readonly toward: Facing;
  readonly speed: number;
}

export const SCALES = [5, 60] as const;
export type Scale = (typeof SCALES)[number];

/** The GM's own picture of the map, and the cells that it covers as the chart was drawn. They need not be whole. */
export interface Backdrop extends Rect {
  readonly picture: string;
  /** The picture's own squares, if they are not the chart's cells. Its first lines lie `left` and `top` of one from its edges. */
  readonly squares?: { readonly feet: number; readonly left: number; readonly top: number };
}

/** The sea and its coasts. */
export interface Chart {
  /** Feet to a cell. */
  readonly scale: Scale;
  /** Feet to a cell of its patches and of the goals. They are kept as drawn, so that no change of scale blurs them. */
  readonly drawnAt: Scale;
  readonly ground: Terrain;
  readonly terrain: readonly TerrainPatch[];
  readonly currents: readonly Current[];
  readonly backdrop?: Backdrop | null;
}

export const HULL_POINT_RULES = ["brisk", "printed", "half", "quarter"] as const;

export const CREW_RULES = ["standard", "alternative"] as const;

export interface Settings {
  readonly crewRules: (typeof CREW_RULES)[number];
  readonly hullPoints: (typeof HULL_POINT_RULES)[number];
  readonly diagonals: Diagonals;
  /** Drift never builds up past the current's own speed. */
  readonly steadyDrift: boolean;
  /** The DC of the check that a driver makes before each of the vehicle's saves, or 0 for no check. */
  readonly driverCheck: number;
}

/** A way for a side to win besides beating every enemy. */
export interface Goal {
  readonly id: string;
  readonly side: string;
  /** The goal in the scenario's words. */
  readonly text: string;
  /** Get into this area, with `unit` if one is named. */
  readonly reach?: Rect;
  readonly unit?: string;
  /** Put this unit out of the fight. */
  readonly defeat?: string;
  /** Still be fighting when this round is over. If `unit` is named, it must be too, and free of any grapple. */
  readonly survive?: number;
  /** The new side that the GM has begun to move its side's units to. It follows when the last has gone. */
  readonly renamedTo?: string;
}

export const LESSON_ACTIONS = ["move", "turn", "fire", "end", "hit"] as const;
export type LessonAction = (typeof LESSON_ACTIONS)[number];

/** A hint that stays on screen until the GM has done the deed. */
export interface Lesson {
  readonly title: string;
  readonly text: string;
  readonly until: LessonAction;
}

export interface Outcome {
  /** `null` if no side is left. */
  readonly winner: string | null;
  readonly reason: string;
  /** The id of the goal that was met. With none, the reason, which names only the beaten sides. */
  readonly cause: string;
  /** The round in which it was won. */
  readonly round: number;
}

/** What hirelings do in a fight on deck. */
export const HIRELING_MELEE_MODES = ["aside", "minions"] as const;

export interface Grapple {
  readonly by: string;
  readonly on: string;
  /** Set while their people fight hand to hand. */
  readonly melee: (typeof HIRELING_MELEE_MODES)[number] | null;
}

/** A harpoon's chain, which keeps two units within a distance. */
export interface Tether {
  readonly by: string;
  readonly on: string;
  readonly feet: number;
}

export const BOARDING_CHECKS = ["athletics", "acrobatics", "perception", "intimidation", "other"] as const;
export type BoardingCheck = (typeof BOARDING_CHECKS)[number];

/** One ship's half of a contest. */
export interface ContestRoll {
  readonly check: BoardingCheck;
  readonly total: number;
  /** "loses 6 crew", if it lost anything. */
  readonly loss: string;
}

/** A quick boarding under way, or any boarding whose loser awaits its fate. The attacker is first in each pair. */
export interface Boarding {
  readonly ships: readonly [string, string];
  readonly contests: readonly (readonly [ContestRoll, ContestRoll])[];
  readonly winner: string | null;
}

export interface DamageRoll {
  readonly amount: Dice;
  readonly type: DamageType;
  readonly siege: boolean;
  readonly extra?: readonly ExtraDamage[];
}

export interface AreaEffect {
  readonly name: string;
  readonly damage: DamageRoll | null;
  /** With `half`, a save halves the damage; without, it stops it. */
  readonly save: { readonly ability: Ability; readonly dc: number; readonly half: boolean } | null;
  /** How many hirelings it catches in all, where the GM says. */
  readonly caught?: number;
  /** It does nothing to hulls, their parts or objects. */
  readonly creaturesOnly?: boolean;
}

/** An area effect that lasts. */
export interface Zone extends AreaEffect {
  /** The ship that carries it. Its template is then measured on that ship's deck. */
  readonly ship: string | null;
  readonly template: AreaTemplate;
  /** Its last round. */
  readonly until: number;
}

/** What the players may know. */
export interface Secrets {
  /** The sides that are theirs. */
  readonly players: readonly string[];
  /** How many feet they see from their units, or `null` for any distance. */
  readonly sight: number | null;
  /** Other sides' hit points are given as figures, and not only as a state. */
  readonly exactHitPoints: boolean;
}

export interface WindShift {
  /** It comes at the top of this round. */
  readonly round: number;
  readonly toward: Facing | null;
}

export interface WindShifts {
  /** Of a shift in each round that has none scheduled, out of 100. */
  readonly chance: number;
  readonly schedule: readonly WindShift[];
}

export const STEADY_WIND: WindShifts = { chance: 0, schedule: [] };

export const PHASES = ["set-up", "initiative", "fighting"] as const;

export interface Battle {
  readonly name: string;
  readonly brief: string;
  /** For the GM alone. */
  readonly notes: string;
  readonly chart: Chart;
  /** Where the wind blows toward, or `null` in a calm. */
  readonly wind: Facing | null;
  readonly windShifts: WindShifts;
  readonly settings: Settings;
  readonly secrets: Secrets;
  /** What is painted out for the players, in cells of the chart as it was drawn. No two blocks overlap. */
  readonly fog: readonly Rect[];
  readonly goals: readonly Goal[];
  readonly lessons: readonly Lesson[];
  /** In turn order, once initiative is rolled. */
  readonly units: readonly Unit[];
  readonly phase: (typeof PHASES)[number];
  readonly round: number;
  /** The id of the unit whose turn it is. */
  readonly active: string | null;
  /** Whether that unit has done anything yet that closes the choice of crew or passenger. */
  readonly acted: boolean;
  readonly grapples: readonly Grapple[];
  readonly tethers: readonly Tether[];
  readonly boarding: Boarding | null;
  readonly zones: readonly Zone[];
  readonly outcome: Outcome | null;
  /** The causes of the outcomes that the GM has played on past. */
  readonly waived: readonly string[];
  readonly rngState: RngState;
  /** Absent until the fight begins, while the colours still follow from who is there. */
  readonly sideColours?: readonly SideColour[];
  /** Set only on a copy that a side reasons with, in which searches of the map find no other side's hidden units. */
  readonly seenBy?: string | null;
}

export function isSeen({ seenBy }: Battle, { hidden, side }: Unit): boolean {
  return !hidden || seenBy === undefined || (side !== null && side === seenBy);
}

export function unitIn({ units }: Battle, id: string | null | undefined): Unit | undefined {
  const place = typeof id === "string" ? indexOfUnit(units, id) : -1;
  return place < 0 ? undefined : units[place];
}
