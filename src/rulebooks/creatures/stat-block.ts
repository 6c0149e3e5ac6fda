import * as z from "zod/mini";
import { actionSchema, multiattackSchema, spellcastingSchema } from "../../battle/action.ts";
import { CREATURE_KINDS, SKILLS } from "../../battle/creature-terms.ts";
import {
  ability,
  bonus,
  DEFENCE_KINDS,
  diceText,
  effectSchema,
  feet,
  few,
  label,
  remark,
} from "../../battle/effect.ts";
import { intUpTo, type Stored } from "../../battle/schema-parts.ts";
import { SIZES, STANDARD_CONDITIONS } from "../../battle/unit.ts";

const score = intUpTo(30, 1);
const speed = z.optional(intUpTo(150));

/** What a creature can do and withstand. A monster's stat block and a character in a scenario write these alike. */
export const abilityFields = {
  /** Totals. A save or skill that is left out is the ability's modifier. */
  saves: z.optional(z.partialRecord(ability, bonus)),
  skills: z.optional(z.partialRecord(z.enum(SKILLS), bonus)),
  resistances: z.optional(few(z.enum(DEFENCE_KINDS))),
  /** To damage and to conditions. */
  immunities: z.optional(few(z.enum([...DEFENCE_KINDS, ...STANDARD_CONDITIONS]))),
  vulnerabilities: z.optional(few(z.enum(DEFENCE_KINDS))),
  /** What is always true of it, as named effects that never end. One that is only colour has just a `text`. */
  features: z.optional(few(z.extend(effectSchema, { name: label }))),
  /** Of every cost: its reactions and legendary actions are here too. */
  actions: z.optional(few(actionSchema, 100)),
  multiattack: z.optional(multiattackSchema),
  spellcasting: z.optional(spellcastingSchema),
  /** Legendary actions in a round. */
  legendaryActions: z.optional(intUpTo(10)),
  /** Failed saves that it may turn into successes in a day. */
  legendaryResistance: z.optional(intUpTo(10)),
};

/** A monster, as the files in `assets/bestiary/` list them. Its type is its name: `creatures/bandit-captain`. */
export const statBlockSchema = z.strictObject({
  name: label,
  text: z.optional(remark),
  /** What is left to the GM, besides what its actions and features say. */
  gm: z.optional(remark),
  kind: z.enum(CREATURE_KINDS),
  /** More words to find it by: `sea`, `pirate`, `goblinoid`, `swarm`. */
  tags: z.optional(few(label)),
  /** An eighth is 0.125. */
  challenge: z.number().check(z.gte(0), z.lte(30)),
  size: z.enum(SIZES),
  /** Its length and width in feet, if it is not the square of its size. */
  footprint: z.optional(z.tuple([intUpTo(200, 5), intUpTo(200, 5)])),
  /** The drawing to use, if it is not the one named for its type. */
  art: z.optional(label),
  ac: intUpTo(40),
  hp: intUpTo(10_000, 1),
  hitDice: z.optional(diceText),
  speed: z.strictObject({
    walk: speed,
    swim: speed,
    fly: speed,
    climb: speed,
    burrow: speed,
    hover: z.optional(z.boolean()),
  }),
  /** Strength, Dexterity, Constitution, Intelligence, Wisdom and Charisma. */
  scores: z.tuple([score, score, score, score, score, score]),
  senses: z.optional(z.partialRecord(z.enum(["darkvision", "blindsight", "tremorsense", "truesight"]), feet)),
  ...abilityFields,
});
export type StatBlock = Stored<typeof statBlockSchema>;

export function monsterType({ name }: Pick<StatBlock, "name">): string {
  return `creatures/${name
    .toLowerCase()
    .replaceAll("'", "")
    .replaceAll(/[^a-z\d]+/g, "-")
    .replace(/-$/, "")}`;
}
