import type { Battle } from "../../battle/battle.ts";
import { crewOf, hasCondition } from "../../battle/unit.ts";
import { type Facing, opposite } from "../../grid/facing.ts";
import { withTrim } from "../../rules/crew/offices.ts";
import { windOn } from "../../rules/movement/conjured-flows.ts";
import { currentUnder, FEET_STEP } from "../../rules/movement/course.ts";
import type { Drift } from "../../rules/types/movement.ts";
import { floodedSpeed } from "../../rules/units/flooded-speed.ts";
import { halfSpeed } from "../common/half-speed.ts";
import { afterSailDamage } from "../common/sail-damage.ts";
import { isDriverTooHeavy, overloadReason } from "./cargo.ts";
import { maxCrew, type Propulsion, PROPULSIONS, type Vehicle, type VehicleDesign } from "./schema.ts";
import { isTeamShort, leastTeamInWords, teamDrivesItself, teamSpeed } from "./team.ts";

/** Rowers with this many levels of exhaustion cannot row. */
export const MAX_EXHAUSTION = 2;

export function propulsionsOf(design: VehicleDesign): Propulsion[] {
  return PROPULSIONS.filter((propulsion) => design[propulsion] !== undefined);
}

/** Whether anyone is there to drive it, a clever animal included. */
export function isManned(vehicle: Vehicle): boolean {
  return (crewOf(vehicle) > 0 && !isDriverTooHeavy(vehicle)) || teamDrivesItself(vehicle);
}

/** The hands that it has for the propulsion in use, and the hands that it needs. */
export function manning(vehicle: Vehicle): { hands: number; needed: number } {
  const { design, state } = vehicle;
  const crew = crewOf(vehicle);
  const { sails, oars } = design;
  if (state.propulsion === "team") return { hands: Number(isManned(vehicle)), needed: 1 };
  if (state.propulsion === "oars" && oars) return { hands: crew + Math.min(crew, state.largeCrew), needed: oars.crew };
  if (state.propulsion === "sails" && sails)
    return { hands: crew, needed: state.proficiency > 0 ? sails.crew : (sails.crewIfUnskilled ?? sails.crew) };
  return { hands: crew, needed: maxCrew(design) };
}

export interface SpeedLimit {
  readonly feet: number;
  /** "under sail, with the wind" */
  readonly why: string;
}

function pulledSpeed(vehicle: Vehicle): SpeedLimit {
  return isTeamShort(vehicle)
    ? { feet: 0, why: `without a team of ${leastTeamInWords(vehicle.design)}` }
    : { feet: teamSpeed(vehicle), why: "behind its slowest animal" };
}

function printedSpeed(
  { design: { sails, oars, engine }, state }: Vehicle,
  wind: Facing | null,
  heading: Facing,
): SpeedLimit {
  if (engine) return { feet: engine.speed, why: "under power" };
  if (state.propulsion === "oars" && oars)
    return state.exhaustion >= MAX_EXHAUSTION
      ? { feet: 0, why: "with exhausted rowers" }
      : { feet: oars.speed, why: "under oars" };
  if (state.propulsion !== "sails" || !sails) return { feet: 0, why: "with only the current to carry it" };
  if (wind === null) return { feet: 0, why: "under sail in a calm" };
  if (wind === heading) return { feet: sails.with, why: "under sail with the wind" };
  if (wind === opposite(heading)) return { feet: sails.into, why: "under sail into the wind" };
  return { feet: sails.across, why: "under sail across the wind" };
}

export function fullSpeed(battle: Battle, vehicle: Vehicle, heading: Facing = vehicle.facing): SpeedLimit {
  const dry = untrimmedSpeed(battle, vehicle, heading);
  const limit = vehicle.flooding ? { feet: floodedSpeed(vehicle, dry.feet), why: `${dry.why}, and flooded` } : dry;
  return vehicle.effects?.length ? { ...limit, feet: withTrim(vehicle, limit.feet) } : limit;
}

function untrimmedSpeed(battle: Battle, vehicle: Vehicle, heading: Facing): SpeedLimit {
  if (hasCondition(vehicle, "broken")) return { feet: 0, why: "while broken" };
  if (hasCondition(vehicle, "grappled")) return { feet: 0, why: "while grappled" };
  if (vehicle.state.anchored) return { feet: 0, why: "at anchor" };
  const { glide } = vehicle.design;
  if (glide) return vehicle.altitude > 0 ? { feet: glide, why: "in a glide" } : { feet: 0, why: "once it has landed" };
  const tooHeavy = overloadReason(battle, vehicle);
  if (tooHeavy) return { feet: 0, why: tooHeavy };
  // A team runs on with nobody at the reins.
  if (vehicle.state.propulsion === "team") return pulledSpeed(vehicle);
  const wind = windOn(battle, vehicle);
  const limit = crewedSpeed(vehicle, printedSpeed(vehicle, wind, heading));
  const rigged = vehicle.state.propulsion === "sails" ? afterSailDamage(battle, vehicle, limit.feet) : limit.feet;
  if (rigged < limit.feet) return { feet: rigged, why: rigged ? "under torn sails" : "with its sails shot away" };
  const isHeadwind = vehicle.state.propulsion === "oars" && wind === opposite(heading);
  return isHeadwind ? { feet: halfRoundedUp(limit.feet), why: `${limit.why}, into the wind` } : limit;
}

function crewedSpeed(vehicle: Vehicle, printed: SpeedLimit): SpeedLimit {
  const { hands, needed } = manning(vehicle);
  if (printed.feet === 0 || hands >= needed) return printed;
  const why = `${printed.why}, with ${hands} of ${needed} hands`;
  if (hands * 2 < needed) return { feet: 0, why };
  const singleRower = vehicle.state.propulsion === "oars" ? vehicle.design.oars?.singleRower : undefined;
  return { feet: singleRower ?? halfSpeed(printed.feet), why };
}

/** The speed that it carries into its move. */
export function speedOf(battle: Battle, vehicle: Vehicle): number {
  const { feet } = fullSpeed(battle, vehicle);
  return vehicle.design.glide ? feet : Math.min(vehicle.speed, feet);
}

function halfRoundedUp(feet: number): number {
  return Math.ceil(feet / 2 / FEET_STEP) * FEET_STEP;
}

export function acceleration(battle: Battle, vehicle: Vehicle): number {
  return halfRoundedUp(fullSpeed(battle, vehicle).feet);
}

export function braking(vehicle: Vehicle): number {
  const { design, state } = vehicle;
  const { sails, oars, engine } = design;
  if (engine) return halfRoundedUp(engine.speed);
  if (state.propulsion === "team") return halfRoundedUp(teamSpeed(vehicle));
  if (state.propulsion === "oars") return halfRoundedUp(oars?.speed ?? 0);
  return state.propulsion === "sails" && sails ? halfRoundedUp(Math.max(sails.with, sails.across, sails.into)) : 0;
}

/** This round's drift: last round's, plus the current's speed. */
export function nextDrift(battle: Battle, vehicle: Vehicle): Drift | null {
  const { settings } = battle;
  const { drift, anchored } = vehicle.state;
  const most = vehicle.design.current ?? 0;
  const current = most === 0 || anchored || hasCondition(vehicle, "broken") ? null : currentUnder(battle, vehicle);
  if (!current) return null;
  const carried = drift?.toward === current.toward && !settings.steadyDrift ? drift.feet : 0;
  return { toward: current.toward, feet: Math.min(carried + current.speed, most) };
}
