import { isRefusal, refuse } from "../rules/refusal.ts";
import { type Company, type CompanyChange, type CompanyEntry, MAX_COPPER } from "./company.ts";

export const COPPER_PER_GOLD = 100;
const COPPER_PER_SILVER = 10;

/** An entry before it is dated. Only `pay` and `receive` give one an amount. */
export type NewEntry = Omit<CompanyEntry, "day" | "amount">;

/** "1,204 gp 5 sp" */
export function coinsInWords(copper: number): string {
  const size = Math.abs(copper);
  const coins = {
    gp: Math.floor(size / COPPER_PER_GOLD),
    sp: Math.floor((size % COPPER_PER_GOLD) / COPPER_PER_SILVER),
    cp: size % COPPER_PER_SILVER,
  };
  const words = Object.entries(coins).flatMap(([coin, held]) => (held ? `${held.toLocaleString("en")} ${coin}` : []));
  return `${copper < 0 ? "−" : ""}${words.join(" ") || "0 gp"}`;
}

/** The books give their prices in gold. */
export function copperOf(gold: number): number {
  return Math.round(gold * COPPER_PER_GOLD);
}

function withEntry(company: Company, { details, ...entry }: Omit<CompanyEntry, "day">): Company {
  const dated = { day: company.day, ...entry, ...(details?.length && { details }) };
  return { ...company, journal: [...company.journal, dated] };
}

/** Writes in the journal, under today's date. */
export function note(company: Company, entry: NewEntry): Company {
  return withEntry(company, entry);
}

function moveCoins(company: Company, copper: number, sign: 1 | -1, entry: NewEntry): CompanyChange {
  if (!Number.isInteger(copper) || copper < 0) return refuse("An amount is a whole number of copper pieces.");
  const purse = company.purse + sign * copper;
  if (copper > MAX_COPPER || Math.abs(purse) > MAX_COPPER)
    return refuse(`A purse holds at most ${coinsInWords(MAX_COPPER)}.`);
  return withEntry({ ...company, purse }, { ...entry, ...(copper > 0 && { amount: sign * copper }) });
}

export function receive(company: Company, copper: number, entry: NewEntry): CompanyChange {
  return moveCoins(company, copper, 1, entry);
}

/** It is refused if the purse is too light, unless the company may run into debt. */
export function pay(company: Company, copper: number, entry: NewEntry, credit?: "on credit"): CompanyChange {
  return copper > Math.max(0, company.purse) && !credit
    ? refuse(`That costs ${coinsInWords(copper)}, and the purse holds ${coinsInWords(company.purse)}.`)
    : moveCoins(company, copper, -1, entry);
}

/** Several changes as one. If any is refused, so is the whole. */
export function inSteps(
  start: CompanyChange,
  ...steps: readonly ((company: Company) => CompanyChange)[]
): CompanyChange {
  return steps.reduce((change, step) => (isRefusal(change) ? change : step(change)), start);
}

/** Accounts for a purse that has been edited in a file, or that a damaged save has left at odds with the journal. */
export function balanced(company: Company): Company {
  const amount = company.purse - company.journal.reduce((sum, entry) => sum + (entry.amount ?? 0), 0);
  const text = "The purse is counted, and differs from the accounts.";
  return amount === 0 ? company : withEntry(company, { kind: "purse", text, amount });
}
