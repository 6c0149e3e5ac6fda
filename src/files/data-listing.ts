import * as z from "zod/mini";
import { headShape, KINDS } from "./journal.ts";

export const listingShape = z.object({
  folder: z.string(),
  battles: z.array(headShape),
  designs: z.array(headShape),
  pictures: z.array(z.string()),
  /** The files with a bad line, and those that were set aside for one. */
  damaged: z.array(z.object({ kind: z.enum(KINDS), id: z.string(), name: z.string() })),
});

/** What the host has in its data folder. */
export type Listing = z.infer<typeof listingShape>;
