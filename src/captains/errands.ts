import { type Battle, unitIn } from "../battle/battle.ts";
import { condensed } from "../battle/condensing.ts";
import type { BattleEvent } from "../battle/events.ts";
import { isBeaten, type Unit } from "../battle/unit.ts";
import { carrierOf } from "../battle/whereabouts.ts";
import type { Ruled } from "../rules/decide.ts";
import { type Refusal, refuse } from "../rules/refusal.ts";
import { bookOf, type Scene } from "../rules/rulebook.ts";
import { areSquadronMates } from "../rules/squadrons.ts";
import type { Errand } from "../view/errand.ts";
import { type Captain, inStance, isFighting, takeTurn } from "./turns.ts";

/** With more vehicles than this, the computer's turns are played together, and not one by one. */
const MOST_WATCHED = 16;
const LONGEST_ADVANCE = 100;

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
      return (battle) => (battle.round < round + LONGEST_ADVANCE ? own : null);
  }
}

function isContact(event: BattleEvent): boolean {
  return ["fired", "struck", "burst"].includes(event.was) || (event.was === "noted" && event.note.tone === "collision");
}

/** Yields after each turn, so that whoever runs it can let the page breathe, or drop it. */
export function* runErrand(scene: Scene, errand: Errand): Generator<void, Ruled | Refusal> {
  const { books } = scene;
  let { battle } = scene;
  const first = isFighting(battle) && unitIn(battle, battle.active);
  if (!first) return refuse(battle.outcome ? "The battle is over." : "The battle has not begun.");
  const brief = briefFor(scene, first, errand);
  const turns: Ruled["entry"][] = [];
  for (let unit: Unit | undefined = first; unit && isFighting(battle); unit = unitIn(battle, battle.active)) {
    const captain = brief(battle, unit);
    if (!captain && errand.kind === "advance") return refuse(`Nobody would meet within ${LONGEST_ADVANCE} rounds.`);
    const turn = captain && takeTurn({ battle, books }, captain);
    if (!turn || (errand.kind === "advance" && turn.entry.some(isContact))) break;
    turns.push(turn.entry);
    ({ battle } = turn);
    yield;
  }
  if (turns.length > 0) return { entry: condensed(turns.flat()), battle };
  return refuse(errand.kind === "advance" ? `${first.name} is already in contact.` : `${first.name} can do nothing.`);
}

/** The same, with no pause. */
export function finishErrand(scene: Scene, errand: Errand): Ruled | Refusal {
  const running = runErrand(scene, errand);
  for (;;) {
    const { done, value } = running.next();
    if (done) return value;
  }
}
