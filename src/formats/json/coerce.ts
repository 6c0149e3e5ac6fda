import { matchWord, normalizeWord } from "./match-words.ts";

// Each of these turns a value as a person may type it into its proper type. It returns what it cannot read unchanged,
// for a schema to reject.

/** "1.000" is left as text, since it is one to some people and a thousand to others. */
export function asNumber(value: unknown): unknown {
  const digits = typeof value === "string" && /^([+\-−]?\d+)(?:\.00?)?$/.exec(value.trim())?.[1];
  return digits ? Number(digits.replace("−", "-")) : value;
}

/** Only for figures that are in feet: "40 ft" must not pass for 40 cells. */
export function asFeet(value: unknown): unknown {
  const number = typeof value === "string" && asNumber(value.trim().replace(/(?:ft\.?|feet|')$/i, ""));
  return typeof number === "number" ? number : value;
}

export function asFlag(value: unknown): unknown {
  const typed = typeof value === "string" ? normalizeWord(value) : "";
  if (typed === "true" || typed === "yes") return true;
  return typed === "false" || typed === "no" ? false : value;
}

export function asText(value: unknown): unknown {
  return typeof value === "string" || typeof value === "number" ? String(value).trim().normalize() : value;
}

/** Names that look alike must be alike, or a doubled space would make a new side. */
export function asName(value: unknown): unknown {
  const typed = asText(value);
  return typeof typed === "string" ? typed.replaceAll(/\s+/g, " ") : typed;
}

export function asWord(value: unknown, words: readonly string[]): unknown {
  return typeof value === "string" ? (matchWord(value, words) ?? value) : value;
}
