import * as z from "zod/mini";

export const gmTabShape = z.object({
  tab: z.string(),
  /** The id under which its battle is stored. */
  battle: z.nullable(z.string()),
  curtain: z.boolean(),
});

/** One of the GM's tabs, as the players' screens follow it. */
export type GmTab = Readonly<z.infer<typeof gmTabShape>>;

/** Whether screens may pass by themselves from a tab that has closed to another: only if that shows them no more. */
export function mayReplace(closed: GmTab, next: GmTab): boolean {
  return next.battle === closed.battle && (next.curtain || !closed.curtain);
}
