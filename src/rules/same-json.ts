/** Whatever the order of their keys, which saving and loading may change. */
export function isSameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) || Array.isArray(b))
    return (
      Array.isArray(a) &&
      Array.isArray(b) &&
      a.length === b.length &&
      a.every((each, place) => isSameJson(each, b[place]))
    );
  if (!a || !b || typeof a !== "object" || typeof b !== "object") return false;
  return Object.keys({ ...a, ...b }).every((key) => isSameJson(Reflect.get(a, key), Reflect.get(b, key)));
}
