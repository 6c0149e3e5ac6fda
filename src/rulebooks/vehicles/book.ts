import type { Settings } from "../../battle/battle.ts";
import { PACE } from "../../rules/course.ts";
import { attackAgainst } from "../../rules/d20.ts";
import type { Rulebook } from "../../rules/rulebook.ts";
import type { Trait } from "../../rules/traits.ts";
import { CATALOGUE } from "./catalogue.ts";
import { handles, isDodging, modifierOf, saves } from "./driver.ts";
import { armour, maxHp, settle, soak } from "./hull.ts";
import { badges, sheet } from "./sheet.ts";
import { complement, propulsionsOf, SPENT } from "./speed.ts";
import { turns } from "./turn.ts";
import { figuresShape, stateShape, type Vehicle } from "./vehicle.ts";

const MOST_HANDS = 9999;
const MOST_SPEED = 500;

function traits(vehicle: Vehicle, settings: Settings): Trait[] {
  const { design } = vehicle;
  const hands = { kind: "count", least: 0, most: MOST_HANDS } as const;
  const ofRowers: Trait[] = [
    { key: "largeCrew", label: "Large rowers", ...hands },
    { key: "exhaustion", label: "Rowers' exhaustion", kind: "count", least: 0, most: SPENT },
  ];
  return [
    { key: "hp", label: "Hit points", kind: "count", least: 0, most: maxHp(vehicle, settings) },
    { key: "speed", label: "Speed", kind: "count", least: 0, most: MOST_SPEED, step: PACE },
    { key: "propulsion", label: "Propulsion", kind: "choice", choices: propulsionsOf(design) },
    { key: "crew", label: "Crew", ...hands },
    { key: "spareHands", label: "Spare hands", ...hands },
    { key: "gunners", label: "Gunners", ...hands, blank: "enough" },
    ...(design.oars ? ofRowers : []),
    { key: "proficiency", label: "Driver's proficiency", kind: "count", least: 0, most: 20 },
    { key: "driverBonus", label: "Driver's modifier", kind: "count", least: -10, most: 20 },
    { key: "anchored", label: "At anchor", kind: "flag" },
    { key: "masterwork", label: "Masterwork", kind: "flag" },
    { key: "magical", label: "Magical", kind: "flag" },
  ];
}

function evasions(vehicle: Vehicle): string[] {
  return isDodging(vehicle) ? ["dodging"] : [];
}

export const vehicles: Rulebook<Vehicle> = {
  id: "vehicles",
  name: "Fifth-edition vehicles",
  catalogue: CATALOGUE,
  shapes: { design: figuresShape, state: stateShape },
  muster: (design) => ({
    size: design.size,
    hp: design.hp,
    crew: complement(design),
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
      gunners: null,
      spareHands: 0,
      largeCrew: 0,
      exhaustion: 0,
      sprint: 0,
    },
  }),
  traits,
  dimensions: ({ design }) => design,
  sheet,
  badges,
  rig: (_, { state: { propulsion, anchored } }) => ({
    sails: propulsion === "sails" && !anchored,
    oars: propulsion === "oars" && !anchored,
  }),
  turns,
  ship: {
    complement: ({ design }) => complement(design),
    hasHold: ({ design }) => design.decks !== undefined,
    parts: () => [],
    evasions,
    handles,
  },
  creature: null,
  modifier: modifierOf,
  body: () => "vessel",
  maxHp,
  armour,
  attacked: (vehicle, attack) =>
    attackAgainst(armour(vehicle), { ...attack, hindrances: [...attack.hindrances, ...evasions(vehicle)] }),
  saves,
  soak,
  settle,
};
