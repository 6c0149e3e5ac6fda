import * as z from "zod/mini";

export const gmTabShape = z.object({
  tab: z.string(),
  /** The id under which its battle is stored. */
  battle: z.nullable(z.string()),
  curtain: z.boolean(),
});

/** What one of the GM's tabs is showing to the players. */
export type GmTab = Readonly<z.infer<typeof gmTabShape>>;

/** Screens move by themselves from a closed tab to another only if that reveals nothing new to the players. */
export function mayReplace(closed: GmTab, next: GmTab): boolean {
  return next.battle === closed.battle && (next.curtain || !closed.curtain);
}
