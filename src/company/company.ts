import * as z from "zod/mini";
import { changeableBattleFields } from "../battle/battle.ts";
import { count, id, intUpTo, listOf, type Stored } from "../battle/schema-parts.ts";
import type { Unit } from "../battle/unit.ts";
import { rngStateFromSeed } from "../dice/roller.ts";
import { MAX_NAME_LENGTH, MAX_NOTES_LENGTH } from "../rules/limits.ts";
import type { Refusal } from "../rules/refusal.ts";
import { endingSchema } from "./battles/ending-record.ts";
import { voyageSchema } from "./voyage/voyage.ts";

// A company is declared here, once. The schema checks it when it is loaded, so changing it changes the save format.

/** Characters and vehicles together. */
export const MAX_MEMBERS = 500;
export const MAX_HOLD_LOTS = 1000;
export const MAX_JOURNAL_ENTRIES = 100_000;
export const MAX_DAY = 1_000_000;
/** A billion gold pieces. */
export const MAX_COPPER = 100_000_000_000;
export const MAX_QUANTITY = 100_000_000;
export const MAX_POUNDS_EACH = 1_000_000;

const name = z.string().check(z.minLength(1), z.maxLength(MAX_NAME_LENGTH));
const copper = intUpTo(MAX_COPPER, -MAX_COPPER);

/** All but `goods` are stores, which are used up. */
export const LOT_KINDS = ["goods", "food", "water", "fodder", "materials"] as const;
export type LotKind = (typeof LOT_KINDS)[number];

const lotSchema = z.object({
  name,
  kind: z.enum(LOT_KINDS),
  /** Food and water are counted in a day's worth for one person, and fodder for one animal. */
  quantity: intUpTo(MAX_QUANTITY, 1),
  /** The weight of one. */
  pounds: z.number().check(z.gte(0), z.lte(MAX_POUNDS_EACH)),
  /** The worth of one, in copper pieces. */
  worth: intUpTo(MAX_COPPER),
});
/** So many of one thing in the hold. No two lots have the same name. */
export type Lot = Stored<typeof lotSchema>;

export const ENTRY_KINDS = ["note", "fight", "voyage", "port", "rest", "roster", "hold", "purse"] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

const entrySchema = z.object({
  day: intUpTo(MAX_DAY, 1),
  kind: z.enum(ENTRY_KINDS),
  /** A sentence that a GM would read aloud. */
  text: z.string().check(z.maxLength(MAX_NOTES_LENGTH)),
  /** The rolls, sums and smaller changes behind it, which are folded under it. */
  details: z.optional(z.array(z.string())),
  /** The copper pieces that came into the purse or, if negative, left it. */
  amount: z.optional(copper),
  /** For the GM alone. */
  private: z.optional(z.boolean()),
});
export type CompanyEntry = Stored<typeof entrySchema>;

/** All of a company but its units. */
export const companyFields = z.object({
  id,
  name,
  /** The first is day 1. */
  day: intUpTo(MAX_DAY, 1),
  /** In copper pieces. It is always the sum of the journal's amounts, and is negative in debt. */
  purse: copper,
  /** The name of the player who plays each character, by the character's id. */
  players: z.record(id, name),
  hold: listOf(lotSchema, z.array(z.unknown()).check(z.maxLength(MAX_HOLD_LOTS))),
  journal: listOf(entrySchema, z.array(z.unknown()).check(z.maxLength(MAX_JOURNAL_ENTRIES))),
  voyage: z.optional(voyageSchema),
  /** How many units have ever joined, so that no id is given twice. */
  joined: count,
  endings: z.optional(listOf(endingSchema)),
  /** The wages that are owed, in copper pieces, and the days running that the hands have gone without pay or food. */
  hardship: z.optional(
    z.object({ owed: intUpTo(MAX_COPPER), unpaidDays: intUpTo(MAX_DAY), hungryDays: intUpTo(MAX_DAY) }),
  ),
  inShortRest: z.optional(z.boolean()),
  /** The state of its dice, which undo rewinds. */
  rngState: changeableBattleFields.shape.rngState,
});

/** What the players own from week to week. */
export interface Company extends Stored<typeof companyFields> {
  /** Its vehicles, at their printed hit points, and its characters, whose `aboard` is their post. */
  readonly units: readonly Unit[];
}

/** The company after a change, with the change written in its journal, or why it cannot be made. */
export type CompanyChange = Company | Refusal;

export function emptyCompany(given: Pick<Company, "id" | "name">, seed: number): Company {
  const rngState = rngStateFromSeed(seed);
  return { ...given, day: 1, purse: 0, players: {}, hold: [], journal: [], joined: 0, rngState, units: [] };
}
