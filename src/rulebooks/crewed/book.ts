import { unitWithChanges } from "../../battle/apply.ts";
import type { Settings, Terrain } from "../../battle/battle.ts";
import { terrainOf } from "../../battle/spatial-queries.ts";
import { conditionsWith, crewOf, hasCondition, type Unit } from "../../battle/unit.ts";
import { dice } from "../../dice/notation.ts";
import { footprint } from "../../grid/hull.ts";
import { d20Attack, d20Check, modifierIn } from "../../rules/combat/d20.ts";
import { helmsmanBonus } from "../../rules/crew/command.ts";
import { collisionBySize, hullContact, landContact } from "../../rules/movement/collision-rules.ts";
import { FEET_STEP } from "../../rules/movement/course.ts";
import type { Rulebook, Scene, TurnRules } from "../../rules/rulebook.ts";
import type { Transaction } from "../../rules/transaction.ts";
import type { Trait } from "../../rules/types/trait.ts";
import { withBatteries } from "../../rules/units/parts.ts";
import { shipStatBlockSchema } from "../../rules/units/ship-stat-block.ts";
import { capitalised } from "../../rules/words.ts";
import { MAX_ALTITUDE } from "../vehicles/schema.ts";
import { CATALOGUE } from "./catalogue.ts";
import { designMaxHp, parts, reduceHullDamage, speedOf, travelsBy } from "./damage.ts";
import { fallFromAloft } from "./flight.ts";
import { driftOf, fireRefusal, helmChoices, plan, spendActions, toggles } from "./orders.ts";
import { type CrewedShip, stateSchema } from "./schema.ts";
import { badges, sheet } from "./sheet.ts";
import { batteriesFor, defaultWeapons, weaponSlotChoices } from "./weapons.ts";

const PROFICIENCY = 2;
const TURN_START_STATE = { spent: 0, moves: 0, firing: [], drifted: false } satisfies Partial<CrewedShip["state"]>;

function maxHp({ design }: CrewedShip, settings: Settings): number {
  return designMaxHp(design, settings);
}

function traits(ship: CrewedShip, settings: Settings): Trait[] {
  const { design } = ship;
  const { crew, slots, drives } = design;
  const propulsion: Trait = { key: "propulsion", label: "Propulsion", kind: "choice", choices: ["sails", "oars"] };
  const altitude: Trait = {
    key: "altitude",
    label: "Height",
    kind: "count",
    least: 0,
    most: MAX_ALTITUDE,
    step: FEET_STEP,
  };
  return [
    { key: "hp", label: "Hit points", kind: "count", least: 0, most: maxHp(ship, settings) },
    { key: "crew", label: "Hirelings", kind: "count", least: 0, most: crew },
    ...(drives.some(({ kind }) => kind === "sails") ? [propulsion] : []),
    ...(travelsBy(design, "air") ? [altitude] : []),
    {
      key: "weapons",
      label: "Weapons",
      kind: "list",
      choices: weaponSlotChoices(design),
      most: slots,
      section: "Weapons",
    },
    { key: "anchored", label: "At anchor", kind: "flag" },
  ];
}

/** What flies is at home on both water and open ground. */
function contactWith(scene: Scene, ship: CrewedShip, other: Unit | Terrain): ReturnType<TurnRules["contactWith"]> {
  if (typeof other !== "string") return hullContact(scene, ship, other, false);
  const [flies, rolls] = [travelsBy(ship.design, "air"), travelsBy(ship.design, "land")];
  if ((flies || rolls) && landContact(scene, ship, other) === "passes") return "passes";
  return flies || !rolls || travelsBy(ship.design, "water") ? hullContact(scene, ship, other, false) : "stops";
}

function isOutOfWater({ battle }: Scene, ship: CrewedShip): boolean {
  const under = terrainOf(battle.chart).within(footprint(ship));
  return under.some(({ value }) => value !== "water" && value !== "shallows");
}

