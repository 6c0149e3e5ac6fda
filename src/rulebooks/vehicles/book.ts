import { d20Attack } from "../../rules/combat/d20.ts";
import { stopDead } from "../../rules/movement/sudden-stop.ts";
import type { Rulebook } from "../../rules/rulebook.ts";
import { Transaction } from "../../rules/transaction.ts";
import { seatingRefusal } from "./cargo.ts";
import { CATALOGUE } from "./catalogue.ts";
import { armour, breakPoints, maxHp, reduceDamage, updateConditions } from "./damage.ts";
import { controlCheck, isDodging, modifierOf, savingThrow } from "./driver.ts";
import { redirectAttack, riderAdvantages, withMountedCombatant } from "./mounted-combatant.ts";
import { designSchema, maxCrew, stateSchema, type Vehicle } from "./schema.ts";
import { badges, sheet } from "./sheet.ts";
import { propulsionsOf } from "./speed.ts";
import { defaultTeam, isTeamShort, teamFeet, teamParts, teamRig } from "./team.ts";
import { afterTraitsChange, defaultTraits, traits } from "./traits.ts";
import { turns } from "./turn-rules.ts";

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
    vessel: ({ design }) =>
      design.element && !(design.element === "air" && design.engine) ? null : { sails: !!design.sails },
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
