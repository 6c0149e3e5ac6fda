import { isGone, type Morale, MORALE_STATES, type Unit } from "../../battle/unit.ts";
import { clamp } from "../../grid/rect.ts";
import { isAnimal } from "../../rules/rulebook.ts";
import { DAYS_A_WEEK } from "../../rules/shipyard/port-rules.ts";
import { traitValue } from "../../rules/units/traits.ts";
import { counted, joinWithAnd } from "../../rules/words.ts";
import { handsOf } from "../battles/hands.ts";
import { type Company, type Lot, type LotKind, MAX_QUANTITY } from "../company.ts";
import { stockOf, stow } from "../hold.ts";
import { copperOf, note } from "../journal.ts";
import { charactersOf, type CompanyRules, portRulesOf, vehiclesOf } from "../scene.ts";

// What a company uses up in a day. The figures are fifth edition's, for a skilled hireling, rations and feed.

export const WAGE = copperOf(2);

/** One of a thing, as a port sells it. */
export type Ware = Omit<Lot, "quantity">;

export const PROVISIONS: readonly Ware[] = [
  { name: "Rations", kind: "food", pounds: 2, worth: 50 },
  { name: "Water", kind: "water", pounds: 8, worth: 1 },
  { name: "Fodder", kind: "fodder", pounds: 10, worth: 5 },
];

/** Its vehicles, without the wrecks. */
export function fleetOf(company: Company, rules: CompanyRules): Unit[] {
  return vehiclesOf(company, rules).filter((vehicle) => !isGone(vehicle));
}

export function livingParty(company: Company, rules: CompanyRules): Unit[] {
  return charactersOf(company, rules).filter((character) => !isGone(character));
}

export function withUnits(company: Company, changed: readonly Unit[]): Company {
  const byId = new Map(changed.map((unit) => [unit.id, unit]));
  return { ...company, units: company.units.map((unit) => byId.get(unit.id) ?? unit) };
}

function sumOver(vehicles: readonly Unit[], figure: (vehicle: Unit) => number): number {
  return vehicles.reduce((sum, vehicle) => sum + figure(vehicle), 0);
}

/** The hands and the living characters. */
export function rationsADay(company: Company, rules: CompanyRules): number {
  return sumOver(fleetOf(company, rules), handsOf) + livingParty(company, rules).length;
}

function animalsOf(rules: CompanyRules, vehicle: Unit): number {
  const team = traitValue(vehicle, "team");
  return isAnimal(rules, vehicle) ? 1 : Array.isArray(team) ? team.length : 0;
}

export function usedADay(company: Company, rules: CompanyRules, kind: LotKind): number {
  if (kind === "fodder") return sumOver(fleetOf(company, rules), (vehicle) => animalsOf(rules, vehicle));
  return kind === "food" || kind === "water" ? rationsADay(company, rules) : 0;
}

/** The whole days until food or water runs out, which is `Infinity` if nobody eats. Animals without fodder graze. */
export function daysOfFood(company: Company, rules: CompanyRules): number {
  const mouths = rationsADay(company, rules);
  return mouths === 0 ? Infinity : Math.floor(Math.min(stockOf(company, "food"), stockOf(company, "water")) / mouths);
}

/** In copper, for the company's present day. A weekly upkeep is spread so that any seven days come to it exactly. */
export function wagesADay(company: Company, rules: CompanyRules): number {
  const fleet = fleetOf(company, rules);
  const weekly = sumOver(fleet, (vehicle) => {
    const upkeep = portRulesOf(rules, vehicle).weeklyUpkeep?.(vehicle);
    return upkeep === undefined ? handsOf(vehicle) * WAGE * DAYS_A_WEEK : copperOf(upkeep);
  });
  const day = company.day % DAYS_A_WEEK;
  return Math.floor((weekly * (day + 1)) / DAYS_A_WEEK) - Math.floor((weekly * day) / DAYS_A_WEEK);
}

/** Takes up to so many of a kind from the hold, the oldest lots first. It writes nothing in the journal. */
export function usedUp(company: Company, kind: LotKind, wanted: number): Company {
  let left = wanted;
  const hold = company.hold.flatMap((lot) => {
    const taken = lot.kind === kind ? Math.min(left, lot.quantity) : 0;
    left -= taken;
    return taken === 0 ? lot : taken < lot.quantity ? { ...lot, quantity: lot.quantity - taken } : [];
  });
  return left === wanted ? company : { ...company, hold };
}

/** "240 food and 240 water": how the stores differ. */
export function storesChanged(before: Company, after: Company): string {
  return joinWithAnd(
    PROVISIONS.flatMap(({ kind }) => {
      const change = Math.abs(stockOf(after, kind) - stockOf(before, kind));
      return change > 0 ? `${counted(change, "ration")} of ${kind}` : [];
    }),
  );
}

/** Adds so many days of food and water or, below 0, spoils them. */
export function changeFood(company: Company, rules: CompanyRules, days: number, text: string): Company {
  const quantity = Math.min(MAX_QUANTITY, Math.round(Math.abs(days) * rationsADay(company, rules)));
  const after = PROVISIONS.filter(({ kind }) => kind !== "fodder").reduce((stocked, ware) => {
    const change = days < 0 ? usedUp(stocked, ware.kind, quantity) : stow(stocked, { ...ware, quantity });
    return "refused" in change ? stocked : change;
  }, company);
  const change = storesChanged(company, after);
  return note(after, {
    kind: "hold",
    text,
    details: change ? [`The hold ${days < 0 ? "loses" : "gains"} ${change}.`] : [],
  });
}

/** So many steps toward steady or, below 0, toward broken. Only hirelings have morale. */
export function withMoraleShifted(unit: Unit, steps: number): Unit {
  const was: Morale = unit.morale ?? "steady";
  const morale = MORALE_STATES[clamp(MORALE_STATES.indexOf(was) - steps, 0, MORALE_STATES.length - 1)];
  return unit.crew === 0 || morale === was ? unit : { ...unit, morale };
}
