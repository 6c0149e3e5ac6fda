import { changeTo, firstSave, sharedEntries } from "../src/files/battle-journal.ts";
import { lineAfter } from "../src/files/journal.ts";

export const ID = "1111-2222-3333";

/** A line for each timeline, as the autosave would write them `apart` milliseconds apart. */
export function journalOf(timelines, apart = 1000) {
  const lines = [];
  for (const [place, timeline] of timelines.entries()) {
    const jotting = place
      ? changeTo(timeline, sharedEntries(timelines[place - 1], timeline))
      : firstSave(timeline, "kept");
    lines.push(lineAfter(lines.at(-1)?.stamp ?? ID, 1_700_000_400_000 + place * apart, jotting));
  }
  return lines;
}
