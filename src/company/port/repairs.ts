import { isGone, type Unit } from "../../battle/unit.ts";
import { dice } from "../../dice/notation.ts";
import type { DiceSource } from "../../dice/roller.ts";
import { ammunitionKey, shotsLeft } from "../../rules/combat/plan-volley.ts";
import { officerOf } from "../../rules/crew/offices.ts";
import { healUnit, repairPart } from "../../rules/gm/damage-and-saves.ts";
import { isRefusal, type Refusal, refusalReason, refuse } from "../../rules/refusal.ts";
import { isAnimal } from "../../rules/rulebook.ts";
import type { WorkOrder } from "../../rules/shipyard/port-rules.ts";
import { quoteFor, shipyardRulesOf } from "../../rules/shipyard/refit.ts";
import type { DowntimeJob } from "../../rules/shipyard/shipyard-rules.ts";
import type { Transaction } from "../../rules/transaction.ts";
import { hpLeft, partsOf } from "../../rules/units/parts.ts";
import { counted, joinWithAnd, unhyphenated } from "../../rules/words.ts";
import { handsOf } from "../battles/hands.ts";
import type { Company } from "../company.ts";
import { stockOf } from "../hold.ts";
import { copperOf } from "../journal.ts";
import { memberOf, NO_SUCH_MEMBER } from "../roster.ts";
import { actInScene, type CompanyRules, companyScene, portRulesOf } from "../scene.ts";
import { type Deal, priceOfDeal, together } from "./deal.ts";
import { hpMissing } from "./rests.ts";
import { fleetOf, livingParty, usedUp, type Ware, withUnits } from "./upkeep.ts";

/** Materials cost half of what a yard asks, as they do in fifth-edition crafting. */
export const REPAIR_STORES: Ware = { name: "Timber and canvas", kind: "materials", pounds: 50, worth: copperOf(50) };
export const HP_A_LOAD = 10;
/** The hit points that one worker mends in a day, as the vehicles' book has them for the untrained and the proficient. */
const DAILY_WORK = { hand: 10, bosun: 20 };
const HANDS_A_WORKER = 5;
const SHOT_PRICE = copperOf(5);

/** The company after the rules have acted, with their log as lines and not as entries. */
function worked(
  company: Company,
  rules: CompanyRules,
  act: (tx: Transaction) => void,
  source?: DiceSource,
): { after: Company; lines: string[] } {
  const change = actInScene(company, rules, "port", act, source);
  if (isRefusal(change)) throw new Error(change.refused);
  const entries = change.journal.slice(company.journal.length);
  return {
    after: { ...change, journal: company.journal },
    lines: entries.map(({ text, details = [] }) => [text, ...details].join(" ")),
  };
}

/** The jobs of a vehicle's book that a company can have done. */
export function jobsFor(company: Company, rules: CompanyRules, id: string): DowntimeJob[] {
  const scene = companyScene(company, rules);
  const vehicle = scene.battle.units.find((unit) => unit.id === id);
  return (
    (vehicle &&
      shipyardRulesOf(scene, vehicle)
        ?.downtimeJobs(scene, vehicle)
        .filter(({ place }) => place)) ??
    []
  );
}

/** One job, at its book's own price and pace. */
export function jobDeal(
  company: Company,
  rules: CompanyRules,
  id: string,
  { job: wanted, values = {} }: WorkOrder,
  source?: DiceSource,
): Deal | Refusal {
  const [vehicle, job] = [memberOf(company, id), jobsFor(company, rules, id).find((each) => each.id === wanted)];
  if (!vehicle || !job) return vehicle ? refuse(`${vehicle.name} has no need of that.`) : NO_SUCH_MEMBER;
  const quote = quoteFor(job, values);
  if (isRefusal(quote)) return quote;
  const { gold = 0, days = 0 } = quote.terms ?? {};
  const { after, lines } = worked(company, rules, (tx) => quote.perform?.(tx), source);
  const [text = `${vehicle.name}: ${job.title.toLowerCase()}.`, ...details] = lines;
  const item = { label: job.title, copper: copperOf(gold), kind: "port", text, details } as const;
  return { after, items: [item], days, needsPort: job.place === "port" || values.port === true };
}

function jobsDeal(company: Company, rules: CompanyRules, id: string, orders: readonly WorkOrder[]): Deal | Refusal {
  const quotes = orders.map((order) => (current: Company) => jobDeal(current, rules, id, order));
  return together(company, quotes, "It needs nothing.");
}

/** The same deal as one line, with the lines that it had folded under it. */
function summedUp(deal: Deal, label: string, text: string): Deal {
  const details = deal.items.flatMap((item) => [item.text, ...(item.details ?? [])]);
  return { ...deal, items: [{ label, copper: priceOfDeal(deal), kind: "port", text, details }] };
}

function partyLevel(company: Company, rules: CompanyRules): number {
  return Math.max(1, ...livingParty(company, rules).map(({ design }) => Number(Reflect.get(design, "level")) || 1));
}

/** Everything that is wrong with one vehicle, put right by a port's yard. */
export function yardRepairDeal(company: Company, rules: CompanyRules, id: string): Deal | Refusal {
  const vehicle = memberOf(company, id);
  if (!vehicle) return NO_SUCH_MEMBER;
  const { name } = vehicle;
  if (isGone(vehicle)) return refuse(`${name} is past repair.`);
  const orders = portRulesOf(rules, vehicle).repairs(companyScene(company, rules), vehicle, partyLevel(company, rules));
  const deal = jobsDeal(company, rules, id, orders);
  if (isRefusal(deal)) return refuse(`${name} is undamaged.`);
  const text = isAnimal(rules, vehicle) ? `${name} is stabled until well.` : `The yard makes ${name} whole again.`;
  return { ...summedUp(deal, `Repair ${name}`, text), needsPort: true };
}

