import * as z from "zod/mini";
import { ABILITIES, DAMAGE_TYPES, WEAPON_STYLES } from "../../battle/unit.ts";
import { MAX_AREA_FEET } from "../limits.ts";

export const MAX_RANGE_FEET = 10_000;
export const MAX_EXTRA_ROLLS = 8;

/** The bounds keep a damaged figure from making the map's work endless. */
export function intUpTo(most: number, least: number = 0): z.ZodMiniInt {
  return z.int().check(z.gte(least), z.lte(most));
}

const count = intUpTo(100_000_000);
const range = intUpTo(MAX_RANGE_FEET);

export const diceSchema = z.object({ count: intUpTo(200), sides: intUpTo(100, 1), bonus: z.int() });

export const weaponSchema = z.object({
  kind: z.string(),
  style: z.enum(WEAPON_STYLES),
  doubleToObjects: z.optional(z.boolean()),
  blast: z.optional(
    z.object({
      feet: intUpTo(MAX_AREA_FEET, 1),
      dc: z.int(),
      stream: z.optional(z.enum(["line", "cone"])),
      creaturesOnly: z.optional(z.boolean()),
      ability: z.optional(z.enum(ABILITIES)),
      negates: z.optional(z.boolean()),
    }),
  ),
  bonus: z.int(),
  range: z.object({ least: range, normal: range, long: range }),
  damage: diceSchema,
  damageType: z.enum(DAMAGE_TYPES),
  extraDamage: z.optional(
    z.readonly(
      z.array(z.object({ amount: diceSchema, type: z.enum(DAMAGE_TYPES) })).check(z.maxLength(MAX_EXTRA_ROLLS)),
    ),
  ),
  lobs: z.boolean(),
  actions: count,
  ac: z.int(),
  hp: count,
});
