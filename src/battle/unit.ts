import * as z from "zod/mini";
import { MAX_AREA_FEET } from "../grid/area-template.ts";
import { HULL_SIDES } from "../grid/facing.ts";
import { abilitiesSchema, footprintSchema } from "./abilities.ts";
import { ABILITIES, CREATURE_KINDS, DAMAGE_TYPES, type Size, SIZES, STANDARD_CONDITIONS } from "./creature-terms.ts";
import { activeEffectSchema } from "./effect.ts";
import { cell, count, dice, facing, id, intUpTo, pictureId, point, pose, type Stored } from "./schema-parts.ts";

export {
  ABILITIES,
  type Ability,
  DAMAGE_TYPES,
  type DamageType,
  PHYSICAL_ABILITIES,
  type Size,
  SIZES,
  STANDARD_CONDITIONS,
} from "./creature-terms.ts";

export const ARCS = [...HULL_SIDES, "all"] as const;
export type Arc = (typeof ARCS)[number];

/** The conditions that put a unit out of the fight. */
const OUT_OF_FIGHT = ["broken", "sinking", "sunk", "destroyed", "dead", "surrendered", "disabled", "fled"] as const;
export const CONDITIONS = [...OUT_OF_FIGHT, "fleeing", "leaking", "toppled", "docked", ...STANDARD_CONDITIONS] as const;
export type Condition = (typeof CONDITIONS)[number];

export const MAX_RANGE_FEET = 10_000;
export const MAX_EXTRA_ROLLS = 8;

export const extraDamageSchema = z.object({ amount: dice, type: z.enum(DAMAGE_TYPES) });
/** A further roll of damage, with a type of its own. */
export type ExtraDamage = Stored<typeof extraDamageSchema>;

const rangeFeet = intUpTo(MAX_RANGE_FEET);

export const weaponSchema = z.object({
  kind: z.string(),
  /** A siege weapon is mounted on a ship. The others are a creature's own. */
  style: z.enum(["siege", "melee", "ranged"]),
  doubleToObjects: z.optional(z.boolean()),
  /** It makes no attack roll, but bursts on its target: all within so many feet make a save. */
  blast: z.optional(
    z.object({
      feet: intUpTo(MAX_AREA_FEET, 1),
      dc: z.int(),
      /** It pours from the muzzle in this shape instead. */
      stream: z.optional(z.enum(["line", "cone"])),
      creaturesOnly: z.optional(z.boolean()),
      /** The ability of the save, if it is not Dexterity. */
      ability: z.optional(z.enum(ABILITIES)),
      /** A save stops all the damage, and not only half. */
      negates: z.optional(z.boolean()),
    }),
  ),
  bonus: z.int(),
  /** In feet. */
  range: z.object({ least: rangeFeet, normal: rangeFeet, long: rangeFeet }),
  damage: dice,
  damageType: z.enum(DAMAGE_TYPES),
  extraDamage: z.optional(z.readonly(z.array(extraDamageSchema).check(z.maxLength(MAX_EXTRA_ROLLS)))),
  /** Shoots over hulls, cliffs and walls. */
  lobs: z.boolean(),
  /** Actions to load, aim and fire it. */
  actions: count,
  ac: z.int(),
  hp: count,
});
export type Weapon = Stored<typeof weaponSchema>;

export const WEAPON_DRAWINGS = ["cannon", "swivel-gun", "harpoon", "ballista", "mangonel"] as const;
export type WeaponDrawing = (typeof WEAPON_DRAWINGS)[number];

export const SPECIAL_SHOTS = ["chain", "grape", "fire-pots"] as const;
export type SpecialShot = (typeof SPECIAL_SHOTS)[number];

