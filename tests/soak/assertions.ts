/** The first place at which two JSON values differ. A key that is `undefined` counts as missing, as it does in a file. */
function difference(a: unknown, b: unknown): string | null {
  if (a === b) return null;
  if (!a || !b || typeof a !== "object" || typeof b !== "object")
    return `: ${JSON.stringify(a)} and ${JSON.stringify(b)}`;
  for (const key in a) {
    const found = difference(a[key], b[key]);
    if (found) return `.${key}${found}`;
  }
  for (const key in b) if (!(key in a) && b[key] !== undefined) return `.${key}${difference(undefined, b[key])}`;
  return null;
}

export function must(holds: unknown, fault: string): asserts holds {
  if (!holds) throw new Error(fault);
}

export function mustAgree(what: string, a: unknown, b: unknown): void {
  const found = difference(a, b);
  must(!found, `${what} differ at ${found}`);
}

/** A message must be a sentence, with no `undefined`, `NaN` or `[object` in it. */
export function mustBeSentence(text: string): void {
  must(/^\S.*[.?]$/s.test(text) && !/undefined|NaN|\[object/.test(text), `This is no clear sentence: ${text}`);
}
