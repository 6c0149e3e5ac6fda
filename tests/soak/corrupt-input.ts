import type { Random } from "./random.ts";

const ODD_NUMBERS = [0, -1, 1, 2, 7, 0.5, 399, 9999, 1e6, -1e6, 99_999_999, 2 ** 53, 1e300];
const ODD_WORDS = ["", " ", "7", "-0", "1e9", "200d100", "999999 ft.", "{@hit", "__proto__", "constructor", "\ud800"];
const ODD_VALUES = [undefined, null, true, false, [], {}, [null], [[]], ...ODD_NUMBERS, ...ODD_WORDS];
const ODD_TEXT = [...'"\\{}[],:09-.xd\0\n\r\t\u00a0\ufeff\u202e−“'.split(""), "/*", "//", "e999", "\\u12", "{@", "😀"];

/** Damage to the characters: lost, changed, repeated many times over, or cut off. */
export function corruptText(random: Random, text: string): string {
  const from = random.between(0, text.length);
  const [head, part, tail] = [text.slice(0, from), text.slice(from, from + random.between(0, 12)), text.slice(from)];
  const corrupted = random.pick([
    () => head,
    () => head + tail.slice(part.length),
    () => head + random.pick(ODD_TEXT) + tail,
    () => head + random.pick(ODD_TEXT) + tail.slice(1),
    () => head + tail.replace(/\d+/, String(random.pick(ODD_NUMBERS))),
    () => head + part.toUpperCase() + tail.slice(part.length),
    // A pattern that backtracks shows only on a long run.
    () => head + random.pick([part, random.pick(ODD_TEXT), " "]).repeat(random.pick([2, 50, 20_000])) + tail,
  ])();
  return random.oneIn(4) ? corruptText(random, corrupted) : corrupted;
}

/** Each object or list within a value, once with each of its keys. */
function slotsIn(value) {
  return value && typeof value === "object"
    ? Object.keys(value).flatMap((key) => [[value, key], ...slotsIn(value[key])])
    : [];
}

/** Damage that leaves valid JSON: a value made odd, taken from elsewhere in the file, misplaced or multiplied. */
export function corruptValue(random: Random, valid: unknown): unknown {
  const value = JSON.parse(JSON.stringify(valid));
  const slots = slotsIn(value);
  for (let left = random.pick([1, 1, 1, 2, 4]); left > 0 && slots.length > 0; left--) {
    const [[within, key], [source, sourceKey]] = [random.pick(slots), random.pick(slots)];
    const old = within[key];
    const [withSameKey] = random.pick(slots.filter((slot) => slot[1] === key));
    const sameType = () => {
      if (typeof old === "string") return corruptText(random, old);
      if (typeof old === "number") return random.pick(ODD_NUMBERS);
      return Array.isArray(old) && old.length < 50 ? new Array(random.pick([2, 30])).fill(old).flat() : !old;
    };
    const put = random.pick([
      sameType,
      sameType,
      () => withSameKey[key],
      () => source[sourceKey],
      () => random.pick(ODD_VALUES),
    ]);
    within[random.oneIn(12) && !Array.isArray(within) ? sourceKey : key] = structuredClone(put());
  }
  return value;
}

export function corruptJson(random: Random, valid: unknown): string {
  return random.oneIn(4) ? corruptText(random, JSON.stringify(valid)) : JSON.stringify(corruptValue(random, valid));
}
