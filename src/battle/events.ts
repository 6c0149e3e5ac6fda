import * as z from "zod/mini";
import { changeableBattleFields, chartSchema, SCALES } from "./battle.ts";
import { changesTo, count, id, listOf, point, pose, rect, type Stored, template } from "./schema-parts.ts";
import { DAMAGE_TYPES, type Design, type Unit, unitFields, unitSchema } from "./unit.ts";

const legSchema = z.extend(pose, {
  motion: z.enum(["way", "swing", "drift", "pushed"]),
  /** The point that a swing turns about. */
  pivot: z.optional(point),
});
/** One stretch of a move, ending at a pose. */
export type Leg = Stored<typeof legSchema>;

const shotResultSchema = z.enum(["miss", "glance", "hit", "critical"]);
export type ShotResult = Stored<typeof shotResultSchema>;

/** `unrolled` is an action that reaches its target with no attack roll, and so is no shot. */
export const FLIGHTS = ["straight", "lobbed", "melee", "unrolled"] as const;

const logNoteSchema = z.object({
  /** What kind of news it is, which decides its look in the log. */
  tone: z.enum(["helm", "gunnery", "collision", "fate", "gm", "round", "wind", "roll", "chat"]),
  text: z.string(),
  /** The rolls and sums behind it, which the log folds under it. */
  working: z.array(z.string()),
  /** The rolls behind it that the players' characters made. It is all of the working that the players are told. */
  playersRolls: z.optional(z.array(z.object({ id, text: z.string() }))),
  /** The ruling that decided it, where the rulebook alone did not. */
  ruling: z.optional(z.string()),
  /** The unit that it is about. */
  id: z.optional(id),
  /** Any other units that its text names. The players are told a line only if they see them all. */
  others: z.optional(z.array(id)),
  /** The officer's order that it tells of, and what that did, for the report to add up. */
  duty: z.optional(z.object({ order: z.string(), merits: z.record(z.string(), count) })),
});
/** A line of the log. */
export type LogNote = Stored<typeof logNoteSchema>;

export type UnitChanges<Of extends Unit = Unit> = Partial<Omit<Of, "id" | "state">> & {
  readonly state?: Partial<Of["state"]>;
};

export interface UnitUpdate {
  readonly id: string;
  readonly changes: UnitChanges;
}

const battleChangesSchema = changesTo(changeableBattleFields);
export type BattleChanges = Stored<typeof battleChangesSchema>;

const chartEditSchema = z.object({
  changes: changesTo(z.omit(chartSchema, { scale: true })),
  /** Patches to lay over those that the chart has after `changes`. */
  terrain: z.optional(chartSchema.shape.terrain),
  currents: z.optional(chartSchema.shape.currents),
});
export type ChartEdit = Stored<typeof chartEditSchema>;
export type ChartChanges = ChartEdit["changes"];

/** `design` reads a unit's design, as for `unitSchema`. */
// oxlint-disable-next-line typescript/explicit-function-return-type -- BattleEvent is inferred from what this returns
export function eventSchema(design: z.ZodMiniType<Design>) {
  const changes: z.ZodMiniType<UnitChanges> = changesTo(z.extend(unitFields, { design }));
  return z.discriminatedUnion("was", [
    z.object({ was: z.literal("added"), unit: unitSchema(design), index: count }),
    z.object({ was: z.literal("removed"), id }),
    z.object({ was: z.literal("changed"), id, changes }),
    // Changes to many units in one pass over the fleet, and with them any change of scale.
    z.object({
      was: z.literal("batch-changed"),
      updates: listOf(z.object({ id, changes })),
      scale: z.optional(z.literal(SCALES)),
    }),
    z.object({ was: z.literal("moved"), id, legs: z.array(legSchema) }),
    // A change of hit points.
    z.object({ was: z.literal("damaged"), id, from: count, to: count }),
    // Damage that the unit's own hit points do not show: to a part, to temporary hit points, or past 0.
    z.object({ was: z.literal("harmed"), id, amount: count }),
    z.object({ was: z.literal("reordered"), ids: listOf(id) }),
    z.object({ was: z.literal("battle-changed"), changes: battleChangesSchema }),
    z.object({ was: z.literal("chart-changed"), ...chartEditSchema.shape }),
    z.object({ was: z.literal("fogged"), areas: listOf(rect), on: z.boolean() }),
    // The rest change nothing in the battle. They are for the board to animate and the log to tell.
    z.object({ was: z.literal("collided"), id, at: point }),
    z.object({
      was: z.literal("fired"),
      id,
      target: id,
      from: point,
      at: point,
      flight: z.enum(FLIGHTS),
      result: shotResultSchema,
      /** What colours it. A weapon's plain shot has none. */
      type: z.optional(z.enum([...DAMAGE_TYPES, "healing"])),
    }),
    z.object({ was: z.literal("burst"), template, type: z.nullable(z.enum(DAMAGE_TYPES)) }),
    z.object({ was: z.literal("logged"), note: logNoteSchema }),
  ]);
}

/** One thing that happened. An event carries a result and no rule, and is saved as it is. */
export type BattleEvent = Stored<ReturnType<typeof eventSchema>>;

export function isShot(event: BattleEvent): event is Extract<BattleEvent, { was: "fired" }> {
  return event.was === "fired" && event.flight !== "unrolled";
}

/** The damage that an event deals, as the log counts it. */
export function damageIn(event: BattleEvent): number {
  if (event.was === "harmed") return event.amount;
  return event.was === "damaged" ? Math.max(0, event.from - event.to) : 0;
}
