import { isGone, type Unit } from "../../battle/unit.ts";
import { isRefusal, type Refusal, refuse } from "../../rules/refusal.ts";
import { RESALE_SHARE } from "../../rules/shipyard/port-rules.ts";
import { counted } from "../../rules/words.ts";
import { freeBerths, handsOf, withMoreHands } from "../battles/hands.ts";
import type { Company, CompanyChange, Lot } from "../company.ts";
import { holdCapacity, holdWeight, lotNamed, stockOf, stow, unstow } from "../hold.ts";
import { coinsInWords, COPPER_PER_GOLD, copperOf, inSteps } from "../journal.ts";
import { dismiss, enlist, freeName, memberOf, NO_SUCH_MEMBER } from "../roster.ts";
import { type CompanyRules, portRulesOf } from "../scene.ts";
import { type Deal, together } from "./deal.ts";
import { moveHands } from "./hiring.ts";
import { REPAIR_STORES, shotDeal } from "./repairs.ts";
import { hpMissing } from "./rests.ts";
import { fleetOf, PROVISIONS, storesChanged, usedADay, type Ware } from "./upkeep.ts";

function goods(name: string, pounds: number, gold: number): Ware {
  return { name, kind: "goods", pounds, worth: copperOf(gold) };
}

/** What any port sells. The goods are at fifth edition's prices by the pound or the yard. */
export const WARES: readonly Ware[] = [
  ...PROVISIONS,
  REPAIR_STORES,
  goods("Wheat, by the sack", 100, 1),
  goods("Salt, by the barrel", 200, 10),
  goods("Iron, by the bar", 50, 5),
  goods("Cotton, by the bale", 100, 50),
  goods("Pepper, by the sack", 50, 100),
  goods("Silk, by the bolt", 10, 200),
];

/** A party with no vehicle carries what it likes. */
function roomRefusal(before: Company, after: Company, rules: CompanyRules): Refusal | null {
  const [added, room] = [holdWeight(after) - holdWeight(before), holdCapacity(before, rules) - holdWeight(before)];
  const pounds = (weight: number): string => `${Math.max(0, weight).toLocaleString("en")} lb`;
  return added > Math.max(0, room) && fleetOf(before, rules).length > 0
    ? refuse(`That weighs ${pounds(added)}, and the fleet has room for ${pounds(room)}.`)
    : null;
}

function lotInWords({ name, quantity }: Pick<Lot, "name" | "quantity">, each: number): string {
  return `${name}: ${quantity.toLocaleString("en")} at ${coinsInWords(each)}`;
}

export function buyDeal(company: Company, rules: CompanyRules, lot: Lot, each: number = lot.worth): Deal | Refusal {
  const after = stow(company, lot);
  if (isRefusal(after)) return after;
  const label = lotInWords(lot, each);
  const item = { label, copper: lot.quantity * each, kind: "hold", text: `The company buys ${label}.` } as const;
  return roomRefusal(company, after, rules) ?? { after, items: [item], days: 0, needsPort: true };
}

/** Goods keep their whole worth, and stores fetch half. */
export function usualOffer({ kind, worth }: Ware): number {
  return kind === "goods" ? worth : Math.floor(worth * RESALE_SHARE);
}

export function sellDeal(company: Company, name: string, quantity: number, offer?: number): Deal | Refusal {
  const [lot, after] = [lotNamed(company, name), unstow(company, name, quantity)];
  if (isRefusal(after) || !lot) return isRefusal(after) ? after : refuse("The hold has none of that.");
  const each = offer ?? usualOffer(lot);
  const label = lotInWords({ name: lot.name, quantity }, each);
  const item = { label, copper: -quantity * each, kind: "hold", text: `The company sells ${label}.` } as const;
  return { after, items: [item], days: 0, needsPort: true };
}

