import { seek, type Timeline, timelineFrom } from "../../battle/timeline.ts";
import { MAX_FILE_BYTES } from "../file-error.ts";
import { MAX_LIST_LENGTH } from "../json/read-json.ts";
import { saveText } from "./save-file.ts";

/** `null` if a file of it would be refused. */
function textWithin(timeline: Timeline, bytes: number): string | null {
  const { entries } = timeline;
  if ([entries, ...entries].some(({ length }) => length > MAX_LIST_LENGTH)) return null;
  try {
    const text = saveText(timeline);
    return new TextEncoder().encode(text).length > bytes ? null : text;
  } catch (error) {
    // It is longer than any string can be.
    if (error instanceof RangeError) return null;
    throw error;
  }
}

/** The same position, with nothing to redo or else with the later half of its history. */
function shortened(timeline: Timeline): Timeline {
  const { start, entries, cursor } = timeline;
  if (cursor < entries.length) return timelineFrom(start, entries.slice(0, cursor));
  const middle = Math.ceil(cursor / 2);
  return timelineFrom(seek(timeline, middle).battle, entries.slice(middle));
}

/** A save that will open again: the present position, and as much history as a file may hold. */
export function saveTrimmedToFit(
  whole: Timeline,
  bytes: number = MAX_FILE_BYTES,
): { readonly text: string; readonly kept: Timeline; readonly warning: string | null } {
  let kept = whole;
  let text = textWithin(kept, bytes);
  while (text === null && kept.entries.length > 0) {
    kept = shortened(kept);
    text = textWithin(kept, bytes);
  }
  const loss = kept.start === whole.start ? "has nothing to redo" : `goes back only to round ${kept.start.round}`;
  return {
    text: text ?? saveText(kept),
    kept,
    warning: kept === whole ? null : `The whole history is too long for a file, so this one ${loss}.`,
  };
}
