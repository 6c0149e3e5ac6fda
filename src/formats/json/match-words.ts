import { closest, distance } from "fastest-levenshtein";
import { joinWithOr } from "../../rules/words.ts";
import { quoted, truncated } from "../file-error.ts";

/** Keys and words match whatever their letter case, spaces, dashes and underscores, but "1-1" is not "11". */
export function normalizeWord(word: string): string {
  return word
    .toLowerCase()
    .replaceAll(/[\s_\p{Pd}]+/gu, "-")
    .replaceAll(/(?<!\d)-|-(?!\d)/g, "");
}

export function matchWord<Word extends string>(typed: string, words: readonly Word[]): Word | undefined {
  const exact = words.find((each) => each === typed);
  if (exact !== undefined) return exact;
  const spelling = normalizeWord(typed);
  return words.find((each) => normalizeWord(each) === spelling);
}

export const MAX_CHOICES_LISTED = 20;

function choicesHint(words: readonly string[], near: string): string {
  return words.length <= MAX_CHOICES_LISTED
    ? `Use ${joinWithOr(words)}.`
    : `The nearest of the ${words.length} is "${near}".`;
}

/** Names the nearest valid word, or else lists them all, if they are few. */
export function unknownWordMessage(typed: string, noun: string, words: readonly string[]): string {
  const start = truncated(typed).trim().toLowerCase();
  const near = words.find((each) => each.endsWith(`/${start}`)) ?? closest(start, words);
  const likely = near.endsWith(`/${start}`) || distance(start, near.toLowerCase()) <= Math.max(2, near.length / 4);
  return `${quoted(typed)} is not a known ${noun}. ${likely ? `Did you mean "${near}"?` : choicesHint(words, near)}`;
}
