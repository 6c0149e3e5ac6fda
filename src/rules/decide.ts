import { type Battle, unitIn } from "../battle/battle.ts";
import type { Entry } from "../battle/timeline.ts";
import type { Unit } from "../battle/unit.ts";
import { type DiceSource, MissingRoll, type RollRequest } from "../dice/cup.ts";
import { fire } from "./gunnery.ts";
import { isUnitOrder, type Order, type TableOrder, type UnitOrder } from "./orders.ts";
import { add, changeSettings, override } from "./overrides.ts";
import { Play } from "./play.ts";
import { isRefusal, type Refusal, refuse } from "./refusal.ts";
import { type Scene, turnRulesOf } from "./rulebook.ts";
import { sail } from "./sail.ts";
import { isActor, keepTurnAlive, passTurn, rollInitiative } from "./turn-order.ts";
import { judge, markFled, playOn } from "./victory.ts";

export interface Ruled {
  readonly entry: Entry;
  /** The battle with the entry applied. */
  readonly battle: Battle;
}

export interface Question {
  readonly needs: RollRequest;
}

function carryOut(play: Play, unit: Unit, order: UnitOrder): Refusal | null {
  const { phase, active } = play.battle;
  if (phase !== "fighting") return refuse("The battle has not begun.");
  if (active !== unit.id) return refuse(`It is not ${unit.name}'s turn.`);
  const plan = turnRulesOf(play, unit).plan(play, unit, order);
  if (isRefusal(plan)) return plan;

  const { report, working, ruling } = plan;
  plan.prelude?.perform(play);
  play.change(unit, plan.changes);
  if (report) play.note({ tone: "helm", id: unit.id, text: `${unit.name} ${report}.`, working, ruling });
  if (plan.volley) fire(play, play.latest(unit), plan.volley);
  return plan.course ? sail(play, play.latest(unit), plan.course) : null;
}

function endTurn(play: Play): Refusal | null {
  const unit = unitIn(play.battle, play.battle.active);
  if (!unit) return refuse("It is nobody's turn.");
  const forced = turnRulesOf(play, unit).forcedOrder(play, unit);
  const refusal = forced && carryOut(play, unit, forced);
  if (!refusal) passTurn(play);
  return refusal;
}

function runTable(play: Play, order: TableOrder): Refusal | null {
  const { phase, units, wind } = play.battle;
  switch (order.do) {
    case "roll-initiative":
      if (phase !== "set-up") return refuse("Initiative is already rolled.");
      if (!units.some((unit) => isActor(play, unit))) return refuse("Add a ship first.");
      rollInitiative(play);
      return null;
    case "begin":
      if (phase !== "initiative")
        return refuse(phase === "set-up" ? "Roll initiative first." : "The battle has begun.");
      play.rule({ phase: "fighting" });
      return null;
    case "end":
      return endTurn(play);
    case "play-on":
      return playOn(play);
    case "add":
      return add(play, order);
    case "wind":
      if (order.toward === wind) return refuse("The wind is that way already.");
      play.rule({ wind: order.toward });
      play.note({
        tone: "gm",
        text: order.toward ? `The wind now blows toward the ${order.toward}.` : "The wind dies.",
      });
      return null;
    case "settings":
      return changeSettings(play, order.settings);
  }
}

function obey(play: Play, order: Order): Refusal | null {
  if (!("unit" in order)) return runTable(play, order);
  const unit = unitIn(play.battle, order.unit);
  if (!unit) return refuse(`There is no unit "${order.unit}".`);
  return isUnitOrder(order) ? carryOut(play, unit, order) : override(play, unit, order);
}

/** The one path for every decision. It changes nothing: the caller records the entry. */
export function decide(scene: Scene, order: Order, dice: DiceSource = {}): Ruled | Refusal | Question {
  const play = new Play(scene, dice);
  try {
    const refusal = obey(play, order);
    if (refusal) return refusal;
    markFled(play);
    keepTurnAlive(play);
    judge(play);
  } catch (error) {
    if (error instanceof MissingRoll) return { needs: error.request };
    throw error;
  }
  play.close();
  return { entry: play.events, battle: play.battle };
}
