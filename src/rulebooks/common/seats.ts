import type { Battle } from "../../battle/battle.ts";
import { ridersOf } from "../../battle/spatial-queries.ts";
import { areEnemies, hasCondition, isGone, type Unit } from "../../battle/unit.ts";
import { type Refusal, refuse } from "../../rules/refusal.ts";
import { joinWithAnd } from "../../rules/words.ts";

export interface SeatCapacity {
  /** The passenger seats that untracked passengers leave free. */
  readonly seats: number;
  readonly maxCrew: number;
  seatsTakenBy(rider: Unit): number;
}

function needsSeat(vehicle: Unit, rider: Unit): boolean {
  return !isGone(rider) && !hasCondition(rider, "docked") && !areEnemies(vehicle, rider);
}

/** Below 0 if it is crowded. Creatures on the map can take the places of missing crew, and boarders take no seat. */
export function seatsLeft(
  battle: Battle,
  vehicle: Unit,
  seating: SeatCapacity,
  newcomers: readonly Unit[] = [],
): number {
  const seatsTaken = [...ridersOf(battle, vehicle), ...newcomers]
    .filter((rider) => needsSeat(vehicle, rider))
    .reduce((sum, rider) => sum + seating.seatsTakenBy(rider), 0);
  return seating.seats - Math.max(0, seatsTaken - Math.max(0, seating.maxCrew - vehicle.crew));
}

export function seatRefusal(
  battle: Battle,
  vehicle: Unit,
  newcomers: readonly Unit[],
  seating: SeatCapacity,
): Refusal | null {
  const names = newcomers.filter((rider) => needsSeat(vehicle, rider)).map(({ name }) => name);
  return names.length > 0 && seatsLeft(battle, vehicle, seating, newcomers) < 0
    ? refuse(`${vehicle.name} has no seat for ${joinWithAnd(names)}.`)
    : null;
}
