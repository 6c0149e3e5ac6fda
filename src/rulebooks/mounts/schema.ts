import * as z from "zod/mini";
import { type Design, SIZES, type Unit } from "../../battle/unit.ts";

/** A porter is a person who pulls the cart. */
export const PULLERS = ["horse", "pony", "mule", "porter"] as const;
export type Puller = (typeof PULLERS)[number];

export const MAX_SPEED = 120;
export const MAX_SCORE = 20;

const count = z.int().check(z.gte(0), z.lte(1_000_000));
const feet = z.int().check(z.gte(0), z.lte(MAX_SPEED));
const score = z.int().check(z.gte(1), z.lte(MAX_SCORE));

export const designSchema = z.object({
  summary: z.string(),
  kind: z.enum(["mount", "cart", "boat"]),
  size: z.enum(SIZES),
  health: count,
  armour: count,
  seats: count,
  strength: score,
  agility: score,
  wit: score,
  /** A mount's own, or the most that a boat's rowers can give it. */
  speed: feet,
  perRower: z.optional(feet),
  sails: z.optional(z.object({ across: feet, into: feet, astern: feet, sailors: count })),
  /** The team that a cart comes with, and the profile of each kind that may pull it. */
  team: z.optional(z.array(z.enum(PULLERS))),
  pullers: z.optional(z.record(z.enum(PULLERS), z.object({ health: count, speed: feet }))),
});

export const stateSchema = z.object({
  propulsion: z.enum(["legs", "team", "sails", "oars"]),
  team: z.array(z.enum(PULLERS)),
  saddled: z.boolean(),
  anchored: z.boolean(),
  /** These three describe its hirelings. */
  driverStrength: score,
  driverWit: score,
  boatmanship: z.boolean(),
  /** The last rounds in which it used its action and sprinted. A rider can spend that action before its turn comes. */
  actedIn: count,
  sprintedIn: count,
  /** Feet moved on its latest turn. */
  moved: count,
  /** Its movement is over for this turn. */
  halted: z.boolean(),
  dodging: z.boolean(),
  /** It needs no order to dodge. */
  alwaysDodges: z.optional(z.boolean()),
  drifted: z.boolean(),
});

export type RideDesign = Design & Readonly<z.infer<typeof designSchema>>;
/** A mount, a cart or a small boat. */
export type Ride = Unit<RideDesign, Readonly<z.infer<typeof stateSchema>>>;

export function isMount({ design }: Ride): boolean {
  return design.kind === "mount";
}

export function isDodging({ state }: Ride): boolean {
  return state.dodging || state.alwaysDodges === true;
}

export function isBoat({ design }: Ride): boolean {
  return design.kind === "boat";
}

/** Whether it went anywhere on its latest turn, by itself or with the current. */
export function isMoving({ state }: Ride): boolean {
  return state.moved > 0 || state.drifted;
}

export function maxCrew({ design: { kind, seats } }: Ride): number {
  return { mount: 0, cart: 1, boat: seats }[kind];
}
