import * as z from "zod/mini";

export const sourceShape = z.object({
  tab: z.string(),
  /** The id under which its battle is stored. */
  battle: z.nullable(z.string()),
  curtain: z.boolean(),
});

/** One of the GM's tabs, as the players' screens follow it. */
export type Source = Readonly<z.infer<typeof sourceShape>>;

/** Whether screens may pass by themselves from a tab that has closed to another: only if that shows them no more. */
export function mayReplace(closed: Source, next: Source): boolean {
  return next.battle === closed.battle && (next.curtain || !closed.curtain);
}
