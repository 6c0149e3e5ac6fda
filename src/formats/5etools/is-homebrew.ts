import { isRecord } from "../json/is-record.ts";
import { normalizeWord } from "../json/match-words.ts";

const HOMEBREW_KEYS = new Set(["vehicle", "vehicles", "ship", "object", "meta", "vehicletype"]);

/** Kept apart from the importer, which is loaded only for such a file. */
export function isHomebrew(value: unknown): boolean {
  if (Array.isArray(value)) return value.some((entry) => isRecord(entry) && isHomebrew(entry));
  const keys = isRecord(value) ? Object.keys(value).map(normalizeWord) : [];
  return keys.some((key) => HOMEBREW_KEYS.has(key)) && !keys.includes("units") && !keys.includes("format");
}