function updateConditions(tx: Transaction, ship: CrewedShip): void {
  const lost = ship.hp === 0;
  if (lost === (hasCondition(ship, "sunk") || hasCondition(ship, "destroyed"))) return;
  if (lost && ship.altitude > 0) fallFromAloft(tx, ship);
  const ashore = (travelsBy(ship.design, "land") || travelsBy(ship.design, "air")) && isOutOfWater(tx, ship);
  const conditions = conditionsWith(tx.latest(ship), { sunk: lost && !ashore, destroyed: lost && ashore });
  tx.changeUnit(ship, { conditions });
  const fate = ashore ? (lost ? "is destroyed" : "is rebuilt") : lost ? "sinks" : "is raised";
  tx.log({ tone: "fate", id: ship.id, text: `${ship.name} ${fate}.` });
}

const turns: TurnRules<CrewedShip> = {
  initiative: (_, { design: { scores } }) => ({
    dice: dice(1, 20, modifierIn(scores, "dexterity")),
    tieBreak: scores.dexterity,
  }),
  startTurn: (tx, ship) => tx.changeUnit(ship, { loading: ship.loading.map(() => 0), state: TURN_START_STATE }),
  forcedOrder: (scene, ship) => driftOf(scene, ship) && { do: "coast", unit: ship.id },
  atNextTurn: (ship) => unitWithChanges(ship, { state: TURN_START_STATE }),
  plan,
  spendAction: (_, ship) => spendActions(ship),
  fireRefusal,
  provokes: () => true,
  helmChoices,
  toggles,
  fullSpeed: ({ battle }, ship, heading) => speedOf(battle, ship, heading).feet,
  contactWith,
  collide: (scene, ship, encounter) =>
    collisionBySize(scene, ship, encounter, {
      ram: ship.state.weapons.includes("ram"),
      dc: 10 + modifierIn(ship.design.scores, "strength") + (crewOf(ship) > 0 ? PROFICIENCY : 0),
    }),
  // It has no momentum to lose.
  halt: () => undefined,
};

export const crewed: Rulebook<CrewedShip> = {
  id: "crewed",
  name: "Crewed ships",
  catalogue: CATALOGUE,
  schemas: { design: shipStatBlockSchema, state: stateSchema },
  publicStateKeys: ["propulsion", "weapons", "anchored"],
  initialFields: (design) => ({
    size: design.size,
    hp: design.hull.hp,
    crew: design.crew,
    state: { propulsion: "sails", weapons: defaultWeapons(design), anchored: false, ...TURN_START_STATE },
  }),
  traits,
  afterTraitsChange: ({ design, state }) => ({ design: withBatteries(design, batteriesFor(design, state.weapons)) }),
  dimensions: ({ design }) => design,
  sheet,
  badges,
  rig({ battle }, ship) {
    const by = ship.state.anchored ? undefined : speedOf(battle, ship).by?.kind;
    return { sails: by === "sails", oars: by === "oars" };
  },
  turns,
  ship: {
    maxCrew: ({ design }) => design.crew,
    hasHold: ({ design }) => design.hold,
    parts,
    attackerDisadvantages: () => [],
    controlCheck: (scene, ship, dc) =>
      d20Check({
        name: `${ship.name}'s helmsman`,
        bonus: (helmsmanBonus(scene, ship) ?? 0) + PROFICIENCY,
        dc,
        advantages: [],
        disadvantages: [],
      }),
  },
  creature: null,
  bodyKind: () => "vessel",
  maxHp,
  armour: ({ design }) => design.hull.ac,
  modifier: ({ design }, ability) => modifierIn(design.scores, ability),
  attackRollAgainst: ({ design }, attack) => d20Attack(design.hull.ac, attack),
  savingThrow: (_, { name, design }, { ability, dc, disadvantages = [] }) =>
    d20Check({
      name: `${name}'s ${capitalised(ability)} save`,
      bonus: modifierIn(design.scores, ability),
      dc,
      advantages: [],
      disadvantages,
    }),
  reduceDamage: ({ design }, blow) => reduceHullDamage(design.hull, blow),
  updateConditions,
};
