import type { Unit } from "../../battle/unit.ts";
import { isRefusal, type Refusal, refuse } from "../../rules/refusal.ts";
import { counted } from "../../rules/words.ts";
import { freeBerths, fullCrewOf, handsOf, withMoreHands } from "../battles/hands.ts";
import type { Company, CompanyChange } from "../company.ts";
import { coinsInWords, copperOf, inSteps, note } from "../journal.ts";
import { memberOf, NO_SUCH_MEMBER, withMember } from "../roster.ts";
import type { CompanyRules } from "../scene.ts";
import { type Deal, together } from "./deal.ts";
import { NO_HARDSHIP } from "./pass-days.ts";
import { fleetOf } from "./upkeep.ts";

/** Paid to each hand who signs on. */
export const BOUNTY = copperOf(5);

/** A crew that is all new has no memory of the last one's troubles. */
function changeHands(company: Company, rules: CompanyRules, vehicle: Unit, change: number): CompanyChange {
  const start = handsOf(vehicle) === 0 && vehicle.morale ? { ...vehicle, morale: "steady" as const } : vehicle;
  if (!Number.isInteger(change) || change === 0) return refuse("Choose a whole number of hirelings.");
  if (change > freeBerths(rules, vehicle)) {
    const room = freeBerths(rules, vehicle);
    return refuse(`${vehicle.name} has room for ${room === 0 ? "no more hirelings" : `only ${room} more`}.`);
  }
  if (-change > handsOf(vehicle)) return refuse(`${vehicle.name} has only ${counted(handsOf(vehicle), "hireling")}.`);
  return withMember(company, rules, withMoreHands(rules, start, change));
}

export function hireDeal(company: Company, rules: CompanyRules, id: string, count: number): Deal | Refusal {
  const vehicle = memberOf(company, id);
  if (!vehicle) return NO_SUCH_MEMBER;
  const after = changeHands(company, rules, vehicle, Math.max(0, count));
  if (isRefusal(after)) return after;
  const hands = counted(count, "hireling");
  const text = `${vehicle.name} signs on ${hands}, and has ${handsOf(vehicle) + count}.`;
  const item = { label: `${hands} for ${vehicle.name}`, copper: count * BOUNTY, kind: "roster", text } as const;
  return { after, items: [item], days: 0, needsPort: true };
}

export function handsWanted(rules: CompanyRules, vehicle: Unit): number {
  return Math.max(0, fullCrewOf(rules, vehicle) - vehicle.serving - handsOf(vehicle));
}

export function fillCrewsDeal(company: Company, rules: CompanyRules): Deal | Refusal {
  const quotes = fleetOf(company, rules).map(
    (vehicle) => (current: Company) => hireDeal(current, rules, vehicle.id, handsWanted(rules, vehicle)),
  );
  return together(company, quotes, "Every crew is full.");
}

export function dismissHandsDeal(company: Company, rules: CompanyRules, id: string, count: number): Deal | Refusal {
  const vehicle = memberOf(company, id);
  if (!vehicle) return NO_SUCH_MEMBER;
  const after = changeHands(company, rules, vehicle, -Math.max(0, count));
  if (isRefusal(after)) return after;
  const hands = counted(count, "hireling");
  const text = `${vehicle.name} pays off ${hands}, and has ${handsOf(vehicle) - count}.`;
  return { after, items: [{ label: hands, copper: 0, kind: "roster", text }], days: 0, needsPort: true };
}

/** It needs no port, and costs nothing. Hands who take over an empty vehicle bring their morale. */
export function moveHands(
  company: Company,
  rules: CompanyRules,
  from: string,
  to: string,
  count: number,
): CompanyChange {
  const [source, target] = [memberOf(company, from), memberOf(company, to)];
  if (!source || !target) return NO_SUCH_MEMBER;
  if (source === target) return refuse("Choose another vehicle.");
  const text = `${source.name} sends ${counted(count, "hireling")} to ${target.name}.`;
  const details = [`${source.name} has ${handsOf(source) - count}, and ${target.name} has ${handsOf(target) + count}.`];
  const morale = handsOf(target) === 0 && source.morale;
  return inSteps(
    changeHands(company, rules, source, -Math.max(0, count)),
    (current) => changeHands(current, rules, target, count),
    (current) => {
      const units = current.units.map((unit) => (unit.id === to && morale ? { ...unit, morale } : unit));
      return note({ ...current, units }, { kind: "roster", text, details });
    },
  );
}

export function backPayDeal(company: Company): Deal | Refusal {
  const { owed, hungryDays } = company.hardship ?? NO_HARDSHIP;
  if (owed === 0) return refuse("The hirelings are owed nothing.");
  const text = `The company settles the ${coinsInWords(owed)} that its hirelings are owed.`;
  return {
    after: { ...company, hardship: { ...NO_HARDSHIP, hungryDays } },
    items: [{ label: "Back pay", copper: owed, kind: "purse", text }],
    days: 0,
    needsPort: false,
  };
}
