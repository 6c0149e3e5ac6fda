import type { Dice } from "../dice/notation.ts";
import { type Cell, type Facing, HULL_SIDES } from "../grid/facing.ts";
import type { Hull, Pose } from "../grid/hull.ts";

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

export const PHYSICAL_ABILITIES = ["strength", "dexterity", "constitution"] as const;
export const ABILITIES = [...PHYSICAL_ABILITIES, "intelligence", "wisdom", "charisma"] as const;
export type Ability = (typeof ABILITIES)[number];

/** The conditions that put a unit out of the fight. */
const FATES = ["broken", "sinking", "sunk", "destroyed", "dead", "surrendered", "disabled", "fled"] as const;
/** The fifth-edition conditions. */
export const STANDARD_CONDITIONS = [
  "blinded",
  "charmed",
  "deafened",
  "frightened",
  "grappled",
  "incapacitated",
  "invisible",
  "paralyzed",
  "petrified",
  "poisoned",
  "prone",
  "restrained",
  "stunned",
  "unconscious",
] as const;
export const CONDITIONS = [...FATES, "fleeing", "leaking", "toppled", "docked", ...STANDARD_CONDITIONS] as const;
export type Condition = (typeof CONDITIONS)[number];

export const WEAPON_STYLES = ["siege", "melee", "ranged"] as const;

/** A further roll of damage, with a type of its own. */
export interface ExtraDamage {
  readonly amount: Dice;
  readonly type: DamageType;
}

export interface Weapon {
  readonly kind: string;
  /** A siege weapon is mounted on a ship. The others are a creature's own. */
  readonly style: (typeof WEAPON_STYLES)[number];
  readonly doubleToObjects?: boolean;
  /** It makes no attack roll, but bursts on its target: all within so many feet make a save. */
  readonly blast?: {
    readonly feet: number;
    readonly dc: number;
    /** It pours from the muzzle in this shape instead. */
    readonly stream?: "line" | "cone";
    readonly creaturesOnly?: boolean;
    /** Of the save, if it is not Dexterity. */
    readonly ability?: Ability;
    /** A save stops all the damage, and not only half. */
    readonly negates?: boolean;
  };
  readonly bonus: number;
  /** In feet. */
  readonly range: { readonly least: number; readonly normal: number; readonly long: number };
  readonly damage: Dice;
  readonly damageType: DamageType;
  readonly extraDamage?: readonly ExtraDamage[];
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
  /** The drawing to use, if it is not the one named for its type. */
  readonly art?: string;
}

/** Something that a unit has run into: another unit by its id, or terrain by one of its cells. */
export type Contact = string | Cell;

export const ROLES = ["passenger", "crew", "sheltering"] as const;
export type Role = (typeof ROLES)[number];

/** A creature's place in a ship: its deck cell, from which its cell on the map follows. */
export interface Berth extends Cell {
  readonly ship: string;
  readonly below: boolean;
  readonly role: Role;
  readonly captain: boolean;
  /** The id of the helm or weapon that it mans. */
  readonly post: string | null;
}

export interface Position extends Pose {
  /** Feet moved that do not yet make a whole cell, under its own power and adrift. */
  readonly banked: { readonly way: number; readonly drift: number };
}

export const STANCES = [
  "auto",
  "engage",
  "range",
  "board",
  "escort",
  "flee",
  "go",
  "hold",
  "line-ahead",
  "line-abreast",
] as const;

/** What a computer captain is trying to do. */
export interface Stance {
  readonly kind: (typeof STANCES)[number];
  /** The id of the unit to escort, or of the enemy to go for. */
  readonly at?: string;
  /** The point to go to, in feet, so that it outlasts a change of scale. */
  readonly to?: Cell;
  /** The heading to hold, if not its present one. */
  readonly heading?: Facing;
}

/** The GM's own picture of a unit. */
export interface Portrait {
  readonly picture: string;
  /** Where the bow points in it. */
  readonly bow: Facing;
}

