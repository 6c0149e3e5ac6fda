import type { LogNote } from "../../battle/events.ts";
import type { Timeline } from "../../battle/timeline.ts";

/** Every line up to the cursor, oldest first. */
export function logOf({ entries, cursor }: Timeline): { note: LogNote }[] {
  return entries.slice(0, cursor).flatMap((entry) => entry.filter((event) => event.was === "logged"));
}
