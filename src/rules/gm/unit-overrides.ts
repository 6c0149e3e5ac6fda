import { unitIn } from "../../battle/battle.ts";
import { hasCondition, type Unit } from "../../battle/unit.ts";
import { type Pose, poseOf } from "../../grid/hull.ts";
import { clamp } from "../../grid/rect.ts";
import { castOff } from "../boarding/boarding-actions.ts";
import { keptInsideRails, putDown } from "../crew/berths.ts";
import { stepDown, takeCommand } from "../crew/captaincy.ts";
import { reseatRiders } from "../crew/reseat-riders.ts";
import { chooseRole } from "../crew/roles.ts";
import { putOutFires } from "../fires/dousing.ts";
import { MAX_UNITS } from "../limits.ts";
import type { NewUnit, UnitOverride } from "../orders.ts";
import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import { actionRulesOf, armamentRulesOf, bookOf } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import { moveInOrder, placeByInitiative, withInitiative } from "../turns/initiative.ts";
import { admitNewcomers, readmitNewcomers } from "../turns/newcomers.ts";
import { areSquadronMates, groupSquadronsInOrder } from "../turns/squadrons.ts";
import { surrenderOrFlee } from "../turns/surrender.ts";
import { isActor, isTracked, leaderOf, orderOfPlay } from "../turns/turn-order.ts";
import type { TraitValues } from "../types/trait.ts";
import { createUnit } from "../units/create-unit.ts";
import { traitsOf, traitValue, withTraits } from "../units/traits.ts";
import { unitIds } from "../units/unit-lists.ts";
import { damageUnit, healUnit, repairPart, rollControlCheck, rollSave } from "./damage-and-saves.ts";
import { editInSentences } from "./edit-sentences.ts";
import { followRenaming } from "./goal-edits.ts";
import { endNamedEffect, markUnit } from "./markers.ts";

function logOverride(tx: Transaction, unit: Unit, text: string, working: readonly string[] = []): null {
  tx.log({ tone: "gm", id: unit.id, text, working });
  return null;
}

export function updateConditions(tx: Transaction, unit: Unit): void {
  bookOf(tx, unit).updateConditions(tx, tx.latest(unit));
}

export function joinTurnOrder(tx: Transaction, unit: Unit): string[] {
  if (tx.battle.phase === "set-up" || !isActor(tx, unit)) return [];
  const { unit: ranked, working } = withInitiative(tx, tx.latest(unit));
  tx.changeUnit(unit, { initiative: ranked.initiative });
  moveInOrder(tx, unit, placeByInitiative(tx, ranked));
  return working;
}

export function addUnit(tx: Transaction, newUnit: NewUnit): Refusal | null {
  if (tx.battle.units.length >= MAX_UNITS) return refuse(`A battle holds at most ${MAX_UNITS} units.`);
  if (unitIn(tx.battle, newUnit.id)) return refuse(`There is already a unit "${newUnit.id}".`);
  const unit = createUnit(tx, newUnit);
  if (isRefusal(unit)) return unit;
  tx.emit({ was: "added", unit, index: tx.battle.units.length });
  logOverride(tx, unit, `${unit.name} is added.`, joinTurnOrder(tx, unit));
  admitNewcomers(tx, [unit]);
  updateConditions(tx, unit);
  return null;
}

function placeUnit(tx: Transaction, unit: Unit, pose: Pose): Refusal | null {
  if (pose.x === unit.x && pose.y === unit.y && pose.facing === unit.facing) return refuse("It is already there.");
  const { aboard, length, beam } = putDown(tx, { ...unit, ...pose });
  tx.changeUnit(unit, { ...poseOf(pose), length, beam, aboard, contacts: [] });
  const verb = pose.facing === unit.facing ? "moves" : "turns";
  return logOverride(tx, unit, `The GM ${verb} ${unit.name}${verb === "turns" ? ` to face ${pose.facing}` : ""}.`);
}

/** Sets traits, and leaves the log to its caller. */
export function setTraits(tx: Transaction, unit: Unit, values: TraitValues): Refusal | null {
  const altered = withTraits(tx, unit, values);
  const edited = isRefusal(altered) ? altered : keptInsideRails(tx, altered);
  if (isRefusal(edited)) return edited;
  tx.changeUnit(
    unit,
    Object.fromEntries(Object.entries(edited).filter(([key, value]) => value !== Reflect.get(unit, key))),
  );
  return reseatRiders(tx, unit, edited);
}

