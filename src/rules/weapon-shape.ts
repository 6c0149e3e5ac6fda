import * as z from "zod/mini";
import { ABILITIES, DAMAGE_TYPES, WEAPON_STYLES } from "../battle/unit.ts";
import { LARGEST_AREA } from "./areas.ts";

export const LONGEST_RANGE = 10_000;
export const MOST_EXTRA_ROLLS = 8;

/** The bounds keep a damaged figure from making the map's work endless. */
export function upTo(most: number, least: number = 0): z.ZodMiniInt {
  return z.int().check(z.gte(least), z.lte(most));
}

const count = upTo(100_000_000);
const range = upTo(LONGEST_RANGE);

export const diceShape = z.object({ count: upTo(200), sides: upTo(100, 1), bonus: z.int() });

export const weaponShape = z.object({
  kind: z.string(),
  style: z.enum(WEAPON_STYLES),
  doubleToObjects: z.optional(z.boolean()),
  blast: z.optional(
    z.object({
      feet: upTo(LARGEST_AREA, 1),
      dc: z.int(),
      stream: z.optional(z.enum(["line", "cone"])),
      creaturesOnly: z.optional(z.boolean()),
      ability: z.optional(z.enum(ABILITIES)),
      negates: z.optional(z.boolean()),
    }),
  ),
  bonus: z.int(),
  range: z.object({ least: range, normal: range, long: range }),
  damage: diceShape,
  damageType: z.enum(DAMAGE_TYPES),
  extraDamage: z.optional(
    z.readonly(
      z.array(z.object({ amount: diceShape, type: z.enum(DAMAGE_TYPES) })).check(z.maxLength(MOST_EXTRA_ROLLS)),
    ),
  ),
  lobs: z.boolean(),
  actions: count,
  ac: z.int(),
  hp: count,
});
