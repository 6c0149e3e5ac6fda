import * as z from "zod/mini";
import { count, id, listOf, type Stored } from "../../battle/schema-parts.ts";
import { designSchema, lootSchema, unitRecordSchema } from "../../battle/unit.ts";

export const PRIZE_CHOICES = ["joins", "sold", "let go"] as const;

const figureValue = z.union([z.number(), z.boolean(), z.string(), z.null()]);

const copper = z.int().check(z.gte(0));

/** The loot of a whole battle, which may be more than any one unit can carry. The purse and the hold set its limits. */
const gainsSchema = z.object({
  coins: copper,
  goods: z.array(z.extend(lootSchema.shape.goods.def.element, { worth: copper })),
});

const memberChoiceSchema = z.object({
  /** It comes home as it left. */
  spared: z.optional(z.boolean()),
  /** Whether it leaves the company. A vehicle that was sunk or taken does, unless the GM says otherwise. */
  lost: z.optional(z.boolean()),
  /** The figures that the GM has corrected, by their keys. */
  figures: z.optional(z.record(z.string(), figureValue)),
});
export type MemberChoice = Stored<typeof memberChoiceSchema>;

const prizeChoiceSchema = z.object({
  fate: z.optional(z.enum(PRIZE_CHOICES)),
  prizeCrew: z.optional(count),
  recruits: z.optional(count),
  /** In copper pieces. */
  price: z.optional(copper),
});
export type PrizeChoice = Stored<typeof prizeChoiceSchema>;

const choicesSchema = z.object({
  /** By the member's id. */
  members: z.record(id, memberChoiceSchema),
  /** By the prize's id in the battle. */
  prizes: z.record(id, prizeChoiceSchema),
  loot: z.optional(gainsSchema),
});
/** What the GM has changed in a proposed ending. Whatever is left out is as proposed. */
export type EndingChoices = Stored<typeof choicesSchema>;

export const endingSchema = z.object({
  /** Duplicates and branches of a battle share this. */
  battle: z.string(),
  /** A digest of how the battle stood, for which the choices about members and loot were made. */
  stood: z.string(),
  choices: choicesSchema,
  /** Those that it changed. One that left has no `after`. `design` is its earlier one, if it left or has another. */
  members: listOf(
    z.object({ before: unitRecordSchema, after: z.nullable(unitRecordSchema), design: z.optional(designSchema) }),
  ),
  /** Those that joined, each with its id in the battle. */
  prizes: listOf(z.object({ unit: id, after: unitRecordSchema })),
  /** The posts that were lost with a vehicle. */
  posts: listOf(z.pick(unitRecordSchema, { id: true, aboard: true, office: true })),
  /** All that came into the purse and the hold. */
  gains: gainsSchema,
});
/** What an accepted ending did to the company, so that another ending of that battle can take its place. */
export type Ending = Stored<typeof endingSchema>;