/** Anything on the map. `State` is the part that only its book understands. */
export interface Unit<BookDesign extends Design = Design, State extends object = object> extends Hull, Position {
  readonly id: string;
  readonly name: string;
  readonly side: string | null;
  /** A copy, so that a battle is not changed by a later catalogue. */
  readonly design: BookDesign;
  readonly state: State;
  readonly portrait?: Portrait | null;
  readonly size: Size;
  /** `null` for a thing that cannot be damaged. */
  readonly hp: number | null;
  /** Lost before its own hit points. */
  readonly tempHp: number;
  /** Its hirelings. */
  readonly crew: number;
  /** Where the GM has set them. */
  readonly hirelingAc?: number | null;
  readonly hirelingHp?: number | null;
  /** The creatures aboard who count as crew too. Brought up to date after every decision. */
  readonly serving: number;
  readonly speed: number;
  /** Feet above the surface. */
  readonly altitude: number;
  readonly aboard: Berth | null;
  /** The id under which the shipyard keeps it between battles. */
  readonly shipyardId: string | null;
  /** Names one state of the kept vehicle. In a battle, it is the state that the battle took. */
  readonly revision?: string;
  /** Hit points lost, by the id of the part. */
  readonly partDamage: Readonly<Record<string, number>>;
  /** Its footprint at epic scale, where the GM has set it. */
  readonly tilesLong: number | null;
  readonly tilesWide: number | null;
  /** Where the last change of scale took it from and to, so that changing back loses nothing. */
  readonly poseBeforeRescale: { readonly from: Position; readonly to: Position } | null;
  /** For each weapon, in the order of the batteries, the actions still to pay before it is ready. */
  readonly loading: readonly number[];
  /** The places in that list of the mounted weapons that have fired in this round, whoever fired them. */
  readonly fired?: readonly number[];
  readonly conditions: readonly Condition[];
  /** What it has hit and not yet drawn clear of. */
  readonly contacts: readonly Contact[];
  readonly hidden: boolean;
  /** `null` while a person gives its orders. */
  readonly stance: Stance | null;
  /** The stance that it had when a person last took it back. */
  readonly formerStance?: Stance;
  readonly squadron: string | null;
  readonly initiative: number | null;
  /** The last round in which it had a turn. Kept here, so that no reordering can give it another. */
  readonly lastRound: number;
  /** The round in the middle of which it joined, until it has had a turn. */
  readonly joinedIn?: number | null;
  /** The side that it belonged to, for as long as it is another's prize. */
  readonly takenFrom?: string | null;
}

export function hasCondition(unit: Unit, condition: Condition): boolean {
  return unit.conditions.includes(condition);
}

/** The unit's conditions with some switched on or off. */
export function conditionsWith(unit: Unit, changes: Partial<Record<Condition, boolean>>): Condition[] {
  return CONDITIONS.filter((condition) => changes[condition] ?? hasCondition(unit, condition));
}

/** Wreckage, or a body: it has no turn, blocks nothing and cannot be shot at. */
export function isGone(unit: Unit): boolean {
  return hasCondition(unit, "sunk") || hasCondition(unit, "destroyed") || hasCondition(unit, "dead");
}

/** No longer counts for its side. */
export function isBeaten(unit: Unit): boolean {
  return unit.hp === 0 || unit.conditions.some((condition) => FATES.some((fate) => fate === condition));
}

/** Can take no action or reaction. */
export function isIncapacitated(unit: Unit): boolean {
  const causes = ["incapacitated", "paralyzed", "petrified", "stunned", "unconscious"] as const;
  return causes.some((cause) => hasCondition(unit, cause));
}

/** A creature that can still act and fight. */
export function isAbleToFight(unit: Unit): boolean {
  return !isBeaten(unit) && !isIncapacitated(unit);
}

export function crewOf({ crew, serving }: Unit): number {
  return crew + serving;
}

export function areEnemies(a: Unit, b: Unit): boolean {
  return a.side !== null && b.side !== null && a.side !== b.side;
}

/** The side of a creature's space, in deck cells. */
export function spanOf({ size }: Pick<Unit, "size">): number {
  return 1 + Math.max(0, sizesAbove(size, "medium"));
}

/** How many sizes larger the first is than the second. */
export function sizesAbove(a: Size, b: Size): number {
  return SIZES.indexOf(a) - SIZES.indexOf(b);
}
