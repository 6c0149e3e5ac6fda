import { isGone, type Unit } from "../battle/unit.ts";
import { refuse } from "../rules/refusal.ts";
import { isAnimal } from "../rules/rulebook.ts";
import { shipyardRulesOf, type ShipyardScene } from "../rules/shipyard/refit.ts";
import { type Company, type CompanyChange, type Lot, type LotKind, MAX_HOLD_LOTS, MAX_QUANTITY } from "./company.ts";
import { type CompanyRules, companyScene, isVehicle } from "./scene.ts";

// `stow` and `unstow` write nothing in the journal, since only their caller knows why the goods moved.

/** For a vehicle whose book gives no figure. */
const POUNDS_PER_SQUARE_FOOT = 20;
const POUNDS_ON_A_MOUNT = 200;

export function lotNamed({ hold }: Company, name: string): Lot | undefined {
  return hold.find((lot) => lot.name.toLowerCase() === name.trim().toLowerCase());
}

/** A lot of the same name grows, and keeps its own weight and worth. The hold may be overloaded. */
export function stow(company: Company, lot: Lot): CompanyChange {
  const { hold } = company;
  const known = lotNamed(company, lot.name);
  const quantity = (known?.quantity ?? 0) + lot.quantity;
  if (lot.quantity === 0) return company;
  if (quantity > MAX_QUANTITY) return refuse(`The hold takes at most ${MAX_QUANTITY.toLocaleString("en")} of a thing.`);
  if (known) return { ...company, hold: hold.map((each) => (each === known ? { ...known, quantity } : each)) };
  if (hold.length >= MAX_HOLD_LOTS)
    return refuse(`The hold lists at most ${MAX_HOLD_LOTS.toLocaleString("en")} things.`);
  return { ...company, hold: [...hold, { ...lot, name: lot.name.trim() }] };
}

export function unstow(company: Company, name: string, quantity: number): CompanyChange {
  const known = lotNamed(company, name);
  if (!known || known.quantity < quantity)
    return refuse(`The hold has ${known ? `only ${known.quantity}` : "none"} of that.`);
  const left = known.quantity > quantity ? [{ ...known, quantity: known.quantity - quantity }] : [];
  return { ...company, hold: company.hold.flatMap((each) => (each === known ? left : each)) };
}

/** How many there are in all the lots of one kind. */
export function stockOf({ hold }: Company, kind: LotKind): number {
  return hold.reduce((sum, lot) => sum + (lot.kind === kind ? lot.quantity : 0), 0);
}

/** In pounds. */
export function holdWeight({ hold }: Pick<Company, "hold">): number {
  return Math.round(hold.reduce((sum, { quantity, pounds }) => sum + quantity * pounds, 0));
}

/** The pounds of the hold that one vehicle of the company's scene has room for. */
export function cargoRoomOf(scene: ShipyardScene, vehicle: Unit): number {
  if (isGone(vehicle)) return 0;
  const { length, beam } = vehicle.design;
  const byDeck = isAnimal(scene, vehicle) ? POUNDS_ON_A_MOUNT : length * beam * POUNDS_PER_SQUARE_FOOT;
  return Math.max(0, shipyardRulesOf(scene, vehicle)?.cargoRoom?.(scene, vehicle) ?? byDeck);
}

/** In pounds, over the whole fleet. */
export function holdCapacity(company: Company, rules: CompanyRules): number {
  const scene = companyScene(company, rules);
  return scene.battle.units.reduce((sum, unit) => sum + (isVehicle(rules, unit) ? cargoRoomOf(scene, unit) : 0), 0);
}
