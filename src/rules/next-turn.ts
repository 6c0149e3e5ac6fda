import { unitIn } from "../battle/battle.ts";
import { endure, tendZones } from "./areas.ts";
import { driftIdlers, driftLoose } from "./drifting.ts";
import { clearFired } from "./gunnery.ts";
import { Play } from "./play.ts";
import { type Scene, turnRulesOf } from "./rulebook.ts";
import { canAct, nextToAct, sitsOut, takesTurns } from "./turn-order.ts";
import { shiftWind } from "./wind.ts";

/** Ends the present turn and starts the next, in this round or the next, if any unit can take one. */
export function passTurn(play: Play): void {
  const { active } = play.battle;
  const last = unitIn(play.battle, active);
  if (last) driftLoose(play, last);
  startNextTurn(play);
}

function startNextTurn(play: Play): void {
  const { units, round, active } = play.battle;
  const next = nextToAct(play);
  if (next) {
    play.rule({ active: next.id, acted: false });
    play.change(next, { lastRound: round, ...(next.joinedIn && { joinedIn: null }) });
    turnRulesOf(play, next).start(play, play.latest(next));
    endure(play, ({ id }) => id === next.id);
  } else if (units.some((unit) => canAct(play, unit))) {
    // Objects and those who sat the round out have had no turn on which to be struck.
    endure(play, ({ lastRound }) => lastRound < round);
    play.rule({ round: round + 1 });
    driftIdlers(play, round);
    clearFired(play);
    play.note({ tone: "round", text: `Round ${round + 1}` });
    shiftWind(play);
    tendZones(play);
    startNextTurn(play);
  } else if (active !== null) {
    play.rule({ active: null });
  }
}

/** Whether the turn lies with a wreck, with someone who sits it out, or with nobody while somebody could act. */
export function turnIsDead(scene: Scene): boolean {
  const { phase, active, units } = scene.battle;
  if (phase !== "fighting") return false;
  const unit = unitIn(scene.battle, active);
  // A change of scale takes nobody's turn away, so whoever it stops tracking finishes the one that they are in.
  return unit
    ? !takesTurns(scene, unit) || sitsOut(scene, unit, true) !== null
    : active !== null || units.some((each) => canAct(scene, each));
}
