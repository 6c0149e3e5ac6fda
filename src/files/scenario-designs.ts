import type { Design } from "../battle/unit.ts";
import type { Books } from "../rules/rulebook.ts";
import { checked, quoted } from "./as-typed.ts";
import { FileFault } from "./json-text.ts";
import { designShape } from "./save-shape.ts";
import { name } from "./scenario-shape.ts";

export const MOST_STAT_BLOCKS = 5000;

/** A scenario's own stat blocks, by the names that its units call them. They are read as strictly as a save's. */
export function designsOf(given: Record<string, unknown>, books: Books): Map<string, Design> {
  const listed = Object.entries(given);
  if (listed.length > MOST_STAT_BLOCKS)
    throw new FileFault(`A file holds at most ${MOST_STAT_BLOCKS} designs.`, ["designs"]);
  return new Map(
    listed.map(([key, value]) => {
      const path = ["designs", key];
      const fault = (place: readonly PropertyKey[] = []): FileFault =>
        new FileFault("This figure of the stat block is missing, or is not as the editor writes it.", [
          ...path,
          ...place,
        ]);
      const { data: design, error } = designShape.safeParse(value);
      if (!design) throw fault(error.issues[0]?.path);
      const book = books.find(({ id }) => design.type.startsWith(`${id}/`));
      if (!book) throw new FileFault(`No rulebook has the type ${quoted(design.type)}.`, [...path, "type"]);
      const misfit = book.shapes.design.safeParse(design).error;
      if (misfit) throw fault(misfit.issues[0]?.path);
      return [checked(name, key, path), design];
    }),
  );
}
