import type { Battle } from "../battle/battle.ts";
import { areEnemies, has, isGone, type Unit } from "../battle/unit.ts";
import { ridersOf } from "../battle/whereabouts.ts";
import { type Refusal, refuse } from "../rules/refusal.ts";
import { allOf } from "../rules/words.ts";

export interface Seating {
  /** Those that its untracked passengers leave. */
  readonly seats: number;
  readonly complement: number;
  roomOf(rider: Unit): number;
}

function needsSeat(vehicle: Unit, rider: Unit): boolean {
  return !isGone(rider) && !has(rider, "docked") && !areEnemies(vehicle, rider);
}

/** Below 0 if it is crowded. Tracked creatures have the places of any missing crew, and boarders take no seat. */
export function seatsLeft(battle: Battle, vehicle: Unit, seating: Seating, newcomers: readonly Unit[] = []): number {
  const room = [...ridersOf(battle, vehicle), ...newcomers]
    .filter((rider) => needsSeat(vehicle, rider))
    .reduce((sum, rider) => sum + seating.roomOf(rider), 0);
  return seating.seats - Math.max(0, room - Math.max(0, seating.complement - vehicle.crew));
}

export function seatRefusal(
  battle: Battle,
  vehicle: Unit,
  newcomers: readonly Unit[],
  seating: Seating,
): Refusal | null {
  const names = newcomers.filter((rider) => needsSeat(vehicle, rider)).map(({ name }) => name);
  return names.length > 0 && seatsLeft(battle, vehicle, seating, newcomers) < 0
    ? refuse(`${vehicle.name} has no seat for ${allOf(names)}.`)
    : null;
}
