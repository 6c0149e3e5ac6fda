import { MAX_GOALS, MAX_NOTES_LENGTH, MAX_TEXT_LENGTH, MAX_WIND_SHIFTS } from "../limits.ts";
import type { StoryChanges } from "../orders.ts";
import { type Refusal, refuse } from "../refusal.ts";
import type { Transaction } from "../transaction.ts";
import { joinWithAnd } from "../words.ts";

const NAMES = {
  brief: "the briefing",
  notes: "the notes",
  goals: "the victory conditions",
  windShifts: "the wind's shifts",
};

function limitExceeded({ brief = "", notes = "", goals = [], windShifts }: StoryChanges): string | null {
  if (notes.length > MAX_NOTES_LENGTH) return `The notes hold at most ${MAX_NOTES_LENGTH} characters.`;
  if ([brief, ...goals.map(({ text }) => text)].some(({ length }) => length > MAX_TEXT_LENGTH))
    return `That text holds at most ${MAX_TEXT_LENGTH} characters.`;
  if (goals.length > MAX_GOALS) return `A battle has at most ${MAX_GOALS} victory conditions.`;
  return windShifts && windShifts.schedule.length > MAX_WIND_SHIFTS
    ? `The wind has at most ${MAX_WIND_SHIFTS} shifts.`
    : null;
}

export function editStory(tx: Transaction, changes: StoryChanges): Refusal | null {
  const excess = limitExceeded(changes);
  if (excess) return refuse(excess);
  tx.changeBattle(changes);
  const written = Object.entries(NAMES).flatMap(([key, name]) => (key in changes ? name : []));
  tx.log({ tone: "gm", text: `The GM changes ${joinWithAnd(written)}.` });
  return null;
}
