import * as z from "zod/mini";
import { headShape } from "./journal.ts";

export const listingShape = z.object({
  folder: z.string(),
  battles: z.array(headShape),
  designs: z.array(headShape),
  pictures: z.array(z.string()),
});

/** What the host has in its data folder. */
export type Listing = z.infer<typeof listingShape>;
