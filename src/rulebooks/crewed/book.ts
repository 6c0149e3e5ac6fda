import { changed } from "../../battle/apply.ts";
import type { Settings } from "../../battle/battle.ts";
import { conditionsWith, crewOf, has } from "../../battle/unit.ts";
import { dice } from "../../dice/notation.ts";
import { collisionBySize, meetingOfHull } from "../../rules/collisions.ts";
import { helmsmanBonus } from "../../rules/company.ts";
import { attackAgainst, modifierIn, testAgainst } from "../../rules/d20.ts";
import { hullPointsOf } from "../../rules/damage.ts";
import { withBatteries } from "../../rules/parts.ts";
import type { Rulebook, TurnRules } from "../../rules/rulebook.ts";
import type { Trait } from "../../rules/traits.ts";
import { capitalised } from "../../rules/words.ts";
import { batteriesFor, CATALOGUE, usualWeapons } from "./catalogue.ts";
import { parts, speedOf } from "./components.ts";
import { driftOf, helm, holdsFire, plan, spend, switches } from "./orders.ts";
import { badges, sheet } from "./sheet.ts";
import { ARMAMENTS, figuresShape, type Ship, stateShape } from "./ship.ts";

const PROFICIENCY = 2;
const FRESH = { spent: 0, drifted: false } as const;

function maxHp({ design }: Ship, settings: Settings): number {
  return hullPointsOf(design.hull.hp, settings);
}

function traits(ship: Ship, settings: Settings): Trait[] {
  const { crew, slots } = ship.design;
  return [
    { key: "hp", label: "Hit points", kind: "count", least: 0, most: maxHp(ship, settings) },
    { key: "crew", label: "Hirelings", kind: "count", least: 0, most: crew },
    { key: "propulsion", label: "Propulsion", kind: "choice", choices: ["sails", "oars"] },
    { key: "weapons", label: "Weapons", kind: "list", choices: ARMAMENTS, most: slots, section: "Weapons" },
    { key: "anchored", label: "At anchor", kind: "flag" },
  ];
}

const turns: TurnRules<Ship> = {
  initiative: (_, { design: { scores } }) => ({
    dice: dice(1, 20, modifierIn(scores, "dexterity")),
    tieBreak: scores.dexterity,
  }),
  start: (play, ship) => play.change(ship, { loading: ship.loading.map(() => 0), state: FRESH }),
  forcedOrder: (scene, ship) => driftOf(scene, ship) && { do: "coast", unit: ship.id },
  refreshed: (ship) => changed(ship, { state: FRESH }),
  plan,
  spendAction: (_, ship) => spend(ship),
  holdsFire,
  provokes: () => true,
  helm,
  switches,
  fullSpeed: ({ battle }, ship, heading) => speedOf(battle, ship, heading).feet,
  meets: (scene, ship, other) => meetingOfHull(scene, ship, other, false),
  collide: (scene, ship, meeting) =>
    collisionBySize(scene, ship, meeting, {
      ram: ship.state.weapons.includes("ram"),
      dc: 10 + modifierIn(ship.design.scores, "strength") + (crewOf(ship) > 0 ? PROFICIENCY : 0),
    }),
  // It has no momentum to lose.
  halt: () => undefined,
};

export const crewed: Rulebook<Ship> = {
  id: "crewed",
  name: "Crewed ships",
  catalogue: CATALOGUE,
  shapes: { design: figuresShape, state: stateShape },
  outward: ["propulsion", "weapons", "anchored"],
  muster: (design) => ({
    size: "gargantuan",
    hp: design.hull.hp,
    crew: design.crew,
    state: { propulsion: "sails", weapons: usualWeapons(design), anchored: false, ...FRESH },
  }),
  traits,
  refitted: ({ design, state }) => ({ design: withBatteries(design, batteriesFor(state.weapons)) }),
  dimensions: ({ design }) => design,
  sheet,
  badges,
  rig({ battle }, ship) {
    const { by, feet } = speedOf(battle, ship);
    const underWay = feet > 0 && !ship.state.anchored;
    return { sails: underWay && by === "sails", oars: underWay && by === "oars" };
  },
  turns,
  ship: {
    complement: ({ design }) => design.crew,
    hasHold: ({ design }) => design.hold,
    parts,
    evasions: () => [],
    handles: (scene, ship, dc) =>
      testAgainst({
        name: `${ship.name}'s helmsman`,
        bonus: (helmsmanBonus(scene, ship) ?? 0) + PROFICIENCY,
        dc,
        aids: [],
        hindrances: [],
      }),
  },
  creature: null,
  body: () => "vessel",
  maxHp,
  armour: ({ design }) => design.hull.ac,
  modifier: ({ design }, ability) => modifierIn(design.scores, ability),
  attacked: ({ design }, attack) => attackAgainst(design.hull.ac, attack),
  saves: (_, { name, design }, { ability, dc, hindrances = [] }) =>
    testAgainst({
      name: `${name}'s ${capitalised(ability)} save`,
      bonus: modifierIn(design.scores, ability),
      dc,
      aids: [],
      hindrances,
    }),
  soak: ({ design: { hull } }, { amount }) =>
    amount >= hull.threshold
      ? { amount, working: [] }
      : { amount: 0, working: [`does not reach threshold ${hull.threshold}`] },
  settle(play, ship) {
    const sunk = ship.hp === 0;
    if (sunk === has(ship, "sunk")) return;
    play.change(ship, { conditions: conditionsWith(ship, { sunk }) });
    play.note({ tone: "fate", id: ship.id, text: `${ship.name} ${sunk ? "sinks" : "is raised"}.` });
  },
};
