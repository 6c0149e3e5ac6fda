import { historyFrom, stepped, withStep } from "../../src/formats/company/company-history.ts";
import { companySave, firstCompanySave } from "../../src/formats/company/company-journal.ts";
import { countSharedEntries, firstSave, incrementalSave } from "../../src/formats/journal/battle-journal.ts";
import { vehicleSave } from "../../src/formats/journal/design-journal.ts";
import { createLine, validLines } from "../../src/formats/journal/journal.ts";
import { accepted } from "./company.ts";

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

/** Each step is a change, or -1 or 1 for undo or redo. */
export function companyJournalOf(start, steps) {
  let history = historyFrom(start);
  const lines = [createLine(start.id, 1, firstCompanySave(start))];
  for (const step of steps) {
    const next =
      typeof step === "number"
        ? stepped(history, step as 1)
        : withStep(history, accepted(step(history.company)), "A step");
    if (next !== history) lines.push(createLine(lines.at(-1)!.stamp, 1, companySave(history, next)));
    history = next;
  }
  return { history, lines: validLines(lines.map(({ text }) => text)) };
}

/** What the shipyard saved, up to format 4, when a kept vehicle came home from a battle. */
export function oldEndingSave(unit, battle) {
  return { ...vehicleSave(unit), body: { unit, accepted: { battle, unit } } };
}