/** Tops up the food, water and fodder to last so many days. The bill is rounded up to a gold piece. */
export function provisionsDeal(company: Company, rules: CompanyRules, days: number): Deal | Refusal {
  const lots = PROVISIONS.map((ware) => ({
    ...ware,
    quantity: days * usedADay(company, rules, ware.kind) - stockOf(company, ware.kind),
  })).filter(({ quantity }) => quantity > 0);
  if (lots.length === 0) return refuse(`The hold has stores for ${counted(days, "day")} already.`);
  const after = lots.reduce<CompanyChange>((stocked, lot) => inSteps(stocked, (each) => stow(each, lot)), company);
  if (isRefusal(after)) return after;
  const item = {
    label: `Stores for ${counted(days, "day")}`,
    copper: copperOf(Math.ceil(lots.reduce((sum, { quantity, worth }) => sum + quantity * worth, 0) / COPPER_PER_GOLD)),
    kind: "hold",
    text: `The company lays in stores for ${counted(days, "day")}.`,
    details: [`The hold gains ${storesChanged(company, after)}.`],
  } as const;
  return roomRefusal(company, after, rules) ?? { after, items: [item], days: 0, needsPort: true };
}

/** Provisions, and every vehicle's shot. */
export function restockDeal(company: Company, rules: CompanyRules, days: number): Deal | Refusal {
  const provisions = provisionsDeal(company, rules, days);
  const shot = fleetOf(company, rules).map(
    ({ id }) =>
      (current: Company) =>
        shotDeal(current, rules, id),
  );
  return together(company, [() => provisions, ...shot], isRefusal(provisions) ? provisions.refused : "");
}

export function newPriceOf(rules: CompanyRules, vehicle: Unit): number {
  return copperOf(portRulesOf(rules, vehicle).price(vehicle));
}

/** Half its price when new, lessened by its damage, in whole gold pieces. */
export function offerFor(rules: CompanyRules, vehicle: Unit): number {
  const hp = isGone(vehicle) ? 0 : (vehicle.hp ?? 0);
  const soundness = hp && hp / (hp + hpMissing(rules, vehicle));
  return copperOf(Math.round(portRulesOf(rules, vehicle).price(vehicle) * RESALE_SHARE * soundness));
}

/** It comes with no hands. */
export function buyVehicleDeal(
  company: Company,
  rules: CompanyRules,
  vehicle: Unit,
  copper: number = newPriceOf(rules, vehicle),
): Deal | Refusal {
  const name = freeName(company, vehicle.name);
  const after = enlist(company, { ...withMoreHands(rules, vehicle, -handsOf(vehicle)), name, shipyardId: null }, null);
  const item = {
    label: name,
    copper,
    kind: "roster",
    text: `The company buys ${name}, with no hirelings aboard.`,
  } as const;
  return isRefusal(after) ? after : { after, items: [item], days: 0, needsPort: true };
}

/** Its hands go to the other vehicles as far as there is room, and the rest are paid off. */
export function sellVehicleDeal(company: Company, rules: CompanyRules, id: string, offer?: number): Deal | Refusal {
  const vehicle = memberOf(company, id);
  if (!vehicle) return NO_SUCH_MEMBER;
  let [emptied, left] = [company, handsOf(vehicle)];
  for (const other of fleetOf(company, rules)) {
    const count = Math.min(left, freeBerths(rules, other));
    const moved = moveHands(emptied, rules, id, other.id, count);
    if (!isRefusal(moved)) [emptied, left] = [moved, left - count];
  }
  const sold = dismiss(emptied, rules, id);
  if (isRefusal(sold)) return sold;
  const details = [
    ...emptied.journal.slice(company.journal.length).map(({ text }) => text),
    ...(left > 0 ? [`The company pays off ${counted(left, "hireling")}.`] : []),
    ...company.units.flatMap(({ name, aboard }) => (aboard?.ship === id ? `${name} goes ashore.` : [])),
  ];
  const [copper, text] = [-(offer ?? offerFor(rules, vehicle)), `The company sells ${vehicle.name}.`];
  const item = { label: vehicle.name, copper, kind: "roster", text, details } as const;
  return { after: { ...sold, journal: company.journal }, items: [item], days: 0, needsPort: true };
}
