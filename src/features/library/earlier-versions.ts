import type { JournalLine } from "../../formats/journal/journal.ts";
import type { BattleVersion } from "./library-state.ts";

const MAX_VERSIONS = 40;
const LAST_SAVES = 3;
const INTERVAL_MS = 10 * 60_000;

/**
 * The earlier versions worth offering, newest first: the last few saves, the end of each round and of each ten minutes,
 * and whatever was played over. The oldest are dropped, but never the battle as it was opened.
 */
export function earlierVersions(lines: readonly JournalLine[]): BattleVersion[] {
  const saves = lines.flatMap(({ at, standing = "", fields: { from, cursor, units } }, index) =>
    typeof from === "number"
      ? {
          length: index + 1,
          at,
          standing,
          units: Number(units),
          decisions: Number(cursor),
          from,
        }
      : [],
  );
  // For each save, the fewest decisions that every later save has left as they were.
  const untouched = saves.map(() => Infinity);
  for (let index = saves.length - 2; index >= 0; index--)
    untouched[index] = Math.min(untouched[index + 1] ?? Infinity, saves[index + 1]?.from ?? Infinity);
  const versions = saves.flatMap((save, index) => {
    const next = saves[index + 1];
    if (!next) return [];
    // What is played over is offered as it last stood, before it was undone.
    const turnsBack =
      next.from < save.decisions ||
      (next.decisions < save.decisions && save.decisions >= (saves[index - 1]?.decisions ?? 0));
    const abandoned = turnsBack && (untouched[index] ?? Infinity) < save.decisions;
    const closes =
      next.standing !== save.standing || Math.floor(next.at / INTERVAL_MS) !== Math.floor(save.at / INTERVAL_MS);
    return index === 0 || index >= saves.length - 1 - LAST_SAVES || closes || abandoned ? { ...save, abandoned } : [];
  });
  return versions.filter((_, index) => index === 0 || index > versions.length - MAX_VERSIONS).reverse();
}
