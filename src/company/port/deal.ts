import { isRefusal, type Refusal, refuse } from "../../rules/refusal.ts";
import { withMoreHands } from "../battles/hands.ts";
import type { Company, CompanyChange, EntryKind } from "../company.ts";
import { inSteps, pay, receive } from "../journal.ts";
import type { CompanyRules } from "../scene.ts";
import { portOf } from "../voyage/voyage.ts";
import { passDays, type Whereabouts } from "./pass-days.ts";
import { wagesADay } from "./upkeep.ts";

/** One line of a deal, and its entry in the journal. */
export interface DealItem {
  /** What is on offer, in a few words. It gives away no roll. */
  readonly label: string;
  /** Below 0, it comes into the purse. */
  readonly copper: number;
  readonly kind: EntryKind;
  readonly text: string;
  readonly details?: readonly string[];
}

/** Something that a company could do, as data, so that its price and days are shown exactly as they will be taken. */
export interface Deal {
  /** The company with the thing done, before any coin moves or any day passes. */
  readonly after: Company;
  readonly items: readonly DealItem[];
  readonly days: number;
  readonly needsPort: boolean;
  /** Those of its nights whose long rest `after` has had already. */
  readonly nightsRested?: number;
  /** By vehicle, those of the hirelings in `after` who come aboard only when its days are over. */
  readonly lateHands?: Readonly<Record<string, number>>;
}

export type DealQuote = (company: Company) => Deal | Refusal;

/** What the GM lets a company off. */
export interface Waivers {
  readonly price?: boolean;
  readonly days?: boolean;
  readonly port?: boolean;
}

/** A company with no chart is always within reach of a port. */
export function whereaboutsOf({ voyage }: Company): Whereabouts {
  return !voyage || portOf(voyage) ? "port" : "under way";
}

export function priceOfDeal({ items }: Deal): number {
  return items.reduce((sum, { copper }) => sum + copper, 0);
}

/** Those that can be had, as one deal whose work goes on side by side. With none, it is refused as `ifNone` says. */
export function together(company: Company, quotes: readonly DealQuote[], ifNone: string): Deal | Refusal {
  const whole = quotes.reduce<Deal>(
    (soFar, quote) => {
      const deal = quote(soFar.after);
      if (isRefusal(deal)) return soFar;
      const [items, days] = [[...soFar.items, ...deal.items], Math.max(soFar.days, deal.days)];
      return { after: deal.after, items, days, needsPort: soFar.needsPort || deal.needsPort };
    },
    { after: company, items: [], days: 0, needsPort: false },
  );
  return whole.items.length > 0 ? whole : refuse(ifNone);
}

/** The deal as the waivers leave it. What a sale brings in is never waived. */
export function waived(deal: Deal, { price, days, port }: Waivers): Deal {
  const items = deal.items.map((item) =>
    price && item.copper > 0 ? { ...item, copper: 0, details: [...(item.details ?? []), "There is no charge."] } : item,
  );
  return { ...deal, items, days: days ? 0 : deal.days, needsPort: deal.needsPort && !port };
}

/** Why a company cannot close it. */
export function dealRefusal(deal: Deal, where: Whereabouts): Refusal | null {
  if (deal.needsPort && where !== "port") return refuse("That needs a port, and the company is under way.");
  const payment = pay(deal.after, Math.max(0, priceOfDeal(deal)), { kind: "purse", text: "" });
  return isRefusal(payment) ? payment : null;
}

function withLateHands(company: Company, rules: CompanyRules, { lateHands }: Deal, sign: 1 | -1): Company {
  if (!lateHands) return company;
  return {
    ...company,
    units: company.units.map((unit) => withMoreHands(rules, unit, sign * (lateHands[unit.id] ?? 0))),
  };
}

/** What its days will cost besides its price. */
export function wagesOfDeal(deal: Deal, rules: CompanyRules): number {
  return deal.days * wagesADay(withLateHands(deal.after, rules, deal, -1), rules);
}

/** It is paid in advance, and then its days pass. */
export function closeDeal(deal: Deal | Refusal, rules: CompanyRules, where: Whereabouts): CompanyChange {
  if (isRefusal(deal)) return deal;
  const payments = deal.items.map(
    ({ copper, kind, text, details }) =>
      (company: Company) =>
        copper < 0
          ? receive(company, -copper, { kind, text, details })
          : pay(company, copper, { kind, text, details }, "on credit"),
  );
  return inSteps(dealRefusal(deal, where) ?? deal.after, ...payments, (paid) => {
    const passed = passDays(withLateHands(paid, rules, deal, -1), rules, deal.days, where, deal.nightsRested);
    return withLateHands(passed, rules, deal, 1);
  });
}
