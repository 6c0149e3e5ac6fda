import { bidiIsolated } from "../view/text/bidi.ts";

/** Names come from files, and must not be able to send escape codes to the terminal or reorder a line. */
export function printable(line: string): string {
  return bidiIsolated(line.replaceAll(/\p{Cc}/gu, "\uFFFD"));
}

/** JSON escapes only the lower half of the control characters, and none of those that change the text's direction. */
export function printableJson(value: unknown): string {
  const json = JSON.stringify(value, null, 2);
  return json.replaceAll(
    /[\u007F-\u009F\p{Bidi_Control}]/gu,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
