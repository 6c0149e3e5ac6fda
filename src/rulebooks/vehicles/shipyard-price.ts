import { PHYSICAL_ABILITIES } from "../../battle/unit.ts";
import type { LabelledValue } from "../../rules/types/unit-display.ts";
import { formatGold } from "../../rules/words.ts";
import { batteriesPrice, RAM_GOLD } from "../common/weapon-prices.ts";
import { CATALOGUE } from "./catalogue.ts";
import type { AnimalKind, Vehicle, VehicleDesign } from "./schema.ts";

// The book prices only its standard vehicles. What a departure from one costs is a house rule.

const SCORE_SHARE = 0.02;
const SPEED_SHARE = 0.25;
const MASTERWORK_SHARE = 0.2;
const METAL_FACTOR = 2;
export const ANIMAL_GOLD: Readonly<Record<AnimalKind, number>> = {
  "draft-horse": 50,
  "riding-horse": 75,
  warhorse: 400,
  camel: 50,
  pony: 30,
  mule: 8,
  mastiff: 25,
};

type PriceItem = readonly [label: string, gold: number];

function total(amounts: readonly number[]): number {
  return amounts.reduce((sum, amount) => sum + amount, 0);
}

function totalOf(items: readonly PriceItem[]): number {
  return total(items.map(([, amount]) => amount));
}

function weaponsPrice(design: VehicleDesign): number {
  return batteriesPrice(design.batteries) + (design.ram ? RAM_GOLD : 0);
}

function totalSpeed({ sails, oars, glide = 0, engine }: VehicleDesign): number {
  return (sails ? (sails.across + sails.into + sails.with) / 3 : 0) + (oars?.speed ?? 0) + glide + (engine?.speed ?? 0);
}

function standardOf(design: VehicleDesign): VehicleDesign {
  return CATALOGUE.find(({ type }) => type === design.type) ?? design;
}

/** The printed price, then what each change adds to the body's price so far. */
function priceItems(design: VehicleDesign): PriceItem[] {
  if (design.price !== undefined) return [["Builder's price", design.price]];
  const standard = standardOf(design);
  const ratio = (measure: (of: VehicleDesign) => number): number =>
    measure(design) / (measure(standard) || measure(design) || 1);
  const printed = Number.parseInt(standard.cost.replaceAll(",", ""), 10);
  const points = total(PHYSICAL_ABILITIES.map((ability) => design.scores[ability] - standard.scores[ability]));
  const factors: PriceItem[] = [
    ["Space and hit points", (ratio(({ length, beam }) => length * beam) + ratio(({ hp }) => hp)) / 2],
    ["Material", ratio(({ material }) => (material === "metal" ? METAL_FACTOR : 1))],
    ["Scores", (1 + SCORE_SHARE) ** points],
    ["Speed", design.element === "land" ? 1 : 1 + SPEED_SHARE * (ratio(totalSpeed) - 1)],
  ];
  let body = printed - weaponsPrice(standard);
  const changes = factors.map(([label, factor]): PriceItem => {
    const added = Math.max(1, Math.round(body * factor)) - body;
    body += added;
    return [label, added];
  });
  changes.push(["Weapons", weaponsPrice(design) - weaponsPrice(standard)]);
  return [[`Standard ${standard.name.toLowerCase()}`, printed], ...changes.filter(([, added]) => added !== 0)];
}

/** The stat block's cost line. Any condition of sale in the book's own line is kept. */
export function costInWords(design: VehicleDesign): string {
  return standardOf(design).cost.replace(/^[\d,]+ gp/, formatGold(totalOf(priceItems(design))));
}

/** Its body with any quality, and then its team. */
function billItems({ design, state }: Vehicle): { body: PriceItem[]; items: PriceItem[] } {
  const built = priceItems(design);
  const basePrice = totalOf(built);
  const quality: PriceItem[] = [
    ["Masterwork", state.masterwork ? Math.round(basePrice * MASTERWORK_SHARE) : 0],
    ["Magical", state.magical ? basePrice : 0],
  ];
  const extras = quality.filter(([, added]) => added > 0);
  const team: PriceItem[] = state.team.length > 0 ? [["Team", total(state.team.map((kind) => ANIMAL_GOLD[kind]))]] : [];
  return { body: [...built, ...extras], items: [...built, ...extras, ...team] };
}

export function totalPrice(vehicle: Vehicle): number {
  return totalOf(billItems(vehicle).items);
}

export function billOf(vehicle: Vehicle): LabelledValue[] {
  const { body, items } = billItems(vehicle);
  const facts = [...items, ["Total", totalOf(items)] as const].map(([label, amount]): LabelledValue => [
    label,
    formatGold(amount),
  ]);
  return body.length > 1
    ? [...facts, ["House rule", "The book prices only standard vehicles, so the changes are estimates"]]
    : facts;
}
