import { type Battle, unitIn } from "../battle/battle.ts";
import { compactEvents } from "../battle/compact-events.ts";
import { carrierOf } from "../battle/spatial-queries.ts";
import { isBeaten, type Unit } from "../battle/unit.ts";
import type { AcceptedOrder, PendingQuestion } from "../rules/decide.ts";
import { stanceTargetRefusal } from "../rules/gm/hand-over.ts";
import { type Refusal, refuse } from "../rules/refusal.ts";
import { bookOf, type Scene } from "../rules/rulebook.ts";
import { areSquadronMates } from "../rules/turns/squadrons.ts";
import type { AiTask } from "../view/ai-task.ts";
import { advancingCaptain, whenAdvanceStops } from "./advance-to-contact.ts";
import {
  computerCaptain,
  deciderWithRolls,
  isFighting,
  type OrderChooser,
  playTurn,
  type RealRolls,
} from "./play-turn.ts";

/** With more vehicles than this, the computer's turns are played together, and not one by one. */
const MAX_VEHICLES_PLAYED_SINGLY = 16;
const MAX_ADVANCE_ROUNDS = 100;
const SEEDED_DICE: RealRolls = { answers: [], ask: false };

/** Who gives the orders for a unit's turn, or `null` if the errand stops short of it. */
type CaptainPicker = (battle: Battle, unit: Unit) => OrderChooser | null;

function vehicleOf(battle: Battle, unit: Unit): Unit {
  return carrierOf(battle, unit) ?? unit;
}

function captainPickerFor(scene: Scene, first: Unit, aiTask: AiTask): CaptainPicker {
  const { round, units } = scene.battle;
  const own = computerCaptain();
  const isMate = (battle: Battle, unit: Unit): boolean =>
    unit.id === first.id || areSquadronMates(vehicleOf(scene.battle, first), vehicleOf(battle, unit));
  switch (aiTask.kind) {
    case "own": {
      const many =
        units.filter((unit) => bookOf(scene, unit).ship && !isBeaten(unit)).length > MAX_VEHICLES_PLAYED_SINGLY;
      return (battle, unit) => (unit.stance && battle.round === round && (many || isMate(battle, unit)) ? own : null);
    }
    case "turn":
      return (battle, unit) => (battle.round === round && unit.id === first.id ? own : null);
    case "squadron": {
      const ordered = computerCaptain(aiTask.stance);
      return (battle, unit) => {
        if (battle.round !== round || !isMate(battle, unit)) return null;
        return unit.aboard ? unit.stance && own : ordered;
      };
    }
    case "advance":
      return (battle) => (battle.round < round + MAX_ADVANCE_ROUNDS ? advancingCaptain : null);
  }
}

/** A squadron's rolls come one after another, so each says whose it is. */
function labelledWithUnit({ name }: Unit, { needs }: PendingQuestion): PendingQuestion {
  return { needs: "purpose" in needs ? { ...needs, purpose: `${name}: ${needs.purpose}` } : needs };
}

/** Yields after each turn, so that whoever runs it can let the page breathe, or drop it. */
export function* runAiTask(
  scene: Scene,
  aiTask: AiTask,
  rolls: RealRolls = SEEDED_DICE,
): Generator<void, AcceptedOrder | Refusal | PendingQuestion> {
  const { books } = scene;
  let { battle } = scene;
  const first = isFighting(battle) && unitIn(battle, battle.active);
  if (!first) return refuse(battle.outcome ? "The battle is over." : "The battle has not begun.");
  const refusal = aiTask.kind === "squadron" && stanceTargetRefusal(battle, vehicleOf(battle, first), aiTask.stance);
  if (refusal) return refusal;
  const [brief, rule] = [captainPickerFor(scene, first, aiTask), deciderWithRolls(rolls)];
  const turns: AcceptedOrder["entry"][] = [];
  for (let unit: Unit | undefined = first; unit && isFighting(battle); unit = unitIn(battle, battle.active)) {
    const captain = brief(battle, unit);
    if (!captain && aiTask.kind === "advance") return refuse(`Nobody would meet within ${MAX_ADVANCE_ROUNDS} rounds.`);
    const turn = captain && playTurn({ battle, books }, captain, rule);
    if (!turn) break;
    if ("needs" in turn) return labelledWithUnit(unit, turn);
    const ends = aiTask.kind === "advance" && whenAdvanceStops(battle, turn);
    if (ends === "before") break;
    turns.push(turn.entry);
    ({ battle } = turn);
    if (ends === "after") break;
    yield;
  }
  if (turns.length > 0) return { entry: compactEvents(turns.flat()), battle };
  return refuse(aiTask.kind === "advance" ? `${first.name} is already in contact.` : `${first.name} can do nothing.`);
}

/** The same, with no pause. */
export function finishAiTask(
  scene: Scene,
  aiTask: AiTask,
  rolls?: RealRolls,
): AcceptedOrder | Refusal | PendingQuestion {
  const running = runAiTask(scene, aiTask, rolls);
  for (;;) {
    const { done, value } = running.next();
    if (done) return value;
  }
}
