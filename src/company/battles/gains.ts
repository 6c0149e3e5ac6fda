import type { Loot } from "../../battle/unit.ts";
import { MAX_NAME_LENGTH } from "../../rules/limits.ts";
import type { Company, CompanyChange } from "../company.ts";
import { lotNamed, stow, unstow } from "../hold.ts";
import { coinsInWords, inSteps, note, pay, receive } from "../journal.ts";
import { fightEntry, lootInWords } from "./ending-words.ts";
import { lootTogether } from "./spoils.ts";

// What an ending puts into the purse and the hold, or takes back out of them.

type Goods = Loot["goods"][number];

/** A lot has one worth, so goods of another are listed apart from it. Those of the `earlier` ending keep their names. */
export function withNamesForHold({ hold }: Company, { coins, goods }: Loot, earlier: Loot): Loot {
  const known = [...hold.filter(({ kind }) => kind === "goods"), ...earlier.goods];
  const listed: Goods[] = [];
  for (const lot of goods) {
    const suffix = ` (${coinsInWords(lot.worth)})`;
    const apart = lot.name.slice(0, MAX_NAME_LENGTH - suffix.length) + suffix;
    const isNamesake = ({ name }: Goods): boolean => name.toLowerCase() === lot.name.toLowerCase();
    const had = earlier.goods.find((each) => each.worth === lot.worth && (isNamesake(each) || each.name === apart));
    const clashes = [...known, ...listed].some((each) => isNamesake(each) && each.worth !== lot.worth);
    listed.push({ ...lot, name: had?.name ?? (clashes ? apart : lot.name) });
  }
  return { coins, goods: listed };
}

/** Goods that have been sold or used meanwhile are paid for, and the purse may go into debt. */
function giveBack(company: Company, lot: Goods): CompanyChange {
  const held = Math.min(lot.quantity, lotNamed(company, lot.name)?.quantity ?? 0);
  const gone = lot.quantity - held;
  const words = (quantity: number): string => lootInWords({ coins: 0, goods: [{ ...lot, quantity }] });
  return inSteps(
    held ? unstow(company, lot.name, held) : company,
    (each) => (held ? note(each, fightEntry(`The hold gives back ${words(held)}.`)) : each),
    (each) =>
      gone ? pay(each, gone * lot.worth, fightEntry(`The company makes good ${words(gone)}.`), "on credit") : each,
  );
}

export function receiveLoot(company: Company, { coins, goods }: Loot, text: (words: string) => string): CompanyChange {
  const added = { coins: Math.max(0, coins), goods: goods.filter(({ quantity }) => quantity > 0) };
  const words = lootInWords(added);
  const owed = `The purse gives back ${lootInWords({ coins, goods: [] })}.`;
  return inSteps(
    words ? receive(company, added.coins, fightEntry(text(words))) : company,
    ...added.goods.map((lot) => (each: Company) => stow(each, { ...lot, kind: "goods" })),
    (each) => (coins < 0 ? pay(each, -coins, fightEntry(owed), "on credit") : each),
    ...goods
      .filter(({ quantity }) => quantity < 0)
      .map((lot) => (each: Company) => giveBack(each, { ...lot, quantity: -lot.quantity })),
  );
}

export function replaceGains(company: Company, earlier: Loot, gains: Loot): CompanyChange {
  const undone = { coins: -earlier.coins, goods: earlier.goods.map((lot) => ({ ...lot, quantity: -lot.quantity })) };
  return receiveLoot(company, lootTogether([gains, undone]), (words) => `The battle brings in more: ${words}.`);
}
