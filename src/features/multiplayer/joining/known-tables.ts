import * as z from "zod/mini";
import { readJsonPreference, writePreference } from "../../../browser/preferences.ts";
import type { JoinDetails } from "../player/client-state.ts";
import { joinCodeOf } from "../protocol/room-id.ts";

// How this browser has joined each table. One hub serves many GMs, so there may be several.

const MAX_TABLES = 20;

const detailsShape = z.object({ name: z.string(), code: z.string(), display: z.boolean() });
const storedShape = z.extend(detailsShape, { earlier: z.optional(z.array(detailsShape)) });

/** The latest first. */
export function knownTables(): JoinDetails[] {
  const stored = readJsonPreference("joinDetails", storedShape);
  if (!stored) return [];
  const { earlier = [], ...latest } = stored;
  return [latest, ...earlier];
}

export function rememberTable(details: JoinDetails): void {
  const others = knownTables().filter(({ code }) => joinCodeOf(code) !== joinCodeOf(details.code));
  writePreference("joinDetails", JSON.stringify({ ...details, earlier: others.slice(0, MAX_TABLES - 1) }));
}
