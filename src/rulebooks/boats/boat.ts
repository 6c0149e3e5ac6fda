import * as z from "zod/mini";
import { ARCS, DAMAGE_TYPES, type Design, type Unit } from "../../battle/unit.ts";
import { FOCUSES, TOP_RANK, WEIGHTS } from "./tables.ts";

/** What a module can add to. `armour` is taken off the descending AC. */
export const EFFECTS = [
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
export type Effect = (typeof EFFECTS)[number];

export const LIMITS = { fitted: 200, effect: 500, staff: 100, price: 10_000_000, range: 5000, score: 30 } as const;

const within = (least: number, most: number): z.ZodMiniInt => z.int().check(z.gte(least), z.lte(most));
const range = within(0, LIMITS.range);
const price = within(0, LIMITS.price);
const score = within(1, LIMITS.score);
const names = z.array(z.string()).check(z.maxLength(LIMITS.fitted));

const moduleShape = z.object({
  /** In lower case, with hyphens. */
  name: z.string(),
  type: z.enum(FOCUSES),
  weight: z.enum(WEIGHTS),
  slotless: z.boolean(),
  staff: within(0, LIMITS.staff),
  cost: price,
  upkeep: price,
  effects: z.partialRecord(z.enum(EFFECTS), within(-LIMITS.effect, LIMITS.effect)),
  workshop: z.boolean(),
  ram: z.boolean(),
  /** A benefit that is left to the GM. */
  note: z.nullable(z.string()),
  weapon: z.nullable(
    z.object({
      bonus: z.int(),
      range: z.object({ least: range, normal: range, long: range }),
      damage: z.object({ count: within(0, 200), sides: within(1, 100), bonus: z.int() }),
      damageType: z.enum(DAMAGE_TYPES),
      lobs: z.boolean(),
      arc: z.enum(ARCS),
    }),
  ),
});

const buildShape = z.object({
  level: within(1, TOP_RANK),
  size: within(1, TOP_RANK),
  focus: z.enum(FOCUSES),
  modules: names,
  weapons: names,
});

export const figuresShape = z.object({
  summary: z.string(),
  /** As it is launched. From then on the build is in its state. */
  build: buildShape,
  /** Every module that it could be fitted with. */
  modules: z.array(moduleShape).check(z.minLength(1)),
  /** The module whose figures the shipyard shows. */
  drafting: z.optional(z.string()),
});

export const stateShape = z.extend(buildShape, {
  /** In feet. `null` is the middle of the size's band. */
  length: z.nullable(within(1, 1000)),
  /** Module slots bought with cargo space. */
  traded: within(0, 1000),
  /** The Battle focus improves the AC, instead of adding to it. */
  battleBonus: z.boolean(),
  strength: score,
  dexterity: score,
  constitution: score,
  /** A disabled weapon is a wrecked part instead, as in every book. */
  disabledModules: names,
  /** Per cent of its maximum hit points, each round. */
  leakRate: within(0, 100),
  anchored: z.boolean(),
  moved: z.boolean(),
  acted: z.boolean(),
  drifted: z.boolean(),
});

export type Module = Readonly<z.infer<typeof moduleShape>>;
export type Build = Readonly<z.infer<typeof buildShape>>;
export type BoatDesign = Design & Readonly<z.infer<typeof figuresShape>>;
export type Boat = Unit<BoatDesign, Readonly<z.infer<typeof stateShape>>>;
