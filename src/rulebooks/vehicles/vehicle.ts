import * as z from "zod/mini";
import { type Design, SIZES, type Unit } from "../../battle/unit.ts";
import { FACINGS } from "../../grid/facing.ts";

export const PROPULSIONS = ["sails", "oars", "current"] as const;
export type Propulsion = (typeof PROPULSIONS)[number];

const count = z.int().check(z.gte(0), z.lte(1_000_000));
/** Bounded, since every pace up to a speed is a move to plot. */
const feet = z.int().check(z.gte(0), z.lte(1000));

/** A stat block's own figures. Crews include the driver. */
export const figuresShape = z.object({
  summary: z.string(),
  cost: z.string(),
  size: z.enum(SIZES),
  weight: z.optional(z.string()),
  scores: z.object({ strength: count, dexterity: count, constitution: count }),
  ac: z.object({ atRest: count, driven: count }),
  hp: count,
  threshold: count,
  material: z.enum(["wood", "metal"]),
  sails: z.optional(
    z.object({ across: feet, into: feet, with: feet, crew: count, crewIfUnskilled: z.optional(count) }),
  ),
  oars: z.optional(z.object({ speed: feet, crew: count, singleRower: z.optional(feet) })),
  /** The most that a current can carry it in a round. */
  current: feet,
  towable: z.optional(z.boolean()),
  /** Shallows are solid to it. */
  deepDraught: z.optional(z.boolean()),
  ram: z.optional(z.boolean()),
  drivenBy: z.string(),
  passengers: count,
  cargo: z.string(),
  decks: z.optional(z.string()),
});

export const stateShape = z.object({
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
  /** `null` if every weapon is fully manned. */
  gunners: z.nullable(count),
  spareHands: count,
  /** Those of the crew who are Large, and row for two. */
  largeCrew: count,
  exhaustion: count,
  /** Rounds of unbroken dashing under oars. */
  sprint: count,
});

export type VehicleDesign = Design & Readonly<z.infer<typeof figuresShape>>;
export type Vehicle = Unit<VehicleDesign, Readonly<z.infer<typeof stateShape>>>;
