import { isRecord } from "./is-record.ts";

/** Whatever the order of their keys, which is another in what has been loaded. */
export function isSameValue(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((each, place) => isSameValue(each, b[place]));
  return isRecord(a) && isRecord(b) && Object.keys({ ...a, ...b }).every((key) => isSameValue(a[key], b[key]));
}
