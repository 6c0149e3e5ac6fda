import { type Battle, unitIn } from "../battle/battle.ts";
import type { Entry } from "../battle/timeline.ts";
import { type DiceSource, MissingRoll, type RollRequest } from "../dice/cup.ts";
import { areaRefusal, castArea, dispel, tendZones } from "./areas.ts";
import { tendGrapples } from "./boarding.ts";
import { carryOut } from "./carry-out.ts";
import { redrawChart } from "./charting.ts";
import { tendDecks } from "./company.ts";
import { paste } from "./copying.ts";
import { markFled } from "./escape.ts";
import { addFleet } from "./fleets.ts";
import { passTurn, turnIsDead } from "./next-turn.ts";
import { isUnitOrder, type Order, type TableOrder } from "./orders.ts";
import { add, changeSettings, override } from "./overrides.ts";
import { forcedOrderOf } from "./planning.ts";
import { MissingRuling, Play, type RulingRequest } from "./play.ts";
import { leavePrize, settlePrize } from "./prize.ts";
import { contest } from "./quick-boarding.ts";
import { type Refusal, refuse } from "./refusal.ts";
import { rescale } from "./rescale.ts";
import type { Scene } from "./rulebook.ts";
import { changeSecrets, paintFog } from "./secrecy.ts";
import { keepSideColours } from "./side-colours.ts";
import { formSquadron, handOver, rollBySquadrons } from "./squadrons.ts";
import { tendTethers } from "./tethers.ts";
import { editAll, moveAll, removeAll } from "./together.ts";
import { LONGEST_NAME } from "./traits.ts";
import { isActor } from "./turn-order.ts";
import { judge, playOn } from "./victory.ts";
import { write } from "./writing.ts";

export interface Ruled {
  readonly entry: Entry;
  /** The battle with the entry applied. */
  readonly battle: Battle;
}

export interface Question {
  readonly needs: RollRequest | RulingRequest;
}

function endTurn(play: Play): Refusal | null {
  const unit = unitIn(play.battle, play.battle.active);
  if (!unit) return refuse("It is nobody's turn.");
  leavePrize(play);
  if (play.battle.boarding) return refuse("Finish the boarding first.");
  const forced = forcedOrderOf(play, unit);
  const refusal = forced && carryOut(play, unit, forced);
  if (refusal) return refusal;
  tidy(play);
  passTurn(play);
  return null;
}

/** Draws the consequences that any order may have, whatever it was about. */
function tidy(play: Play): void {
  tendGrapples(play);
  tendTethers(play);
  tendDecks(play);
  tendZones(play);
  markFled(play);
}

function runTable(play: Play, order: TableOrder): Refusal | null {
  const { phase, units, wind } = play.battle;
  switch (order.do) {
    case "roll-initiative":
      if (phase !== "set-up") return refuse("Initiative is already rolled.");
      if (!units.some((unit) => isActor(play, unit))) return refuse("Add a ship first.");
      rollBySquadrons(play);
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
      return order.fleet && order.fleet.count > 1 ? addFleet(play, order, order.fleet) : add(play, order);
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
    case "secrets":
      return changeSecrets(play, order.secrets);
    case "chart":
      return redrawChart(play, order);
    case "fog":
      return paintFog(play, order.areas, order.on);
    case "write":
      return write(play, order.changes);
    case "rename":
      if (!order.name.trim() || order.name.length > LONGEST_NAME)
        return refuse(`A name is 1 to ${LONGEST_NAME} characters.`);
      play.rule({ name: order.name });
      return null;
    case "scale":
      return play.battle.grapples.some(({ melee }) => melee)
        ? refuse("A fight on deck needs 5 ft squares. Finish it, or cut the ships loose.")
        : rescale(play, order.scale);
    case "area": {
      const refusal = areaRefusal(play, order.area);
      if (!refusal) castArea(play, order.area);
      return refusal;
    }
    case "hand-over":
      return handOver(play, order.units, order.stance);
    case "squadron":
      return formSquadron(play, order.units, order.name);
    case "move-all":
      return moveAll(play, order.units, order.by);
    case "remove-all":
      return removeAll(play, order.units);
    case "edit-all":
      return editAll(play, order.units, order.traits);
    case "paste":
      return paste(play, order.clipping, order.at);
    case "dispel":
      return dispel(play, order.zone);
    case "contest":
      return contest(play, order);
    case "prize":
      return settlePrize(play, order);
  }
}

function obey(play: Play, order: Order): Refusal | null {
  if (!("unit" in order)) return runTable(play, order);
  const unit = unitIn(play.battle, order.unit);
  if (!unit) return refuse(`There is no unit "${order.unit}".`);
  if (!isUnitOrder(order)) return override(play, unit, order);
  const refusal = carryOut(play, unit, order);
  // Its words might name what cannot be seen.
  return refusal && order.blind ? refuse("Something unseen prevents that.") : refusal;
}

/** The one path for every decision. It changes nothing: the caller records the entry. */
export function decide(scene: Scene, order: Order, dice: DiceSource = {}): Ruled | Refusal | Question {
  const play = new Play(scene, dice);
  try {
    const refusal = obey(play, order);
    if (refusal) return refusal;
    for (tidy(play); turnIsDead(play); tidy(play)) passTurn(play);
    judge(play);
  } catch (error) {
    if (error instanceof MissingRoll || error instanceof MissingRuling) return { needs: error.request };
    throw error;
  }
  keepSideColours(play, scene.battle);
  play.close();
  return { entry: play.events, battle: play.battle };
}
