import { unitIn } from "../../battle/battle.ts";
import { forgetTurn } from "../actions/resources.ts";
import { applyZones, expireZones } from "../combat/area-effects.ts";
import { clearFired } from "../combat/fire-volley.ts";
import { driftLoose, driftUnitsWithoutTurn } from "../movement/drift-swimmers-and-objects.ts";
import { actionRulesOf, armamentRulesOf, type Scene, turnRulesOf } from "../rulebook.ts";
import { Transaction } from "../transaction.ts";
import { canAct, nextToAct, reasonToSitOut, takesTurns } from "./turn-order.ts";
import { shiftWind } from "./wind-shifts.ts";

/** Ends the present turn and starts the next, in this round or the next, if any unit can take one. */
export function passTurn(tx: Transaction): void {
  const { active } = tx.battle;
  const last = unitIn(tx.battle, active);
  if (last) {
    actionRulesOf(tx)?.turnEnds(tx, last);
    driftLoose(tx, tx.latest(last));
  }
  forgetTurn(tx);
  startNextTurn(tx);
}

function startNextTurn(tx: Transaction): void {
  const { units, round, active } = tx.battle;
  const [next, actionRules] = [nextToAct(tx), actionRulesOf(tx)];
  if (next) {
    tx.changeBattle({ active: next.id, acted: false });
    tx.changeUnit(next, { lastRound: round, ...(next.joinedIn && { joinedIn: null }) });
    actionRules?.beforeTurnStarts(tx, next);
    turnRulesOf(tx, next).startTurn(tx, tx.latest(next));
    armamentRulesOf(tx)?.turnStarted(tx, next);
    actionRules?.afterTurnStarts(tx, next);
    applyZones(tx, ({ id }) => id === next.id);
  } else if (units.some((unit) => canAct(tx, unit))) {
    // Objects and those who sat the round out have had no turn on which to be struck.
    applyZones(tx, ({ lastRound }) => lastRound < round);
    actionRules?.roundEnds(tx);
    tx.changeBattle({ round: round + 1 });
    driftUnitsWithoutTurn(tx, round);
    clearFired(tx);
    tx.log({ tone: "round", text: `Round ${round + 1}` });
    shiftWind(tx);
    actionRules?.roundStarts(tx);
    expireZones(tx);
    startNextTurn(tx);
  } else if (active !== null) {
    tx.changeBattle({ active: null });
  }
}

/** Whether the turn lies with a wreck, with someone who sits it out, or with nobody while somebody could act. */
export function mustPassTurn(scene: Scene): boolean {
  const { phase, active, units } = scene.battle;
  if (phase !== "fighting") return false;
  const unit = unitIn(scene.battle, active);
  // A change of scale takes nobody's turn away, so whoever it stops tracking finishes the one that they are in.
  return unit
    ? !takesTurns(scene, unit) || reasonToSitOut(scene, unit, true) !== null
    : active !== null || units.some((each) => canAct(scene, each));
}
