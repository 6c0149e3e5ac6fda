import type { Battle } from "../../battle/battle.ts";
import { areEnemies, isGone, spanOf, type Unit } from "../../battle/unit.ts";
import { ridersOf } from "../../battle/whereabouts.ts";
import { type Refusal, refuse } from "../../rules/refusal.ts";
import type { Scene } from "../../rules/rulebook.ts";
import { counted } from "../../rules/words.ts";
import { pullOf } from "./team.ts";
import { complement, TON, type Vehicle } from "./vehicle.ts";

export const CARGO_A_SEAT = 500;

export function weightInWords(pounds: number): string {
  return pounds >= TON && pounds % TON === 0 ? counted(pounds / TON, "ton") : `${pounds.toLocaleString("en")} lb`;
}

/** A Large creature takes the room of four. */
function roomOf(rider: Unit): number {
  return spanOf(rider) ** 2;
}

/** Below 0 if it is crowded. Tracked creatures have the places of any missing crew, and boarders take no seat. */
export function freeSeats(battle: Battle, vehicle: Vehicle): number {
  const { design, state, crew } = vehicle;
  const riders = ridersOf(battle, vehicle).filter((rider) => !isGone(rider) && !areEnemies(vehicle, rider));
  const room = riders.reduce((sum, rider) => sum + roomOf(rider), 0);
  const unseated = Math.max(0, room - Math.max(0, complement(design) - crew));
  return design.passengers - state.passengers - state.spareHands - unseated;
}

/** In pounds, with every empty seat given over to cargo. */
export function cargoRoom(battle: Battle, vehicle: Vehicle): number {
  return vehicle.design.cargo + CARGO_A_SEAT * Math.max(0, freeSeats(battle, vehicle));
}

/** Why it is too heavy to move: "with 900 lb of cargo and room for 800 lb". */
export function overload(battle: Battle, vehicle: Vehicle): string | null {
  const { design, state } = vehicle;
  if (state.cargo > design.cargo && state.cargo > cargoRoom(battle, vehicle))
    return `with ${weightInWords(state.cargo)} of cargo and room for ${weightInWords(cargoRoom(battle, vehicle))}`;
  if (design.element !== "land") return null;
  const [load, pull] = [(design.weight ?? 0) + state.cargo, pullOf(vehicle)];
  return pull > 0 && load > pull
    ? `with a load of ${weightInWords(load)} and a team that pulls ${weightInWords(pull)}`
    : null;
}

/** A ship's deck takes all comers, and an enemy clings on anywhere. */
export function noSeat({ battle }: Scene, vehicle: Vehicle, rider: Unit, way: "on" | "off"): Refusal | null {
  if (way === "off" || vehicle.size === "gargantuan" || !vehicle.design.element || areEnemies(vehicle, rider))
    return null;
  const aboard = { ship: vehicle.id, x: 0, y: 0, below: false, role: "passenger", captain: false, post: null } as const;
  const units = [...ridersOf(battle, vehicle), { ...rider, aboard }];
  return freeSeats({ ...battle, units }, vehicle) < 0 ? refuse(`${vehicle.name} has no seat for ${rider.name}.`) : null;
}