function editUnit(tx: Transaction, unit: Unit, values: TraitValues): Refusal | null {
  const seniority = "initiative" in values ? unitIds(tx.battle) : [];
  const before = tx.battle;
  const refusal = setTraits(tx, unit, values);
  if (refusal) return refusal;
  followRenaming(tx, before, [unit.id]);
  const edited = tx.latest(unit);
  const followed = (key: string): boolean => String(traitValue(edited, key)) !== String(traitValue(unit, key));
  const changed = traitsOf(tx, edited).filter(({ key, section }) => key in values || (section && followed(key)));
  const working = "initiative" in values ? joinTurnOrder(tx, unit) : [];
  logOverride(tx, unit, editInSentences(unit, edited, changed), working);
  if ("initiative" in values) {
    groupSquadronsInOrder(tx, seniority, unit);
    readmitNewcomers(tx, unit);
  }
  updateConditions(tx, unit);
  return null;
}

/** `to` counts the units that take turns, from 0. */
function reorderUnit(tx: Transaction, unit: Unit, to: number): Refusal | null {
  if (tx.battle.phase === "set-up") return refuse("Roll initiative first.");
  const actors = orderOfPlay(tx).filter((each) => isTracked(tx, each));
  const [place, seniority] = [clamp(to, 0, actors.length - 1), unitIds(tx.battle)];
  // A squadron moves as one, so a ship skips over its own squadron. The dead are not shown, and so are skipped too.
  const onward = place > actors.indexOf(unit) ? actors.slice(place) : actors.slice(0, place + 1).reverse();
  const displaced = onward.find((each) => !areSquadronMates(unit, each) && !hasCondition(each, "dead"));
  if (!displaced || displaced === unit || !actors.includes(unit)) return refuse("It is already there.");
  const [leader, rival] = [leaderOf(tx, unit), leaderOf(tx, displaced)];
  if (leader === rival) return refuse(`${unit.name} and ${displaced.name} share one place in the order.`);
  moveInOrder(tx, leader, tx.battle.units.indexOf(rival));
  // Sharing its neighbour's number keeps the list sorted for whoever joins later.
  tx.changeUnit(leader, { initiative: rival.initiative });
  groupSquadronsInOrder(tx, seniority, unit);
  readmitNewcomers(tx, unit);
  const side = actors.indexOf(displaced) < actors.indexOf(unit) ? "before" : "after";
  const mover =
    unit.squadron !== null && bookOf(tx, unit).creature ? `${unit.squadron} now go` : `${unit.name} now goes`;
  return logOverride(tx, unit, `${mover} ${side} ${displaced.name}.`);
}

export function runOverride(tx: Transaction, unit: Unit, order: UnitOverride): Refusal | null {
  switch (order.do) {
    case "remove":
      tx.emit({ was: "removed", id: unit.id });
      return logOverride(tx, unit, `${unit.name} is removed.`);
    case "place":
      return placeUnit(tx, unit, order.pose);
    case "edit":
      return editUnit(tx, unit, order.traits);
    case "damage":
      return damageUnit(tx, unit, order);
    case "heal":
      return order.part ? repairPart(tx, unit, order.part, order.amount) : healUnit(tx, unit, order.amount);
    case "save":
      return rollSave(tx, unit, order);
    case "check":
      return rollControlCheck(tx, unit, order);
    case "rest": {
      const rules = actionRulesOf(tx);
      return rules ? rules.takeRest(tx, unit, order) : refuse(`${unit.name} takes no rests.`);
    }
    case "mark":
      return markUnit(tx, unit, order);
    case "end-effect":
      return endNamedEffect(tx, unit, order.name);
    case "portray":
      tx.changeUnit(unit, { portrait: order.portrait });
      return logOverride(
        tx,
        unit,
        `${unit.name} has ${order.portrait ? "a picture of the GM's" : "its usual picture"}.`,
      );
    case "reorder":
      return reorderUnit(tx, unit, order.to);
    case "colours":
      return surrenderOrFlee(tx, unit, order.signal);
    case "role":
      return chooseRole(tx, unit, order.role);
    case "appoint": {
      const hooks = actionRulesOf(tx)?.officers;
      return hooks ? hooks.appoint(tx, unit, order.office) : refuse("Only a creature holds an office.");
    }
    case "command":
      return takeCommand(tx, unit);
    case "step-down":
      return stepDown(tx, unit);
    case "put-out":
      return putOutFires(tx, unit) ? null : refuse(`${unit.name} is not on fire.`);
    case "rearm":
    case "restock": {
      const rules = armamentRulesOf(tx);
      return rules ? rules.editWeapons(tx, unit, order) : refuse("The rules for weapons are still loading.");
    }
    case "cast-off":
      return castOff(tx, unit);
  }
}
