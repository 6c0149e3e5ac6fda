import { isRefusal, type Refusal } from "../../rules/refusal.ts";
import { counted } from "../../rules/words.ts";
import { handsOf } from "../battles/hands.ts";
import type { Company } from "../company.ts";
import { memberOf } from "../roster.ts";
import type { CompanyRules } from "../scene.ts";
import { type Deal, together } from "./deal.ts";
import { backPayDeal, fillCrewsDeal } from "./hiring.ts";
import { fleetRepairDeal } from "./repairs.ts";
import { NO_PARTY, rested, withoutShortRest } from "./rests.ts";
import { restockDeal } from "./trade.ts";
import { livingParty } from "./upkeep.ts";

/** It takes the night, so the date moves on. The GM calls for it, so it counts even with no food. */
export function longRestDeal(company: Company, rules: CompanyRules): Deal | Refusal {
  if (livingParty(company, rules).length === 0) return NO_PARTY;
  const { after, details } = rested(withoutShortRest(company), rules, "long");
  const item = {
    label: "All hit points and slots come back, and half the hit dice.",
    copper: 0,
    kind: "rest",
    text: "The party takes a long rest.",
    details,
  } as const;
  return { after, items: [item], days: 1, needsPort: false, nightsRested: 1 };
}

export function waitDeal(company: Company, days: number): Deal {
  const item = {
    label: "Each night is a long rest.",
    copper: 0,
    kind: "port",
    text: `The company waits for ${counted(days, "day")}.`,
  } as const;
  return { after: company, items: [item], days, needsPort: false };
}

/** All that a company usually wants of a port. It hires before it restocks, so that the stores feed the new hands too. */
export function makeReadyDeal(company: Company, rules: CompanyRules, daysOfStores: number): Deal | Refusal {
  const deal = together(
    company,
    [
      backPayDeal,
      (current) => fleetRepairDeal(current, rules),
      (current) => fillCrewsDeal(current, rules),
      (current) => restockDeal(current, rules, daysOfStores),
    ],
    "The company is ready to leave.",
  );
  if (isRefusal(deal)) return deal;
  // Nobody is paid to watch the yard at work.
  const hired = deal.after.units.map(
    (unit) => [unit.id, handsOf(unit) - handsOf(memberOf(company, unit.id) ?? unit)] as const,
  );
  return { ...deal, lateHands: Object.fromEntries(hired) };
}
