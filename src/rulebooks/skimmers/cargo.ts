import type { Battle } from "../../battle/battle.ts";
import { ridersOf } from "../../battle/spatial-queries.ts";
import type { SeatCapacity } from "../shared/seats.ts";
import { AMMO_KINDS, isSkimmer, type Skimmer } from "./schema.ts";
import { capacityOf } from "./upgrades.ts";
import { AMMUNITION, stockOf } from "./weapons.ts";

export const PASSENGER_POUNDS = 300;

export function dockedIn(battle: Battle, carrier: Skimmer): Skimmer[] {
  return ridersOf(battle, carrier).filter(isSkimmer);
}

export function seatingOf(skimmer: Skimmer): SeatCapacity {
  const { crew, passengers } = capacityOf(skimmer);
  return { seats: passengers - skimmer.state.passengers, maxCrew: crew, seatsTakenBy: () => 1 };
}

/** What it weighs with all that it carries. */
export function ladenWeight(battle: Battle, skimmer: Skimmer): number {
  return skimmer.design.weight + loadOf(battle, skimmer);
}

/** The pounds of cargo, ammunition, passengers and docked skimmers. */
export function loadOf(battle: Battle, skimmer: Skimmer): number {
  const docked = dockedIn(battle, skimmer);
  const { cargo, passengers } = skimmer.state;
  const riders = Math.max(0, ridersOf(battle, skimmer).length - docked.length - skimmer.serving);
  const weights = [
    ...AMMO_KINDS.map((ammo) => stockOf(skimmer, ammo) * AMMUNITION[ammo].weight),
    ...docked.map((each) => ladenWeight(battle, each)),
  ];
  return Math.round(weights.reduce((sum, each) => sum + each, cargo + (passengers + riders) * PASSENGER_POUNDS));
}

export function poundsInWords(weight: number): string {
  return `${weight.toLocaleString("en")} lb`;
}