const batterySchema = z.object({
  weapon: weaponSchema,
  arc: z.enum(ARCS),
  count: intUpTo(200),
  /** Named only if it is below the main deck. */
  deck: z.optional(z.string()),
  /** Set if the GM has mounted it. Such batteries come last, and their weapon's `actions` are rounds to reload. */
  extra: z.optional(
    z.object({
      /** The hands that each weapon needs. */
      crew: intUpTo(100, 1),
      /** The ammunition of the whole battery, if that can run out. */
      shots: z.optional(count),
      /** It chains what it hits, as a harpoon does. */
      holds: z.optional(z.boolean()),
      drawnAs: z.enum(WEAPON_DRAWINGS),
    }),
  ),
});
/** Weapons of one kind that are mounted together. */
export type Battery = Stored<typeof batterySchema>;

const designFields = z.object({
  /** `book/name` */
  type: z.string(),
  name: z.string(),
  /** The drawing to use, if it is not the one named for its type. */
  art: z.optional(z.string()),
  /** In feet. */
  length: intUpTo(2000, 1),
  beam: intUpTo(2000, 1),
  batteries: z.array(batterySchema),
  /** What kind of creature it is, for the actions that affect only some. A character is a humanoid. */
  creatureKind: z.optional(z.enum(CREATURE_KINDS)),
  /** A creature's length and width in feet, if it is not the square of its size. */
  footprint: z.optional(footprintSchema),
  abilities: z.optional(abilitiesSchema),
});
/** What every stat block has. Each book adds its own figures. */
export type Design = Stored<typeof designFields>;
/** It keeps the keys that it does not know, which the design's own book checks. */
export const designSchema: z.ZodMiniType<Design> = z.looseObject(designFields.shape);

const contactSchema = z.union([id, cell]);
/** Something that a unit has run into: another unit by its id, or terrain by one of its cells. */
export type Contact = Stored<typeof contactSchema>;

export const ROLES = ["passenger", "crew", "sheltering"] as const;
export type Role = (typeof ROLES)[number];

export const OFFICES = ["captain", "master", "gunner", "bosun", "surgeon", "lookout"] as const;
export type Office = (typeof OFFICES)[number];

export const MORALE_STATES = ["steady", "shaken", "broken"] as const;
export type Morale = (typeof MORALE_STATES)[number];

const MAX_HULL_CELLS = 400;

const berthSchema = z.object({
  ship: id,
  x: intUpTo(MAX_HULL_CELLS),
  y: intUpTo(MAX_HULL_CELLS),
  below: z.boolean(),
  role: z.enum(ROLES),
  captain: z.boolean(),
  /** The id of the helm or weapon that it mans. */
  post: z.nullable(id),
});
/** A creature's place in a ship: its deck cell, from which its cell on the map follows. */
export type Berth = Stored<typeof berthSchema>;

const positionSchema = z.extend(pose, {
  /** Feet moved that do not yet make a whole cell: under its own power, and adrift. */
  banked: z.object({ way: intUpTo(1000), drift: intUpTo(1000) }),
});
export type Position = Stored<typeof positionSchema>;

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

const stanceSchema = z.object({
  kind: z.enum(STANCES),
  /** The id of the unit to escort, or of the enemy to go for. */
  at: z.optional(id),
  /** The point to go to, in feet, so that it outlasts a change of scale. */
  to: z.optional(point),
  /** The heading to hold, if not its present one. */
  heading: z.optional(facing),
});
/** What a computer captain is trying to do. */
export type Stance = Stored<typeof stanceSchema>;

export const portraitSchema = z.object({
  picture: pictureId,
  /** Where the bow points in it. */
  bow: facing,
});
/** The GM's own picture of a unit. */
export type Portrait = Stored<typeof portraitSchema>;

/** The stage of flooding at which a ship goes down. */
export const FOUNDERS_AT = 5;
export const MAX_LEAKS = 3;
export const MAX_DARKVISION_FEET = 1000;

export const REACTION_ANSWERS = ["always", "never"] as const;

export const lootSchema = z.object({
  /** In copper pieces, as is `worth`. That and `pounds` are for one of the goods. */
  coins: count,
  goods: z.array(z.object({ name: z.string(), quantity: count, pounds: z.number().check(z.gte(0)), worth: count })),
});
/** What the winners of a battle may take. */
export type Loot = Stored<typeof lootSchema>;

