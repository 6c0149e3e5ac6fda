/** Names come from files, and must not be able to steer the terminal. */
export function printable(line: string): string {
  return line.replaceAll(/\p{Cc}/gu, "\uFFFD");
}

/** JSON escapes only the lower half of the control characters. */
export function printableJson(value: unknown): string {
  const json = JSON.stringify(value, null, 2);
  return json.replaceAll(/[\u007F-\u009F]/g, (control) => `\\u00${control.charCodeAt(0).toString(16)}`);
}
