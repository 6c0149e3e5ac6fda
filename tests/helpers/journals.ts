import { countSharedEntries, firstSave, incrementalSave } from "../../src/formats/journal/battle-journal.ts";
import { createLine } from "../../src/formats/journal/journal.ts";

export const ID = "1111-2222-3333";

/** A line for each timeline, as the autosave would write them `apart` milliseconds apart. */
export function journalOf(timelines, apart = 1000) {
  const lines = [];
  for (const [place, timeline] of timelines.entries()) {
    const jotting = place
      ? incrementalSave(timeline, countSharedEntries(timelines[place - 1], timeline))
      : firstSave(timeline, "kept");
    lines.push(createLine(lines.at(-1)?.stamp ?? ID, 1_700_000_400_000 + place * apart, jotting));
  }
  return lines;
}