/** All of a unit but its id and its design. */
export const unitFields = z.extend(positionSchema, {
  /** In cells. */
  length: intUpTo(MAX_HULL_CELLS, 1),
  beam: intUpTo(MAX_HULL_CELLS, 1),
  name: z.string(),
  side: z.nullable(z.string()),
  state: z.record(z.string(), z.unknown()),
  portrait: z.optional(z.nullable(portraitSchema)),
  size: z.enum(SIZES),
  /** `null` for a thing that cannot be damaged. */
  hp: z.nullable(count),
  /** Lost before its own hit points. */
  tempHp: count,
  /** Its hirelings. */
  crew: count,
  /** These two are set only where the GM has changed them. */
  hirelingAc: z.optional(z.nullable(count)),
  hirelingHp: z.optional(z.nullable(intUpTo(100_000, 1))),
  /** The hirelings that it has lost in this battle and a surgeon could return, while officers or morale are on. */
  wounded: z.optional(count),
  /** The hirelings who are wounded but still serve, while officers are on. They are counted in `crew`. */
  injured: z.optional(count),
  morale: z.optional(z.enum(MORALE_STATES)),
  /** The losses for which its crew has tested its morale. */
  shocks: z.optional(z.array(z.string())),
  /** A creature's office in whatever ship it is aboard. The captain's goes with `aboard.captain` instead. */
  office: z.optional(z.nullable(z.enum(OFFICES))),
  /** It has given an order since its turn last started, and so counts as crew. */
  onDuty: z.optional(z.boolean()),
  /** How many creatures aboard count as crew too. It is brought up to date after every decision. */
  serving: count,
  speed: intUpTo(1000),
  /** Feet above the surface. */
  altitude: count,
  aboard: z.nullable(berthSchema),
  /** The id under which the shipyard keeps it between battles. */
  shipyardId: z.nullable(id),
  /** Names one state of the shipyard's vehicle. In a battle, it is the state that the battle copied. */
  revision: z.optional(id),
  /** The id of the company's unit that it is a copy of. */
  memberId: z.optional(z.nullable(id)),
  loot: z.optional(lootSchema),
  /** The id of the character or monster in the GM's library that it is a copy of. */
  libraryId: z.optional(id),
  /** Hit points lost, by the id of the part. */
  partDamage: z.record(id, count),
  /** The squares of its deck that are burning. */
  fires: z.optional(z.array(z.object({ x: intUpTo(MAX_HULL_CELLS), y: intUpTo(MAX_HULL_CELLS) }))),
  leaks: z.optional(z.nullable(intUpTo(MAX_LEAKS, 1))),
  flooding: z.optional(z.nullable(intUpTo(FOUNDERS_AT - 1, 1))),
  /** For each of its hirelings in the water, the rounds for which that one has been there. */
  overboard: z.optional(z.array(count)),
  /** It is set alight when it is grappled. */
  fireShip: z.optional(z.boolean()),
  /** In feet, where the GM has set it in place of its stat block's. */
  darkvision: z.optional(z.nullable(intUpTo(MAX_DARKVISION_FEET))),
  lantern: z.optional(z.boolean()),
  /** The last round in which no night or weather hides it, since it has fired or a lookout has found it. */
  revealedUntil: z.optional(count),
  /** Where each other side last saw it in the night or the weather, in feet. */
  sightings: z.optional(z.array(z.extend(point, { side: z.string() }))),
  /** Its footprint at epic scale, where the GM has set it. */
  tilesLong: z.nullable(intUpTo(MAX_HULL_CELLS, 1)),
  tilesWide: z.nullable(intUpTo(MAX_HULL_CELLS, 1)),
  /** Where the last change of scale took it from and to, so that changing back loses nothing. */
  poseBeforeRescale: z.nullable(z.object({ from: positionSchema, to: positionSchema })),
  /** For each weapon, in the order of the batteries, the actions still to pay before it is ready. */
  loading: z.array(count),
  /** The indexes in `loading` of the mounted weapons that have fired in this round, whoever fired them. */
  fired: z.optional(z.array(count)),
  /** What its weapons are loaded with. Once `fired`, it lasts only until its next turn. */
  specialShot: z.optional(z.nullable(z.object({ kind: z.enum(SPECIAL_SHOTS), fired: z.optional(z.boolean()) }))),
  conditions: z.array(z.enum(CONDITIONS)),
  effects: z.optional(z.array(activeEffectSchema)),
  /** Kept while a creature lies at 0 hit points. With three successes it is stable. */
  deathSaves: z.optional(z.nullable(z.object({ successes: intUpTo(3), failures: intUpTo(3) }))),
  /** How much it has used of each thing that runs out, by the keys of `rules/actions/resources.ts`. */
  spent: z.optional(z.record(z.string(), count)),
  /** What it has done in the present turn, whoever's that is, of the things that are limited to a turn. */
  thisTurn: z.optional(z.array(z.string())),
  /** Its standing answer to each reaction that it is offered. With none, it is asked. */
  reactions: z.optional(z.nullable(z.enum(REACTION_ANSWERS))),
  /** The types of damage that it has taken since its last turn, if any of them stops its regeneration. */
  hurtBy: z.optional(z.array(z.enum(DAMAGE_TYPES))),
  /** What it has hit and not yet drawn clear of. */
  contacts: z.array(contactSchema),
  hidden: z.boolean(),
  /** `null` while a person gives its orders. */
  stance: z.nullable(stanceSchema),
  /** The stance that it had when a person last took it back. */
  formerStance: z.optional(stanceSchema),
  squadron: z.nullable(z.string()),
  initiative: z.nullable(z.int()),
  /** The last round in which it had a turn. Kept here, so that no reordering can give it another. */
  lastRound: count,
  /** The round in the middle of which it joined, until it has had a turn. */
  joinedIn: z.optional(z.nullable(count)),
  /** The side that it belonged to, for as long as it is another's prize. */
  takenFrom: z.optional(z.nullable(z.string())),
  /** The hirelings that its captor sent aboard, and that captor's id. */
  prizeCrew: z.optional(z.object({ from: id, hands: count })),
});

