import * as z from "zod/mini";
import { ARCS, DAMAGE_TYPES, type Design, type Unit } from "../../battle/unit.ts";
import { FOCUSES, MAX_LEVEL_OR_SIZE, WEIGHTS } from "./tables.ts";

/** What a module can add to. `armour` is taken off the descending AC. */
export const MODULE_EFFECTS = [
  "river",
  "sea",
  "armour",
  "cargo",
  "passengers",
  "mounts",
  "navigation",
  "work",
  "boarding",
] as const;
export type ModuleEffect = (typeof MODULE_EFFECTS)[number];

export const LIMITS = { fitted: 200, effect: 500, staff: 100, price: 10_000_000, range: 5000, score: 30 } as const;

const intBetween = (least: number, most: number): z.ZodMiniInt => z.int().check(z.gte(least), z.lte(most));
const range = intBetween(0, LIMITS.range);
const price = intBetween(0, LIMITS.price);
const score = intBetween(1, LIMITS.score);
const names = z.array(z.string()).check(z.maxLength(LIMITS.fitted));

const moduleSchema = z.object({
  /** In lower case, with hyphens. */
  name: z.string(),
  type: z.enum(FOCUSES),
  weight: z.enum(WEIGHTS),
  slotless: z.boolean(),
  staff: intBetween(0, LIMITS.staff),
  cost: price,
  upkeep: price,
  effects: z.partialRecord(z.enum(MODULE_EFFECTS), intBetween(-LIMITS.effect, LIMITS.effect)),
  workshop: z.boolean(),
  ram: z.boolean(),
  /** A benefit that is left to the GM. */
  note: z.nullable(z.string()),
  weapon: z.nullable(
    z.object({
      bonus: z.int(),
      range: z.object({ least: range, normal: range, long: range }),
      damage: z.object({ count: intBetween(0, 200), sides: intBetween(1, 100), bonus: z.int() }),
      damageType: z.enum(DAMAGE_TYPES),
      lobs: z.boolean(),
      arc: z.enum(ARCS),
    }),
  ),
});

const buildSchema = z.object({
  level: intBetween(1, MAX_LEVEL_OR_SIZE),
  size: intBetween(1, MAX_LEVEL_OR_SIZE),
  focus: z.enum(FOCUSES),
  modules: names,
  weapons: names,
});

export const designSchema = z.object({
  summary: z.string(),
  /** The build that a new boat starts with. From then on the build is in its state. */
  build: buildSchema,
  /** Every module that it could be fitted with. */
  modules: z.array(moduleSchema).check(z.minLength(1)),
  /** The module that is open on the shipyard's form. */
  drafting: z.optional(z.string()),
});

export const stateSchema = z.extend(buildSchema, {
  /** In feet. `null` is the middle of the size's band. */
  length: z.nullable(intBetween(1, 1000)),
  /** Module slots bought with cargo space. */
  traded: intBetween(0, 1000),
  /** The Battle focus improves the AC, instead of adding to it. */
  battleBonus: z.boolean(),
  strength: score,
  dexterity: score,
  constitution: score,
  /** A disabled weapon is a wrecked part instead, as in every book. */
  disabledModules: names,
  /** Per cent of its maximum hit points, each round. */
  leakRate: intBetween(0, 100),
  anchored: z.boolean(),
  moved: z.boolean(),
  acted: z.boolean(),
  drifted: z.boolean(),
});

export type BoatModule = Readonly<z.infer<typeof moduleSchema>>;
export type BoatBuild = Readonly<z.infer<typeof buildSchema>>;
export type BoatDesign = Design & Readonly<z.infer<typeof designSchema>>;
export type Boat = Unit<BoatDesign, Readonly<z.infer<typeof stateSchema>>>;
