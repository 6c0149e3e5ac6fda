import { type Battle, unitIn } from "../battle/battle.ts";
import type { TimelineEntry } from "../battle/timeline.ts";
import { type DiceSource, MissingRoll, type RollRequest } from "../dice/roller.ts";
import { updateGrapples } from "./boarding/boarding-actions.ts";
import { leavePrize, settlePrize } from "./boarding/prize.ts";
import { playContest } from "./boarding/quick-boarding.ts";
import { areaRefusal, castArea, dispel, expireZones } from "./combat/area-effects.ts";
import { dropBrokenChains } from "./combat/harpoons.ts";
import { updateCrews } from "./crew/update-crews.ts";
import { MissingRuling, type RulingRequest } from "./event-recorder.ts";
import { addCreatures, isCrowd } from "./gm/add-creatures.ts";
import { addFleet } from "./gm/add-fleet.ts";
import { admitCompany } from "./gm/admit-company.ts";
import { handOver } from "./gm/computer-control.ts";
import { pasteUnits } from "./gm/copy-paste.ts";
import { editAll, moveAll, removeAll } from "./gm/group-edits.ts";
import { redrawChart } from "./gm/map-edits.ts";
import { rescale } from "./gm/rescale.ts";
import { rewriteSheets } from "./gm/rewrite-sheets.ts";
import { changeSecrets, paintFog } from "./gm/secrets-and-fog.ts";
import { changeSettings } from "./gm/settings-edits.ts";
import { editStory } from "./gm/story-edits.ts";
import { addUnit, runOverride } from "./gm/unit-overrides.ts";
import { MAX_NAME_LENGTH } from "./limits.ts";
import { type BattleOrder, isUnitOrder, type Order } from "./orders.ts";
import { type Refusal, refuse } from "./refusal.ts";
import { actionRulesOf, type Scene } from "./rulebook.ts";
import { rollFormula, say } from "./table/free-roll.ts";
import { damageAll, makeChecks, makeContest } from "./table/make-checks.ts";
import { adjustNextRoll } from "./table/next-roll.ts";
import { Transaction } from "./transaction.ts";
import { markFled } from "./turns/escape.ts";
import { mustPassTurn, passTurn } from "./turns/next-turn.ts";
import { performOrder } from "./turns/perform-order.ts";
import { forcedOrderOf } from "./turns/plan-order.ts";
import { recordSideColours } from "./turns/record-side-colours.ts";
import { areSquadronMates, formSquadron, rollInitiativeBySquadron } from "./turns/squadrons.ts";
import { isActor } from "./turns/turn-order.ts";
import { playOn, updateOutcome } from "./turns/victory.ts";

export interface AcceptedOrder {
  readonly entry: TimelineEntry;
  /** The battle with the entry applied. */
  readonly battle: Battle;
}

export interface PendingQuestion {
  readonly needs: RollRequest | RulingRequest;
  /** What has led up to it. None of this has happened until the decision is settled. */
  readonly soFar: TimelineEntry;
  /** A roll's place among the answers. Those before it that nobody was asked for are the generator's. */
  readonly index?: number;
}

function endTurn(tx: Transaction): Refusal | null {
  const unit = unitIn(tx.battle, tx.battle.active);
  if (!unit) return refuse("It is nobody's turn.");
  leavePrize(tx);
  if (tx.battle.boarding) return refuse("Finish the boarding first.");
  const forced = forcedOrderOf(tx, unit);
  const refusal = forced && performOrder(tx, unit, forced);
  if (refusal) return refusal;
  applyConsequences(tx);
  passTurn(tx);
  return null;
}

/** Each turn is started and ended as usual, so that whatever happens on it still does. */
function endGroupTurns(tx: Transaction): Refusal | null {
  const { round, active } = tx.battle;
  const first = unitIn(tx.battle, active);
  for (;;) {
    const refusal = endTurn(tx);
    if (refusal) return refusal;
    settleTurn(tx);
    const next = unitIn(tx.battle, tx.battle.active);
    if (!first || !next || tx.battle.round !== round || !areSquadronMates(first, next)) return null;
  }
}

function settleTurn(tx: Transaction): void {
  for (applyConsequences(tx); mustPassTurn(tx); applyConsequences(tx)) passTurn(tx);
}

/** Draws the consequences that any order may have, whatever it was about. */
function applyConsequences(tx: Transaction): void {
  actionRulesOf(tx)?.afterOrder(tx);
  updateGrapples(tx);
  dropBrokenChains(tx);
  updateCrews(tx);
  expireZones(tx);
  markFled(tx);
}

