import { unitWithChanges } from "../../battle/apply.ts";
import type { UnitChanges } from "../../battle/events.ts";
import { crewOf } from "../../battle/unit.ts";
import { dice } from "../../dice/notation.ts";
import { d20Attack, modifier } from "../../rules/combat/d20.ts";
import { rollUnder } from "../../rules/combat/roll-under.ts";
import { collisionBySize, hullContact } from "../../rules/movement/collision-rules.ts";
import { anchorToggle } from "../../rules/movement/free-move.ts";
import type { AttackRoll, Rulebook, TurnRules } from "../../rules/rulebook.ts";
import type { AttackModifiers } from "../../rules/types/rolls.ts";
import { capitalised } from "../../rules/words.ts";
import { CATALOGUE } from "./catalogue.ts";
import { checkBonus, checkOf, DEFAULT_SCORE, scoreOf } from "./checks.ts";
import { takeInWater, updateConditions } from "./damage.ts";
import { printedHp, sizeCategoryOf, sizeClassOf } from "./hull-size.ts";
import { hasWorking, optimalCrew } from "./installed-modules.ts";
import { driftOf, fireRefusal, helmChoices, plan, readyBatteries, reloadedForTurn, spendAction } from "./orders.ts";
import { type Boat, designSchema, stateSchema } from "./schema.ts";
import { badges, sheet, TO_HIT } from "./sheet.ts";
import { speedOf, statsOf } from "./stats.ts";
import { afterTraitsChange, maxCrew, maxHp, traits } from "./traits.ts";

const PROFICIENCY = 2;
const DEFAULT_LEAK_RATE = 2;
const MAX_OPEN_BOAT_SIZE = 2;
const TURN_START_STATE = { moved: false, acted: false, drifted: false } as const;

function armour(boat: Boat): number {
  return statsOf(boat).ac.total;
}

function attackRollAgainst(boat: Boat, attack: AttackModifiers): AttackRoll {
  const ac = armour(boat);
  const checkRoll = d20Attack(TO_HIT - ac, attack);
  return {
    ...checkRoll,
    roll(tx, purpose) {
      const { result, working } = checkRoll.roll(tx, purpose);
      return { result, working: `descending AC ${ac} counts as ${TO_HIT - ac}. ${working}` };
    },
  };
}

function changesAtTurnStart(boat: Boat): UnitChanges<Boat> {
  return { loading: reloadedForTurn(boat), state: TURN_START_STATE };
}

const turns: TurnRules<Boat> = {
  initiative: (_, { state: { dexterity } }) => ({ dice: dice(1, 20, modifier(dexterity)), tieBreak: dexterity }),
  startTurn(tx, boat) {
    tx.changeUnit(boat, changesAtTurnStart(boat));
    takeInWater(tx, tx.latest(boat));
  },
  forcedOrder: (scene, boat) => driftOf(scene, boat) && { do: "coast", unit: boat.id },
  atNextTurn: (boat) => unitWithChanges(boat, changesAtTurnStart(boat)),
  plan,
  spendAction,
  fireRefusal,
  readyBatteries,
  provokes: () => true,
  helmChoices,
  toggles: (_, boat) => [anchorToggle(boat, boat.state.anchored)],
  fullSpeed: (_, boat) => speedOf(boat),
  contactWith: (scene, boat, other) => hullContact(scene, boat, other, sizeClassOf(boat.state).access === "no"),
  collide: (scene, boat, encounter) =>
    collisionBySize(scene, boat, encounter, {
      ram: hasWorking(boat, "ram"),
      dc: 10 + modifier(boat.state.strength) + (crewOf(boat) > 0 ? PROFICIENCY : 0),
    }),
  // It has no momentum to lose.
  halt: () => undefined,
};

export const boats: Rulebook<Boat> = {
  id: "boats",
  name: "Old-school boats",
  catalogue: CATALOGUE,
  schemas: { design: designSchema, state: stateSchema },
  publicStateKeys: [
    "level",
    "size",
    "focus",
    "modules",
    "weapons",
    "length",
    "battleBonus",
    "strength",
    "dexterity",
    "constitution",
    "anchored",
  ],
  initialFields: ({ build, modules }) => ({
    size: sizeCategoryOf(build),
    hp: printedHp(build),
    crew: optimalCrew(modules, build),
    state: {
      ...build,
      length: null,
      traded: 0,
      battleBonus: false,
      strength: DEFAULT_SCORE,
      dexterity: DEFAULT_SCORE,
      constitution: DEFAULT_SCORE,
      disabledModules: [],
      leakRate: DEFAULT_LEAK_RATE,
      anchored: false,
      ...TURN_START_STATE,
    },
  }),
  traits,
  afterTraitsChange,
  dimensions: ({ design }) => design,
  sheet,
  badges,
  rig({ battle: { wind } }, boat) {
    const underWay = crewOf(boat) > 0 && !boat.state.anchored;
    return { sails: underWay && wind !== null, oars: underWay && (!wind || boat.state.size <= MAX_OPEN_BOAT_SIZE) };
  },
  turns,
  ship: {
    maxCrew,
    hasHold: ({ state }) => state.size > MAX_OPEN_BOAT_SIZE,
    parts: () => [],
    attackerDisadvantages: () => [],
    boardingBonus: (boat) => checkBonus(boat, "boarding"),
    controlCheck: (_, boat) => checkOf(boat, "navigation"),
  },
  creature: null,
  bodyKind: () => "vessel",
  maxHp,
  armour,
  // A grapple, which is a contest of Strength, counts as a boarding check.
  modifier: (boat, ability) =>
    modifier(scoreOf(boat, ability)) + (ability === "strength" ? checkBonus(boat, "boarding") : 0),
  attackRollAgainst,
  savingThrow: (_, boat, { ability, disadvantages }) =>
    rollUnder(`${boat.name}'s ${capitalised(ability)} save`, scoreOf(boat, ability), disadvantages),
  reduceDamage: (_, { amount }) => ({ amount, working: [] }),
  updateConditions,
};
