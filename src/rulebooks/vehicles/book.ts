import type { Settings } from "../../battle/battle.ts";
import { d20Attack } from "../../rules/combat/d20.ts";
import { FEET_STEP } from "../../rules/movement/course.ts";
import { stopDead } from "../../rules/movement/sudden-stop.ts";
import type { Rulebook } from "../../rules/rulebook.ts";
import { Transaction } from "../../rules/transaction.ts";
import type { Trait, TraitValues } from "../../rules/types/trait.ts";
import { partDamageAfterTeamChange } from "../shared/team-damage.ts";
import { CATALOGUE } from "./catalogue.ts";
import { armour, breakPoints, maxHp, reduceDamage, updateConditions } from "./damage.ts";
import { controlCheck, isDodging, modifierOf, savingThrow } from "./driver.ts";
import { seatingRefusal } from "./load.ts";
import {
  MOUNTED_COMBATANT_TRAITS,
  redirectAttack,
  riderAdvantages,
  withMountedCombatant,
} from "./mounted-combatant.ts";
import {
  designSchema,
  MAX_ALTITUDE,
  MAX_POUNDS,
  maxCrew,
  stateSchema,
  type Vehicle,
  type VehicleDesign,
} from "./schema.ts";
import { badges, sheet } from "./sheet.ts";
import { MAX_EXHAUSTION, propulsionsOf } from "./speed.ts";
import { animalsFor, defaultTeam, isTeamShort, MAX_TEAM_SIZE, teamFeet, teamParts, teamRig } from "./team.ts";
import { turns } from "./turn-rules.ts";

const MAX_HANDS = 9999;
const MAX_SPEED = 500;
const DRIVER_WEIGHT: Trait = {
  key: "driverWeight",
  label: "Driver's weight (lb)",
  kind: "count",
  least: 1,
  most: 9999,
};

function traits(vehicle: Vehicle, settings: Settings): Trait[] {
  const { design } = vehicle;
  const hands = { kind: "count", least: 0, most: MAX_HANDS, lasts: true } as const;
  const rowerTraits: Trait[] = [
    { key: "largeCrew", label: "Large rowers", ...hands, most: maxCrew(design) },
    { key: "exhaustion", label: "Rowers' exhaustion", kind: "count", least: 0, most: MAX_EXHAUSTION },
  ];
  const most = design.team?.most ?? MAX_TEAM_SIZE;
  const teamTraits: Trait[] = [
    { key: "team", label: "Animals", kind: "list", choices: animalsFor(design), most, section: "Team" },
    { key: "teamIntelligence", label: "Team's Intelligence", kind: "count", least: 1, most: 30, section: "Team" },
  ];
  const loadTraits: Trait[] = [
    { key: "passengers", label: "Other passengers", ...hands },
    { key: "cargo", label: "Cargo (lb)", kind: "count", least: 0, most: MAX_POUNDS, lasts: true },
  ];
  const altitude: Trait = {
    key: "altitude",
    label: "Height",
    kind: "count",
    least: 0,
    most: MAX_ALTITUDE,
    step: FEET_STEP,
  };
  return [
    { key: "hp", label: "Hit points", kind: "count", least: 0, most: maxHp(vehicle, settings) },
    { key: "speed", label: "Speed", kind: "count", least: 0, most: MAX_SPEED, step: FEET_STEP },
    ...(design.element === "air" ? [altitude] : []),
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

/** Keeps it in step with a stat block that has been altered. */
function afterTraitsChange(vehicle: Vehicle, before: Vehicle): Pick<Vehicle, "size" | "crew" | "state" | "partDamage"> {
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

/** A fifth of its crew, as the book advises. */
function defaultTraits(design: VehicleDesign): TraitValues {
  const spareHands = Math.min(design.passengers, Math.floor(maxCrew(design) / 5));
  return spareHands > 0 ? { spareHands } : {};
}

function onPartLost(tx: Transaction, vehicle: Vehicle): void {
  if (vehicle.speed === 0 || vehicle.state.propulsion !== "team" || !isTeamShort(vehicle)) return;
  tx.log({ tone: "fate", id: vehicle.id, text: `${vehicle.name} has too few animals left to pull it, and stops.` });
  stopDead(tx, vehicle);
}

function attackerDisadvantages(vehicle: Vehicle): string[] {
  return isDodging(vehicle) ? ["dodging"] : [];
}

export const vehicles: Rulebook<Vehicle> = {
  id: "vehicles",
  name: "Fifth-edition vehicles",
  catalogue: CATALOGUE,
  schemas: { design: designSchema, state: stateSchema },
  publicStateKeys: [
    "propulsion",
    "helm",
    "drift",
    "anchored",
    "sinking",
    "masterwork",
    "magical",
    "proficiency",
    "shielding",
    "mountedCombatant",
    "team",
  ],
  initialFields: (design) => ({
    size: design.size,
    hp: design.hp,
    crew: maxCrew(design),
    state: {
      propulsion: propulsionsOf(design)[0] ?? "current",
      helm: null,
      fired: false,
      drift: null,
      anchored: false,
      sinking: null,
      masterwork: false,
      magical: false,
      proficiency: 2,
      driverBonus: 0,
      driverWeight: 180,
      mountedCombatant: false,
      shielding: false,
      gunners: null,
      spareHands: 0,
      largeCrew: 0,
      exhaustion: 0,
      sprint: 0,
      team: defaultTeam(design),
      teamIntelligence: 2,
      passengers: 0,
      cargo: 0,
      rise: 0,
    },
  }),
  defaultTraits,
  traits,
  afterTraitsChange,
  dimensions: (vehicle) => ({ length: vehicle.design.length + teamFeet(vehicle), beam: vehicle.design.beam }),
  sheet,
  badges,
  rig(_, vehicle) {
    const inUse = vehicle.state.anchored ? null : vehicle.state.propulsion;
    return { sails: inUse === "sails", oars: inUse === "oars", team: teamRig(vehicle) };
  },
  turns,
  ship: {
    maxCrew: ({ design }) => maxCrew(design),
    hasHold: ({ design }) => design.decks !== undefined,
    parts: teamParts,
    onPartLost,
    transfer: seatingRefusal,
    redirectAttack,
    riderAdvantages,
    attackerDisadvantages,
    controlCheck,
  },
  creature: null,
  modifier: modifierOf,
  bodyKind: () => "vessel",
  maxHp,
  breakPoint: (vehicle, settings) => breakPoints(vehicle, settings).broken,
  armour,
  attackRollAgainst: (vehicle, attack) =>
    d20Attack(armour(vehicle), {
      ...attack,
      disadvantages: [...attack.disadvantages, ...attackerDisadvantages(vehicle)],
    }),
  savingThrow: (scene, vehicle, request) =>
    withMountedCombatant(vehicle, request, savingThrow(scene, vehicle, request)),
  reduceDamage,
  updateConditions,
};