function runBattleOrder(tx: Transaction, order: BattleOrder): Refusal | null {
  const { phase, units, wind } = tx.battle;
  switch (order.do) {
    case "roll-initiative":
      if (phase !== "set-up") return refuse("Initiative is already rolled.");
      if (!units.some((unit) => isActor(tx, unit))) return refuse("Add a ship first.");
      rollInitiativeBySquadron(tx);
      return null;
    case "begin":
      if (phase !== "initiative")
        return refuse(phase === "set-up" ? "Roll initiative first." : "The battle has begun.");
      tx.changeBattle({ phase: "fighting" });
      return null;
    case "end":
      return endTurn(tx);
    case "play-on":
      return playOn(tx);
    case "end-group":
      return endGroupTurns(tx);
    case "roll":
      return rollFormula(tx, order);
    case "say":
      return say(tx, order);
    case "roll-check":
    case "roll-save":
      return makeChecks(tx, order);
    case "roll-contest":
      return makeContest(tx, order);
    case "adjust-next":
      return adjustNextRoll(tx, order);
    case "damage-all":
      return damageAll(tx, order);
    case "rest-all":
    case "set-death-saves":
    case "set-left": {
      const rules = actionRulesOf(tx);
      return rules ? rules.editResources(tx, order) : refuse("There is no creature in this battle.");
    }
    case "add":
      if (isCrowd(tx, order)) return addCreatures(tx, order);
      return order.fleet && order.fleet.count > 1 ? addFleet(tx, order, order.fleet) : addUnit(tx, order);
    case "wind":
      if (order.toward === wind) return refuse("The wind is that way already.");
      tx.changeBattle({ wind: order.toward });
      tx.log({
        tone: "gm",
        text: order.toward ? `The wind now blows toward the ${order.toward}.` : "The wind dies.",
      });
      return null;
    case "settings":
      return changeSettings(tx, order.settings);
    case "secrets":
      return changeSecrets(tx, order.secrets);
    case "chart":
      return redrawChart(tx, order);
    case "fog":
      return paintFog(tx, order.areas, order.on);
    case "write":
      return editStory(tx, order.changes);
    case "rename":
      if (!order.name.trim() || order.name.length > MAX_NAME_LENGTH)
        return refuse(`A name is 1 to ${MAX_NAME_LENGTH} characters.`);
      tx.changeBattle({ name: order.name });
      return null;
    case "scale":
      return tx.battle.grapples.some(({ melee }) => melee)
        ? refuse("A fight on deck needs 5 ft squares. Finish it, or cut the ships loose.")
        : rescale(tx, order.scale);
    case "area": {
      const refusal = areaRefusal(tx, order.area);
      if (!refusal) castArea(tx, order.area);
      return refusal;
    }
    case "hand-over":
      return handOver(tx, order.units, order.stance);
    case "squadron":
      return formSquadron(tx, order.units, order.name);
    case "move-all":
      return moveAll(tx, order.units, order.by);
    case "remove-all":
      return removeAll(tx, order.units);
    case "edit-all":
      return editAll(tx, order.units, order.traits);
    case "rewrite":
      return rewriteSheets(tx, order);
    case "paste":
      return pasteUnits(tx, order.clipping, order.at);
    case "muster":
      return admitCompany(tx, order.events);
    case "dispel":
      return dispel(tx, order.zone);
    case "contest":
      return playContest(tx, order);
    case "prize":
      return settlePrize(tx, order);
  }
}

function runOrder(tx: Transaction, order: Order): Refusal | null {
  if (!("unit" in order)) return runBattleOrder(tx, order);
  const unit = unitIn(tx.battle, order.unit);
  if (!unit) return refuse(`There is no unit "${order.unit}".`);
  if (!isUnitOrder(order)) return runOverride(tx, unit, order);
  const refusal = performOrder(tx, unit, order);
  // Its words might name what cannot be seen.
  return refusal && order.blind ? refuse("Something unseen prevents that.") : refusal;
}

/** The one path for every decision. It changes nothing: the caller records the entry. */
export function decide(scene: Scene, order: Order, dice: DiceSource = {}): AcceptedOrder | Refusal | PendingQuestion {
  const tx = new Transaction(scene, dice);
  try {
    const refusal = runOrder(tx, order);
    if (refusal) return refusal;
    settleTurn(tx);
    updateOutcome(tx);
  } catch (error) {
    if (error instanceof MissingRoll) return { needs: error.request, soFar: tx.events, index: error.index };
    if (error instanceof MissingRuling) return { needs: error.request, soFar: tx.events };
    throw error;
  }
  recordSideColours(tx, scene.battle);
  tx.saveRngState();
  return { entry: tx.events, battle: tx.battle };
}
