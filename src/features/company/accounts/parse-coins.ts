import { MAX_COPPER } from "../../../company/company.ts";
import { coinsInWords, COPPER_PER_GOLD } from "../../../company/journal.ts";
import { type ParsedField, parseNumber } from "../../../ui/widgets/field-parsers.ts";

const COINS: readonly (readonly [spellings: RegExp, copper: number])[] = [
  [/^(pp?|platinum)$/, 1000],
  [/^(gp?|gold|)$/, COPPER_PER_GOLD],
  [/^(ep?|electrum)$/, 50],
  [/^(sp?|silver)$/, 10],
  [/^(cp?|copper)$/, 1],
];
const ADVICE = { problem: "Type an amount such as 250, 12.5 or 3 gp 5 sp." };
const MAX_LENGTH = 100;

/** Reads coins as people type them, into copper pieces. A bare number is gold. */
export function parseCoins(typed: string): ParsedField<number> {
  const text = typed
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll(/\bpieces?\b|\band\b/g, " ")
    .trim();
  if (!text || text.length > MAX_LENGTH) return ADVICE;
  let sum = 0;
  for (const part of text.replaceAll(/([a-z])[\s,.]*(\d)/g, "$1;$2").split(";")) {
    const [, figure = "", word = ""] = /^([\d.,\s]+)([a-z]*)[\s,.]*$/.exec(part) ?? [];
    const count = parseNumber(figure, { min: 0, max: Infinity, step: "any" });
    const [, copper] = COINS.find(([spellings]) => spellings.test(word)) ?? [];
    if ("problem" in count || !copper || (!word && part !== text)) return ADVICE;
    sum += count.value * copper;
  }
  if (sum > MAX_COPPER) return { problem: `Type at most ${coinsInWords(MAX_COPPER)}.` };
  return Math.abs(sum - Math.round(sum)) < 1e-4
    ? { value: Math.round(sum) }
    : { problem: "No coin is less than 1 cp." };
}