export function fleetRepairDeal(company: Company, rules: CompanyRules): Deal | Refusal {
  const quotes = fleetOf(company, rules).map(
    ({ id }) =>
      (current: Company) =>
        yardRepairDeal(current, rules, id),
  );
  return together(company, quotes, "Nothing is damaged.");
}

/** The vehicle's own people mend it from the repair stores: first the parts that are shot away, and the hull last. */
export function crewRepairDeal(company: Company, rules: CompanyRules, id: string): Deal | Refusal {
  const scene = companyScene(company, rules);
  const vehicle = scene.battle.units.find((unit) => unit.id === id);
  if (!vehicle) return NO_SUCH_MEMBER;
  const { name } = vehicle;
  const parts = partsOf(scene, vehicle)
    .filter((part) => part.kind !== "animal" && hpLeft(vehicle, part) < part.hp)
    .sort((a, b) => hpLeft(vehicle, a) - hpLeft(vehicle, b));
  const lost = parts.reduce((sum, part) => sum + part.hp - hpLeft(vehicle, part), hpMissing(rules, vehicle));
  const points = Math.min(lost, stockOf(company, "materials") * HP_A_LOAD);
  if (isGone(vehicle)) return refuse(`${name} is past repair.`);
  if (isAnimal(rules, vehicle)) return refuse(`${name} is an animal, and heals by resting.`);
  if (lost <= 0) return refuse(`${name} has no hit points to mend.`);
  if (portRulesOf(rules, vehicle).isMendedOnlyInPort) return refuse(`${name}'s book allows repairs only in a town.`);
  if (points === 0) return refuse(`The hold has no repair stores, such as ${REPAIR_STORES.name.toLowerCase()}.`);
  const bosun = officerOf(scene.battle, vehicle, "bosun");
  const workers = Math.max(1, Math.floor(handsOf(vehicle) / HANDS_A_WORKER));
  const daily = workers * DAILY_WORK.hand + (bosun ? DAILY_WORK.bosun : 0);
  const loads = Math.ceil(points / HP_A_LOAD);
  const { after, lines } = worked(usedUp(company, "materials", loads), rules, (tx) => {
    let left = points;
    for (const part of parts) {
      const gain = Math.min(left, part.hp - hpLeft(vehicle, part));
      if (gain > 0) repairPart(tx, tx.latest(vehicle), part.id, dice(0, 1, gain));
      left -= gain;
    }
    if (left > 0) healUnit(tx, tx.latest(vehicle), dice(0, 1, left));
  });
  const stores = `${counted(loads, "load")} of repair stores`;
  const item = {
    label: `Mend ${points < lost ? `${points} of ` : ""}the ${lost} HP that ${name} has lost, with ${counted(loads, "load")} of stores`,
    copper: 0,
    kind: "port",
    text: `${name}'s own people mend ${counted(points, "hit point")}, with ${stores}.`,
    details: [
      `${counted(workers, "worker")}${bosun ? ` and ${bosun.name}` : ""}: ${daily} hit points a day.`,
      ...lines,
    ],
  } as const;
  return { after, items: [item], days: Math.ceil(points / daily), needsPort: false };
}

/** The stores go to the vehicles in the fleet's order. */
export function fleetCrewRepairDeal(company: Company, rules: CompanyRules): Deal | Refusal {
  const fleet = fleetOf(company, rules);
  const quotes = fleet.map(
    ({ id }) =>
      (current: Company) =>
        crewRepairDeal(current, rules, id),
  );
  const hurt = fleet.find(
    (vehicle) => hpMissing(rules, vehicle) > 0 || Object.values(vehicle.partDamage).some(Boolean),
  );
  return together(
    company,
    quotes,
    (hurt && refusalReason(crewRepairDeal(company, rules, hurt.id))) ?? "Nothing is damaged.",
  );
}

function extraShotDeal(company: Company, vehicle: Unit): Deal | Refusal {
  const short = vehicle.design.batteries.flatMap((battery) => {
    const count = battery.extra?.shots === undefined ? 0 : battery.extra.shots - shotsLeft(vehicle, battery);
    return count > 0 ? { battery, count } : [];
  });
  if (short.length === 0) return refuse("It has all its shot.");
  const keys = short.map(({ battery }) => ammunitionKey(battery));
  const spent = Object.fromEntries(Object.entries(vehicle.spent ?? {}).filter(([key]) => !keys.includes(key)));
  const shots = short.map(({ battery: { arc, weapon }, count }) => {
    return `${counted(count, "shot")} for its ${arc === "all" ? "" : `${arc} `}${unhyphenated(weapon.kind)}`;
  });
  const copper = short.reduce((sum, { count }) => sum + count * SHOT_PRICE, 0);
  const item = {
    label: "Shot",
    copper,
    kind: "port",
    text: `${vehicle.name} takes on ${joinWithAnd(shots)}.`,
  } as const;
  return { after: withUnits(company, [{ ...vehicle, spent }]), items: [item], days: 0, needsPort: true };
}

/** Fills the ammunition of every weapon that counts it. */
export function shotDeal(company: Company, rules: CompanyRules, id: string): Deal | Refusal {
  const vehicle = memberOf(company, id);
  if (!vehicle) return NO_SUCH_MEMBER;
  const orders = portRulesOf(rules, vehicle).restocking?.(vehicle) ?? [];
  const deal = together(
    company,
    [(current) => extraShotDeal(current, vehicle), (current) => jobsDeal(current, rules, id, orders)],
    `${vehicle.name} has all its shot.`,
  );
  return isRefusal(deal) ? deal : summedUp(deal, `Shot for ${vehicle.name}`, `${vehicle.name} fills its shot lockers.`);
}
