import * as z from "zod/mini";
import { JOURNAL_KINDS, journalHeadSchema } from "./journal.ts";

export const folderListingSchema = z.object({
  folder: z.string(),
  battles: z.array(journalHeadSchema),
  designs: z.array(journalHeadSchema),
  creatures: z.array(journalHeadSchema),
  companies: z.array(journalHeadSchema),
  pictures: z.array(z.string()),
  /** The files with a bad line, and those that were set aside for one. */
  damaged: z.array(z.object({ kind: z.enum(JOURNAL_KINDS), id: z.string(), name: z.string() })),
});

/** What the host has in its data folder. */
export type FolderListing = z.infer<typeof folderListingSchema>;
