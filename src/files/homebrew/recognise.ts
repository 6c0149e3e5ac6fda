import { isRecord } from "../as-typed.ts";
import { plain } from "../json-text.ts";

const MARKS = new Set(["vehicle", "vehicles", "ship", "object", "meta", "vehicletype"]);

/** Kept apart from the importer, which is loaded only for such a file. */
export function isHomebrew(value: unknown): boolean {
  if (Array.isArray(value)) return value.some((entry) => isRecord(entry) && isHomebrew(entry));
  const keys = isRecord(value) ? Object.keys(value).map(plain) : [];
  return keys.some((key) => MARKS.has(key)) && !keys.includes("units") && !keys.includes("format");
}
