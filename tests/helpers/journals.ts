import { countSharedEntries, firstSave, incrementalSave } from "../../src/formats/journal/battle-journal.ts";
import { createLine } from "../../src/formats/journal/journal.ts";

export const ID = "1111-2222-3333";

/** A line for each timeline, as the autosave would write them `apart` milliseconds apart. */
export function journalOf(timelines, apart = 1000) {
  const lines = [];
  for (const [index, timeline] of timelines.entries()) {
    const contents = index
      ? incrementalSave(timeline, countSharedEntries(timelines[index - 1], timeline))
      : firstSave(timeline, "kept");
    lines.push(createLine(lines.at(-1)?.stamp ?? ID, 1_700_000_400_000 + index * apart, contents));
  }
  return lines;
}
