import type { Unit } from "../../battle/unit.ts";
import { isRefusal } from "../../rules/refusal.ts";
import { DAYS_A_WEEK } from "../../rules/shipyard/port-rules.ts";
import { counted, onlyStrings } from "../../rules/words.ts";
import { handsOf, withMoreHands } from "../battles/hands.ts";
import { type Company, MAX_COPPER, MAX_DAY } from "../company.ts";
import { coinsInWords, note, pay } from "../journal.ts";
import { memberOf } from "../roster.ts";
import type { CompanyRules } from "../scene.ts";
import { rested, withoutShortRest } from "./rests.ts";
import {
  daysOfFood,
  fleetOf,
  PROVISIONS,
  storesChanged,
  usedADay,
  usedUp,
  wagesADay,
  withMoraleShifted,
  withUnits,
} from "./upkeep.ts";

/** In port everyone eats ashore, and the hold is not touched. */
export type Whereabouts = "port" | "under way";

/** Each so many days running without food cost a step of morale, as each week without pay does. */
const HUNGRY_DAYS_A_STEP = 3;
/** Of a crew that is broken already, at each such week that ends in port. */
const DESERTING_SHARE = 1 / 4;

export const NO_HARDSHIP = { owed: 0, unpaidDays: 0, hungryDays: 0 } as const;

/** The days so far. The purse is left alone until they are over, so that the wages are one entry. */
interface Passage {
  readonly company: Company;
  readonly paid: number;
  readonly fedDays: number;
}

function afterGrumbling(rules: CompanyRules, vehicle: Unit, steps: number, mayDesert: boolean): Unit {
  return mayDesert && vehicle.morale === "broken"
    ? withMoreHands(rules, vehicle, -Math.ceil(handsOf(vehicle) * DESERTING_SHARE))
    : withMoraleShifted(vehicle, steps);
}

function oneDay({ company, paid, fedDays }: Passage, rules: CompanyRules, where: Whereabouts): Passage {
  const inPort = where === "port";
  const before = company.hardship ?? NO_HARDSHIP;
  const due = before.owed + wagesADay(company, rules);
  const paidToday = Math.min(due, Math.max(0, company.purse - paid));
  const isFed = inPort || daysOfFood(company, rules) > 0;
  const hardship = {
    owed: Math.min(MAX_COPPER, due - paidToday),
    unpaidDays: due > paidToday ? before.unpaidDays + 1 : 0,
    hungryDays: isFed ? 0 : before.hungryDays + 1,
  };
  const endsUnpaidWeek = hardship.unpaidDays > 0 && hardship.unpaidDays % DAYS_A_WEEK === 0;
  const starves = !isFed && hardship.hungryDays % HUNGRY_DAYS_A_STEP === 0;
  const steps = Number(inPort && hardship.owed === 0) - Number(endsUnpaidWeek) - Number(starves);
  const eaten = inPort
    ? company
    : PROVISIONS.reduce((left, { kind }) => usedUp(left, kind, usedADay(company, rules, kind)), company);
  const fleet = fleetOf(company, rules).map((each) => afterGrumbling(rules, each, steps, inPort && endsUnpaidWeek));
  return {
    company: { ...withUnits(eaten, fleet), day: company.day + 1, hardship },
    paid: paid + paidToday,
    fedDays: fedDays + Number(isFed),
  };
}

function crewNews(before: Unit, after: Unit): string[] {
  const [deserters, { name, morale = "steady" }] = [handsOf(before) - handsOf(after), after];
  return onlyStrings([
    morale !== (before.morale ?? "steady") && `${name}'s crew is ${morale === "steady" ? "steady again" : morale}.`,
    deserters > 0 && `${name} loses ${counted(deserters, "hireling")} to desertion, and has ${handsOf(after)} left.`,
  ]);
}

/**
 * Moves the date on. Wages are paid or owed, stores are eaten, morale shifts, and each night with a meal is a long
 * rest. However many the days, each of these is one entry of the journal.
 */
export function passDays(
  start: Company,
  rules: CompanyRules,
  wanted: number,
  where: Whereabouts,
  nightsRested: number = 0,
): Company {
  const days = Math.min(wanted, MAX_DAY - start.day);
  if (days <= 0) return start;
  let passage: Passage = { company: withoutShortRest(start), paid: 0, fedDays: 0 };
  for (let day = 0; day < days; day++) passage = oneDay(passage, rules, where);
  const { company: passed, paid, fedDays } = passage;
  const owed = passed.hardship?.owed ?? 0;
  const eaten = storesChanged(start, passed);
  const span = days === 1 ? "A day" : `${days.toLocaleString("en")} days`;
  const text = onlyStrings([
    `${span} ${where === "port" ? "in port" : "under way"}${paid > 0 ? ` cost${days === 1 ? "s" : ""} ${coinsInWords(paid)} in wages` : ` pass${days === 1 ? "es" : ""}`}.`,
    owed > 0 && `The purse is empty, and the hirelings are owed ${coinsInWords(owed)}.`,
    fedDays < days && `The stores give out, and all go hungry for ${counted(days - fedDays, "day")}.`,
  ]).join(" ");
  const details = eaten ? [`The company uses ${eaten}.`] : [];
  const charged = pay(passed, paid, { kind: "purse", text, details });
  if (isRefusal(charged)) throw new Error(charged.refused);
  const news = fleetOf(start, rules).flatMap((each) => crewNews(each, memberOf(passed, each.id) ?? each));
  const told = news.length > 0 ? note(charged, { kind: "roster", text: news.join(" ") }) : charged;
  const rest = rested(told, rules, "long", fedDays - nightsRested);
  return rest.details.length > 0
    ? note(rest.after, { kind: "rest", text: "The party has a long rest.", details: rest.details })
    : rest.after;
}
