import * as z from "zod/mini";
import { type Design, SIZES, type Unit } from "../../battle/unit.ts";
import { FACINGS } from "../../grid/facing.ts";

export const PROPULSIONS = ["sails", "oars", "team", "current", "glide", "engine"] as const;
export type Propulsion = (typeof PROPULSIONS)[number];

export const MATERIALS = ["wood", "metal"] as const;
/** The Large ones first. */
export const ANIMAL_KINDS = ["draft-horse", "riding-horse", "warhorse", "camel", "pony", "mule", "mastiff"] as const;
export type AnimalKind = (typeof ANIMAL_KINDS)[number];

export const TON = 2000;
export const MAX_POUNDS = 5000 * TON;
export const MAX_ALTITUDE = 20_000;

const pounds = z.int().check(z.gte(0), z.lte(MAX_POUNDS));
const animals = z.int().check(z.gte(1), z.lte(100));
const count = z.int().check(z.gte(0), z.lte(1_000_000));
/** Bounded, since every 5 ft step up to a speed is a move to plot. */
const feet = z.int().check(z.gte(0), z.lte(1000));

/** A stat block's own figures. Crews include the driver. */
export const designSchema = z.object({
  summary: z.string(),
  cost: z.string(),
  /** In gold, where its builder has set one. */
  price: z.optional(z.int()),
  /** A water vehicle has none. */
  element: z.optional(z.enum(["land", "air"])),
  size: z.enum(SIZES),
  weight: z.optional(pounds),
  scores: z.object({ strength: count, dexterity: count, constitution: count }),
  ac: z.object({ atRest: count, driven: count }),
  hp: count,
  threshold: count,
  material: z.enum(MATERIALS),
  sails: z.optional(
    z.object({ across: feet, into: feet, with: feet, crew: count, crewIfUnskilled: z.optional(count) }),
  ),
  oars: z.optional(z.object({ speed: feet, crew: count, singleRower: z.optional(feet) })),
  /** The most that a current can carry it in a round. */
  current: z.optional(feet),
  /** The least team of each size that can pull it. */
  team: z.optional(z.object({ medium: animals, large: z.optional(animals), most: z.optional(animals) })),
  glide: z.optional(feet),
  /** The heaviest driver who can control it. */
  bears: z.optional(pounds),
  /** It counts as a mount for the Mounted Combatant feat. */
  chariot: z.optional(z.boolean()),
  engine: z.optional(z.object({ speed: feet, climb: feet, crew: count })),
  /** Shallows are solid to it. */
  deepDraught: z.optional(z.boolean()),
  ram: z.optional(z.boolean()),
  drivenBy: z.string(),
  passengers: count,
  cargo: pounds,
  decks: z.optional(z.string()),
  special: z.optional(z.string()),
});

export const stateSchema = z.object({
  propulsion: z.enum(PROPULSIONS),
  /** What it has done since its turn began. If its action is "spent" on something else, it must still coast. */
  helm: z.nullable(z.enum(["coast", "drive", "dodge", "disengage", "spent"])),
  fired: z.boolean(),
  drift: z.nullable(z.object({ toward: z.enum(FACINGS), feet })),
  anchored: z.boolean(),
  /** Rounds until it goes under. */
  sinking: z.nullable(count),
  masterwork: z.boolean(),
  magical: z.boolean(),
  /** The driver's proficiency bonus with it: 0 if not proficient. */
  proficiency: count,
  /** The driver's ability modifier for checks to control it. */
  driverBonus: z.int(),
  driverWeight: pounds,
  mountedCombatant: z.boolean(),
  /** A driver with that feat takes the attacks that are aimed at the vehicle. */
  shielding: z.boolean(),
  /** `null` if every weapon is fully manned. */
  gunners: z.nullable(count),
  spareHands: count,
  /** Those of the crew who are Large, and row for two. */
  largeCrew: count,
  exhaustion: count,
  /** Rounds of unbroken dashing under oars. */
  sprint: count,
  team: z.array(z.enum(ANIMAL_KINDS)).check(z.maxLength(100)),
  /** The Intelligence of its cleverest animal. */
  teamIntelligence: count,
  /** The passengers who are not units on the map. */
  passengers: count,
  cargo: pounds,
  /** The height that it is set to gain on this turn's move. */
  rise: z.int(),
});

export type VehicleDesign = Design & Readonly<z.infer<typeof designSchema>>;
export type Vehicle = Unit<VehicleDesign, Readonly<z.infer<typeof stateSchema>>>;

/** The largest crew that any of its propulsions needs. */
export function maxCrew({ sails, oars, engine }: VehicleDesign): number {
  return Math.max(sails?.crewIfUnskilled ?? sails?.crew ?? 1, oars?.crew ?? 1, engine?.crew ?? 1);
}

/** The noun for it in messages. */
export function nounFor({ design }: Vehicle): string {
  return design.element ? "vehicle" : "ship";
}
