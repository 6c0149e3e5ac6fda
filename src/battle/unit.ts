import type { Dice } from "../dice/notation.ts";
import { type Cell, HULL_SIDES } from "../grid/facing.ts";
import type { Hull } from "../grid/hull.ts";

export const SIZES = ["tiny", "small", "medium", "large", "huge", "gargantuan"] as const;
export type Size = (typeof SIZES)[number];

export const ARCS = [...HULL_SIDES, "all"] as const;
export type Arc = (typeof ARCS)[number];

export const DAMAGE_TYPES = [
  "bludgeoning",
  "piercing",
  "slashing",
  "fire",
  "acid",
  "cold",
  "lightning",
  "thunder",
  "force",
  "necrotic",
  "radiant",
  "poison",
  "psychic",
] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

export const ABILITIES = ["strength", "dexterity", "constitution"] as const;
export type Ability = (typeof ABILITIES)[number];

export const CONDITIONS = ["broken", "sinking", "sunk", "destroyed", "surrendered", "fleeing", "fled"] as const;
export type Condition = (typeof CONDITIONS)[number];

export interface Weapon {
  readonly kind: string;
  readonly bonus: number;
  /** In feet. */
  readonly range: { readonly least: number; readonly normal: number; readonly long: number };
  readonly damage: Dice;
  readonly damageType: DamageType;
  /** Shoots over hulls, cliffs and walls. */
  readonly lobs: boolean;
  /** Actions to load, aim and fire it. */
  readonly actions: number;
  readonly ac: number;
  readonly hp: number;
}

/** Weapons of one kind that are mounted together. */
export interface Battery {
  readonly weapon: Weapon;
  readonly arc: Arc;
  readonly count: number;
  /** Named only if it is below the main deck. */
  readonly deck?: string;
}

/** What every stat block has. Each book adds its own figures. */
export interface Design {
  /** `book/name` */
  readonly type: string;
  readonly name: string;
  /** In feet. */
  readonly length: number;
  readonly beam: number;
  readonly batteries: readonly Battery[];
}

/** Something that a unit has run into: another unit by its id, or terrain by one of its cells. */
export type Contact = string | Cell;

/** Anything on the map. `State` is the part that only its book understands. */
export interface Unit<BookDesign extends Design = Design, State extends object = object> extends Hull {
  readonly id: string;
  readonly name: string;
  readonly side: string | null;
  /** A copy, so that a battle is not changed by a later catalogue. */
  readonly design: BookDesign;
  readonly state: State;
  readonly size: Size;
  /** `null` for a thing that cannot be damaged. */
  readonly hp: number | null;
  readonly crew: number;
  readonly speed: number;
  /** Feet above the surface. */
  readonly altitude: number;
  /** Feet moved that do not yet make a whole cell, under its own power and adrift. */
  readonly banked: { readonly way: number; readonly drift: number };
  /** For each weapon, in the order of the batteries, the actions still to pay before it is ready. */
  readonly loading: readonly number[];
  readonly conditions: readonly Condition[];
  /** What it has hit and not yet drawn clear of. */
  readonly contacts: readonly Contact[];
  readonly hidden: boolean;
  readonly initiative: number | null;
  /** The last round in which it had a turn. Kept here, so that no reordering can give it another. */
  readonly lastRound: number;
}

export function has(unit: Unit, condition: Condition): boolean {
  return unit.conditions.includes(condition);
}

/** The unit's conditions with some switched on or off. */
export function conditionsWith(unit: Unit, changes: Partial<Record<Condition, boolean>>): Condition[] {
  return CONDITIONS.filter((condition) => changes[condition] ?? has(unit, condition));
}

/** Wreckage: it has no turn, blocks nothing and cannot be shot at. */
export function isGone(unit: Unit): boolean {
  return has(unit, "sunk") || has(unit, "destroyed");
}

/** No longer counts for its side. */
export function isBeaten(unit: Unit): boolean {
  return unit.conditions.some((condition) => condition !== "fleeing");
}

/** How many sizes larger the first is than the second. */
export function sizesAbove(a: Size, b: Size): number {
  return SIZES.indexOf(a) - SIZES.indexOf(b);
}
