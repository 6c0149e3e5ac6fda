import * as z from "zod/mini";
import { headShape } from "./journal.ts";

/** Every request for the host's data folder carries this. */
export const DATA_HEADER = "x-weathergage";

export const listingShape = z.object({
  folder: z.string(),
  battles: z.array(headShape),
  designs: z.array(headShape),
  pictures: z.array(z.string()),
});

/** What the host has in its data folder. */
export type Listing = z.infer<typeof listingShape>;