export const unitRecordSchema = z.extend(unitFields, { id, sheet: z.string() });
/** A unit as it once was. A digest of its design, `sheet`, stands for the design, which may be large. */
export type UnitRecord = Stored<typeof unitRecordSchema>;

/** Anything on the map. */
export interface Unit<BookDesign extends Design = Design, State extends object = object> extends Omit<
  Stored<typeof unitFields>,
  "state"
> {
  readonly id: string;
  /** A copy, so that a battle is not changed by a later catalogue. */
  readonly design: BookDesign;
  /** The part that only its book understands, and checks. */
  readonly state: State;
}

/** The caller says how `design` is read, since a save holds each design once and its units only point to it. */
export function unitSchema(design: z.ZodMiniType<Design>): z.ZodMiniType<Unit> {
  // Zod adds keys one by one, which leaves so large an object in the engine's slow form. A copy is quick again.
  return z.pipe(
    z.extend(unitFields, { id, design }),
    z.transform((fields) => ({ ...fields })),
  );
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
  return unit.hp === 0 || unit.conditions.some((condition) => OUT_OF_FIGHT.some((fate) => fate === condition));
}

/** Can take no action or reaction. */
export function isIncapacitated(unit: Unit): boolean {
  const causes = ["incapacitated", "paralyzed", "petrified", "stunned", "unconscious"] as const;
  return causes.some((cause) => hasCondition(unit, cause));
}

export const DEATH_SAVES_NEEDED = 3;

export function isDying({ deathSaves }: Unit): boolean {
  return !!deathSaves && deathSaves.successes < DEATH_SAVES_NEEDED;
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
