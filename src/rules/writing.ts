import type { Battle } from "../battle/battle.ts";
import type { Play } from "./play.ts";
import { type Refusal, refuse } from "./refusal.ts";
import { allOf } from "./words.ts";

export const MOST_GOALS = 50;
export const MOST_SHIFTS = 50;
export const LAST_ROUND = 10_000;
/** Of the briefing, a goal or a lesson. */
export const LONGEST_TEXT = 2000;
export const LONGEST_NOTES = 20_000;

/** The parts of a battle that the GM writes, and no rule changes. */
export type Writing = Partial<Pick<Battle, "brief" | "notes" | "goals" | "windShifts">>;

const NAMES = {
  brief: "the briefing",
  notes: "the notes",
  goals: "the victory conditions",
  windShifts: "the wind's shifts",
};

function excessIn({ brief = "", notes = "", goals = [], windShifts }: Writing): string | null {
  if (notes.length > LONGEST_NOTES) return `The notes hold at most ${LONGEST_NOTES} characters.`;
  if ([brief, ...goals.map(({ text }) => text)].some(({ length }) => length > LONGEST_TEXT))
    return `That text holds at most ${LONGEST_TEXT} characters.`;
  if (goals.length > MOST_GOALS) return `A battle has at most ${MOST_GOALS} victory conditions.`;
  return windShifts && windShifts.schedule.length > MOST_SHIFTS ? `The wind has at most ${MOST_SHIFTS} shifts.` : null;
}

export function write(play: Play, changes: Writing): Refusal | null {
  const excess = excessIn(changes);
  if (excess) return refuse(excess);
  play.rule(changes);
  const written = Object.entries(NAMES).flatMap(([key, name]) => (key in changes ? name : []));
  play.note({ tone: "gm", text: `The GM changes ${allOf(written)}.` });
  return null;
}
