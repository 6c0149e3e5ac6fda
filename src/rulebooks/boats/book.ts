import { changed } from "../../battle/apply.ts";
import type { UnitChanges } from "../../battle/events.ts";
import { crewOf } from "../../battle/unit.ts";
import { dice } from "../../dice/notation.ts";
import { collisionBySize, meetingOfHull } from "../../rules/collisions.ts";
import { attackAgainst, modifier } from "../../rules/d20.ts";
import { anchorSwitch } from "../../rules/free-move.ts";
import { rollUnder } from "../../rules/roll-under.ts";
import type { Attack, AttackTrial, Rulebook, TurnRules } from "../../rules/rulebook.ts";
import { capitalised } from "../../rules/words.ts";
import { type Boat, figuresShape, stateShape } from "./boat.ts";
import { settle, takeInWater } from "./breaches.ts";
import { complement, maxHp, refitted, traits } from "./build.ts";
import { CATALOGUE } from "./catalogue.ts";
import { bonusTo, checkOf, scoreOf, USUAL_SCORE } from "./checks.ts";
import { hasWorking, optimalCrew } from "./fittings.ts";
import { categoryOf, classOf, printedHp } from "./hull.ts";
import { driftOf, helm, holdsFire, plan, reloadedForTurn, spendAction, stations } from "./orders.ts";
import { badges, sheet, TO_HIT } from "./sheet.ts";
import { speedOf, statsOf } from "./stats.ts";

const PROFICIENCY = 2;
const USUAL_LEAK_RATE = 2;
const LARGEST_OPEN_BOAT = 2;
const FRESH = { moved: false, acted: false, drifted: false } as const;

function armour(boat: Boat): number {
  return statsOf(boat).ac.total;
}

function attacked(boat: Boat, attack: Attack): AttackTrial {
  const ac = armour(boat);
  const trial = attackAgainst(TO_HIT - ac, attack);
  return {
    ...trial,
    roll(play, purpose) {
      const { result, working } = trial.roll(play, purpose);
      return { result, working: `descending AC ${ac} counts as ${TO_HIT - ac}. ${working}` };
    },
  };
}

function newTurn(boat: Boat): UnitChanges<Boat> {
  return { loading: reloadedForTurn(boat), state: FRESH };
}

const turns: TurnRules<Boat> = {
  initiative: (_, { state: { dexterity } }) => ({ dice: dice(1, 20, modifier(dexterity)), tieBreak: dexterity }),
  start(play, boat) {
    play.change(boat, newTurn(boat));
    takeInWater(play, play.latest(boat));
  },
  forcedOrder: (scene, boat) => driftOf(scene, boat) && { do: "coast", unit: boat.id },
  refreshed: (boat) => changed(boat, newTurn(boat)),
  plan,
  spendAction,
  holdsFire,
  stations,
  provokes: () => true,
  helm,
  switches: (_, boat) => [anchorSwitch(boat, boat.state.anchored)],
  fullSpeed: (_, boat) => speedOf(boat),
  meets: (scene, boat, other) => meetingOfHull(scene, boat, other, classOf(boat.state).access === "no"),
  collide: (scene, boat, meeting) =>
    collisionBySize(scene, boat, meeting, {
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
  shapes: { design: figuresShape, state: stateShape },
  outward: [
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
  muster: ({ build, modules }) => ({
    size: categoryOf(build),
    hp: printedHp(build),
    crew: optimalCrew(modules, build),
    state: {
      ...build,
      length: null,
      traded: 0,
      battleBonus: false,
      strength: USUAL_SCORE,
      dexterity: USUAL_SCORE,
      constitution: USUAL_SCORE,
      disabledModules: [],
      leakRate: USUAL_LEAK_RATE,
      anchored: false,
      ...FRESH,
    },
  }),
  traits,
  refitted,
  dimensions: ({ design }) => design,
  sheet,
  badges,
  rig({ battle: { wind } }, boat) {
    const underWay = crewOf(boat) > 0 && !boat.state.anchored;
    return { sails: underWay && wind !== null, oars: underWay && (!wind || boat.state.size <= LARGEST_OPEN_BOAT) };
  },
  turns,
  ship: {
    complement,
    hasHold: ({ state }) => state.size > LARGEST_OPEN_BOAT,
    parts: () => [],
    evasions: () => [],
    boarding: (boat) => bonusTo(boat, "boarding"),
    handles: (_, boat) => checkOf(boat, "navigation"),
  },
  creature: null,
  body: () => "vessel",
  maxHp,
  armour,
  // A grapple, which is a contest of Strength, counts as a boarding check.
  modifier: (boat, ability) =>
    modifier(scoreOf(boat, ability)) + (ability === "strength" ? bonusTo(boat, "boarding") : 0),
  attacked,
  saves: (_, boat, { ability, hindrances }) =>
    rollUnder(`${boat.name}'s ${capitalised(ability)} save`, scoreOf(boat, ability), hindrances),
  soak: (_, { amount }) => ({ amount, working: [] }),
  settle,
};
