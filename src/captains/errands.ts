import { type Battle, unitIn } from "../battle/battle.ts";
import { condensed } from "../battle/condensing.ts";
import { isBeaten, type Unit } from "../battle/unit.ts";
import { carrierOf } from "../battle/whereabouts.ts";
import type { Question, Ruled } from "../rules/decide.ts";
import { type Refusal, refuse } from "../rules/refusal.ts";
import { bookOf, type Scene } from "../rules/rulebook.ts";
import { areSquadronMates, targetRefusal } from "../rules/squadrons.ts";
import type { Errand } from "../view/errand.ts";
import { advanceEnds, advancingCaptain } from "./advance.ts";
import { type Captain, inStance, isFighting, playTurn, type Rolls, withRolls } from "./turns.ts";

/** With more vehicles than this, the computer's turns are played together, and not one by one. */
const MOST_WATCHED = 16;
const LONGEST_ADVANCE = 100;
const OWN_DICE: Rolls = { answers: [], ask: false };

/** Who gives the orders for a unit's turn, or `null` if the errand stops short of it. */
type Brief = (battle: Battle, unit: Unit) => Captain | null;

function vehicleOf(battle: Battle, unit: Unit): Unit {
  return carrierOf(battle, unit) ?? unit;
}

function briefFor(scene: Scene, first: Unit, errand: Errand): Brief {
  const { round, units } = scene.battle;
  const own = inStance();
  const isMate = (battle: Battle, unit: Unit): boolean =>
    unit.id === first.id || areSquadronMates(vehicleOf(scene.battle, first), vehicleOf(battle, unit));
  switch (errand.kind) {
    case "own": {
      const many = units.filter((unit) => bookOf(scene, unit).ship && !isBeaten(unit)).length > MOST_WATCHED;
      return (battle, unit) => (unit.stance && battle.round === round && (many || isMate(battle, unit)) ? own : null);
    }
    case "turn":
      return (battle, unit) => (battle.round === round && unit.id === first.id ? own : null);
    case "squadron": {
      const ordered = inStance(errand.stance);
      return (battle, unit) => {
        if (battle.round !== round || !isMate(battle, unit)) return null;
        return unit.aboard ? unit.stance && own : ordered;
      };
    }
    case "advance":
      return (battle) => (battle.round < round + LONGEST_ADVANCE ? advancingCaptain : null);
  }
}

/** A squadron's rolls come one after another, so each says whose it is. */
function askedBy({ name }: Unit, { needs }: Question): Question {
  return { needs: "purpose" in needs ? { ...needs, purpose: `${name}: ${needs.purpose}` } : needs };
}

/** Yields after each turn, so that whoever runs it can let the page breathe, or drop it. */
export function* runErrand(
  scene: Scene,
  errand: Errand,
  rolls: Rolls = OWN_DICE,
): Generator<void, Ruled | Refusal | Question> {
  const { books } = scene;
  let { battle } = scene;
  const first = isFighting(battle) && unitIn(battle, battle.active);
  if (!first) return refuse(battle.outcome ? "The battle is over." : "The battle has not begun.");
  const refusal = errand.kind === "squadron" && targetRefusal(battle, vehicleOf(battle, first), errand.stance);
  if (refusal) return refusal;
  const [brief, rule] = [briefFor(scene, first, errand), withRolls(rolls)];
  const turns: Ruled["entry"][] = [];
  for (let unit: Unit | undefined = first; unit && isFighting(battle); unit = unitIn(battle, battle.active)) {
    const captain = brief(battle, unit);
    if (!captain && errand.kind === "advance") return refuse(`Nobody would meet within ${LONGEST_ADVANCE} rounds.`);
    const turn = captain && playTurn({ battle, books }, captain, rule);
    if (!turn) break;
    if ("needs" in turn) return askedBy(unit, turn);
    const ends = errand.kind === "advance" && advanceEnds(battle, turn);
    if (ends === "before") break;
    turns.push(turn.entry);
    ({ battle } = turn);
    if (ends === "after") break;
    yield;
  }
  if (turns.length > 0) return { entry: condensed(turns.flat()), battle };
  return refuse(errand.kind === "advance" ? `${first.name} is already in contact.` : `${first.name} can do nothing.`);
}

/** The same, with no pause. */
export function finishErrand(scene: Scene, errand: Errand, rolls?: Rolls): Ruled | Refusal | Question {
  const running = runErrand(scene, errand, rolls);
  for (;;) {
    const { done, value } = running.next();
    if (done) return value;
  }
}
