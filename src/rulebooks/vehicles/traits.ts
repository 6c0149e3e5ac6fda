import type { Settings } from "../../battle/battle.ts";
import { FEET_STEP } from "../../rules/movement/course.ts";
import type { TraitOf, TraitValuesOf } from "../../rules/types/trait.ts";
import { ALTITUDE_TRAIT } from "../shared/altitude-trait.ts";
import { partDamageAfterTeamChange } from "../shared/team-damage.ts";
import { maxHp } from "./damage.ts";
import { MOUNTED_COMBATANT_TRAITS } from "./mounted-combatant.ts";
import { MAX_POUNDS, maxCrew, type Vehicle, type VehicleDesign } from "./schema.ts";
import { MAX_EXHAUSTION, propulsionsOf } from "./speed.ts";
import { animalsFor, MAX_TEAM_SIZE } from "./team.ts";

const MAX_HANDS = 9999;
const MAX_SPEED = 500;
const DRIVER_WEIGHT: TraitOf<Vehicle> = {
  key: "driverWeight",
  label: "Driver's weight (lb)",
  kind: "count",
  least: 1,
  most: 9999,
};

export function traits(vehicle: Vehicle, settings: Settings): TraitOf<Vehicle>[] {
  const { design } = vehicle;
  const hands = { kind: "count", least: 0, most: MAX_HANDS, lasts: true } as const;
  const rowerTraits: TraitOf<Vehicle>[] = [
    { key: "largeCrew", label: "Large rowers", ...hands, most: maxCrew(design) },
    { key: "exhaustion", label: "Rowers' exhaustion", kind: "count", least: 0, most: MAX_EXHAUSTION },
  ];
  const most = design.team?.most ?? MAX_TEAM_SIZE;
  const teamTraits: TraitOf<Vehicle>[] = [
    { key: "team", label: "Animals", kind: "list", choices: animalsFor(design), most, section: "Team" },
    { key: "teamIntelligence", label: "Team's Intelligence", kind: "count", least: 1, most: 30, section: "Team" },
  ];
  const loadTraits: TraitOf<Vehicle>[] = [
    { key: "passengers", label: "Other passengers", ...hands },
    { key: "cargo", label: "Cargo (lb)", kind: "count", least: 0, most: MAX_POUNDS, lasts: true },
  ];
  return [
    { key: "hp", label: "Hit points", kind: "count", least: 0, most: maxHp(vehicle, settings) },
    { key: "speed", label: "Speed", kind: "count", least: 0, most: MAX_SPEED, step: FEET_STEP },
    ...(design.element === "air" ? [ALTITUDE_TRAIT] : []),
    { key: "propulsion", label: "Propulsion", kind: "choice", choices: propulsionsOf(design) },
    ...(design.team ? teamTraits : []),
    { key: "crew", label: "Crew", ...hands, most: maxCrew(design) },
    { key: "spareHands", label: "Spare hands", ...hands },
    { key: "gunners", label: "Gunners", ...hands, blank: "enough" },
    ...(design.glide ? [] : loadTraits),
    ...(design.oars ? rowerTraits : []),
    { key: "proficiency", label: "Driver's proficiency", kind: "count", least: 0, most: 20 },
    { key: "driverBonus", label: "Driver's modifier", kind: "count", least: -10, most: 20 },
    ...(design.bears ? [DRIVER_WEIGHT] : []),
    ...(design.chariot ? MOUNTED_COMBATANT_TRAITS : []),
    ...(design.element ? [] : [{ key: "anchored", label: "At anchor", kind: "flag" } as const]),
    { key: "masterwork", label: "Masterwork", kind: "flag", section: "Quality" },
    { key: "magical", label: "Magical", kind: "flag", section: "Quality" },
  ];
}

/** Keeps its state legal for a stat block that has been altered. */
export function afterTraitsChange(
  vehicle: Vehicle,
  before: Vehicle,
): Pick<Vehicle, "size" | "crew" | "state" | "partDamage"> {
  const { design, state, partDamage } = vehicle;
  const usable = propulsionsOf(design);
  const propulsion = usable.includes(state.propulsion) ? state.propulsion : (usable[0] ?? "current");
  const team = state.team.filter((kind) => animalsFor(design).includes(kind));
  const kept = propulsion === state.propulsion && team.length === state.team.length;
  const fitted = kept ? state : { ...state, propulsion, team };
  // Those for whom a smaller ship has no work become spare hands.
  const surplus = Math.max(0, vehicle.crew - maxCrew(design));
  const next = surplus > 0 ? { ...fitted, spareHands: state.spareHands + surplus } : fitted;
  return {
    size: design.size,
    crew: vehicle.crew - surplus,
    state: next,
    partDamage: partDamageAfterTeamChange({ partDamage, state: next }, before),
  };
}

/** Spare hands of a fifth of its crew, as the book advises. */
export function defaultTraits(design: VehicleDesign): TraitValuesOf<Vehicle> {
  const spareHands = Math.min(design.passengers, Math.floor(maxCrew(design) / 5));
  return spareHands > 0 ? { spareHands } : {};
}
