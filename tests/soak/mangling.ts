import type { Chance } from "./chance.ts";

const ODD_NUMBERS = [0, -1, 1, 2, 7, 0.5, 399, 9999, 1e6, -1e6, 99_999_999, 2 ** 53, 1e300];
const ODD_WORDS = ["", " ", "7", "-0", "1e9", "200d100", "999999 ft.", "{@hit", "__proto__", "constructor", "\ud800"];
const ODD_VALUES = [undefined, null, true, false, [], {}, [null], [[]], ...ODD_NUMBERS, ...ODD_WORDS];
const ODD_TEXT = [...'"\\{}[],:09-.xd\0\n\r\t\u00a0\ufeff\u202e−“'.split(""), "/*", "//", "e999", "\\u12", "{@", "😀"];

/** Damage to the characters: lost, changed, repeated many times over, or cut off. */
export function mangledText(chance: Chance, text: string): string {
  const from = chance.between(0, text.length);
  const [head, part, tail] = [text.slice(0, from), text.slice(from, from + chance.between(0, 12)), text.slice(from)];
  const mangled = chance.pick([
    () => head,
    () => head + tail.slice(part.length),
    () => head + chance.pick(ODD_TEXT) + tail,
    () => head + chance.pick(ODD_TEXT) + tail.slice(1),
    () => head + tail.replace(/\d+/, String(chance.pick(ODD_NUMBERS))),
    () => head + part.toUpperCase() + tail.slice(part.length),
    // A pattern that backtracks shows only on a long run.
    () => head + chance.pick([part, chance.pick(ODD_TEXT), " "]).repeat(chance.pick([2, 50, 20_000])) + tail,
  ])();
  return chance.oneIn(4) ? mangledText(chance, mangled) : mangled;
}

/** Each object or list within a value, once with each of its keys. */
function slotsIn(value) {
  return value && typeof value === "object"
    ? Object.keys(value).flatMap((key) => [[value, key], ...slotsIn(value[key])])
    : [];
}

/** Damage that leaves sound JSON: a value made odd, taken from elsewhere in the file, misplaced or multiplied. */
export function mangledValue(chance: Chance, sound: unknown): unknown {
  const value = JSON.parse(JSON.stringify(sound));
  const slots = slotsIn(value);
  for (let left = chance.pick([1, 1, 1, 2, 4]); left > 0 && slots.length > 0; left--) {
    const [[within, key], [source, sourceKey]] = [chance.pick(slots), chance.pick(slots)];
    const old = within[key];
    const [namesake] = chance.pick(slots.filter((slot) => slot[1] === key));
    const alike = () => {
      if (typeof old === "string") return mangledText(chance, old);
      if (typeof old === "number") return chance.pick(ODD_NUMBERS);
      return Array.isArray(old) && old.length < 50 ? new Array(chance.pick([2, 30])).fill(old).flat() : !old;
    };
    const put = chance.pick([
      alike,
      alike,
      () => namesake[key],
      () => source[sourceKey],
      () => chance.pick(ODD_VALUES),
    ]);
    within[chance.oneIn(12) && !Array.isArray(within) ? sourceKey : key] = structuredClone(put());
  }
  return value;
}

export function mangledJson(chance: Chance, sound: unknown): string {
  return chance.oneIn(4) ? mangledText(chance, JSON.stringify(sound)) : JSON.stringify(mangledValue(chance, sound));
}
