import { crewOf } from "../../battle/unit.ts";
import { modifier } from "../../rules/combat/d20.ts";
import { rollUnder } from "../../rules/combat/roll-under.ts";
import type { Rulebook } from "../../rules/rulebook.ts";
import { capitalised } from "../../rules/words.ts";
import { CATALOGUE } from "./catalogue.ts";
import { checkBonus, checkOf, DEFAULT_SCORE, scoreOf } from "./checks.ts";
import { armour, attackRollAgainst, updateConditions } from "./damage.ts";
import { printedHp, sizeCategoryOf } from "./hull-size.ts";
import { optimalCrew } from "./installed-modules.ts";
import { type Boat, designSchema, stateSchema } from "./schema.ts";
import { badges, sheet } from "./sheet.ts";
import { maxCrew, maxHp } from "./stats.ts";
import { afterTraitsChange, traits } from "./traits.ts";
import { TURN_START_STATE, turns } from "./turn-rules.ts";

const DEFAULT_LEAK_RATE = 2;
const MAX_OPEN_BOAT_SIZE = 2;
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
    vessel: () => ({ sails: true }),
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
