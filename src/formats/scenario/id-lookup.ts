import { FileError, type JsonPath } from "../file-error.ts";
import { unknownWordMessage } from "../json/match-words.ts";

const MAX_SUGGESTIONS = 20;

/** Ids match whatever their letter case. */
export function idKey(id: string): string {
  return id.toLowerCase();
}

/** Finds an id or a side as the battle spells it. */
export function idFinder(ids: readonly string[]): (typed: string) => string | undefined {
  const spellings = new Map(ids.map((id) => [idKey(id), id]));
  return (typed) => spellings.get(idKey(typed));
}

/** Reads a word that must be one of the battle's own. */
export function idReader(noun: string, words: readonly string[]): (typed: string, path: JsonPath) => string {
  const find = idFinder(words);
  return (typed, path) => {
    const found = find(typed);
    if (found !== undefined) return found;
    const few = words.length > 0 && words.length <= MAX_SUGGESTIONS;
    throw new FileError(few ? unknownWordMessage(typed, noun, words) : `There is no ${noun} "${typed}".`, path);
  };
}
