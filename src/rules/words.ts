// `Intl` is slow beside the rules, so it is asked only when it has something to add.

export function counted(count: number, noun: string): string {
  return `${Number.isInteger(count) && Math.abs(count) < 1000 ? count : count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

const AND = new Intl.ListFormat("en-GB");
const OR = new Intl.ListFormat("en-GB", { type: "disjunction" });

export function joinWithAnd(words: readonly string[]): string {
  return words.length < 3 ? words.join(" and ") : AND.format(words);
}

export function joinWithOr(words: readonly string[]): string {
  return OR.format(words);
}

/** Never rounds a possibility to 0% or a risk to 100%. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 1e-9) return "<1%";
  return rounded === 100 && chance < 1 - 1e-9 ? ">99%" : `${rounded}%`;
}

/** Keeps only the strings, for lists built with `&&`. */
export function onlyStrings(candidates: readonly (string | false | null | undefined)[]): string[] {
  return candidates.filter((text) => typeof text === "string");
}

export function formatGold(amount: number): string {
  return `${amount.toLocaleString("en", { maximumFractionDigits: 2 }).replace("-", "−")} gp`;
}

/** A kind of weapon or fitting, as it is spoken. */
export function unhyphenated(kind: string): string {
  return kind.replaceAll("-", " ");
}
