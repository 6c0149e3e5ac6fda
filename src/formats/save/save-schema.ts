import * as z from "zod/mini";
import { battleFields } from "../../battle/battle.ts";
import { eventSchema } from "../../battle/events.ts";
import { count, listOf } from "../../battle/schema-parts.ts";
import type { Timeline } from "../../battle/timeline.ts";
import { type Design, unitSchema } from "../../battle/unit.ts";

/** What a save holds of a timeline. The rest is rebuilt from these. */
export type SavedBattle = Pick<Timeline, "start" | "entries" | "cursor">;

export function savedBattleSchema(design: z.ZodMiniType<Design>): z.ZodMiniType<SavedBattle> {
  return z.object({
    start: z.extend(battleFields, { units: listOf(unitSchema(design)) }),
    entries: listOf(listOf(eventSchema(design))),
    cursor: count,
  });
}
