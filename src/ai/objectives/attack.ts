import { carrierOf } from "../../battle/spatial-queries.ts";
import { hasCondition, type Unit } from "../../battle/unit.ts";
import { FACING_VECTORS, runsEastWest } from "../../grid/facing.ts";
import { cellsFor, footprint } from "../../grid/hull.ts";
import { centreOf, enclosing } from "../../grid/rect.ts";
import { turnRulesOf } from "../../rules/rulebook.ts";
import { hullShareLostPerRound } from "../assessment/fight-estimates.ts";
import { ramValue } from "../assessment/ram-value.ts";
import { barriersNear, isBlockedByTerrain, targetValue } from "../assessment/targeting.ts";
import { effectiveGuns, mainGun, workingGuns } from "../assessment/weapon-estimates.ts";
import { type AiContext, feetTo } from "../context.ts";
import { shifted } from "../navigation/candidate-moves.ts";
import { blockingTerrainIn } from "../navigation/pathfinding.ts";
import { fearsBoarding, NEGLIGIBLE_FIRE, wantsToBoard } from "../ships/boarding.ts";
import { cellsToRange, keepGoing, type MoveObjective, STOP } from "./move-objective.ts";

/** The rounds of fire that a ram must gain, for a ship to go out of its way for one. */
const MIN_GAIN_TO_SEEK_RAM = 0.6;
/** A fire ship has no other purpose. */
const FIRE_SHIP_GAIN = 10;
const CLEARANCE_FEET = 10;
/** How far it keeps from an enemy that would board. */
const ANTI_BOARDING_FEET = 40;
/** With this many other enemies near, it fights them before it makes for its priority target. */
const SCREENING_FOES = 4;
/** Within this distance, coming alongside needs every move to be tried. */
const FINAL_APPROACH_FEET = 100;
/** It closes to this share of its normal range, so that the enemy's next move leaves it still in range. */
const CLOSE_RANGE_SHARE = 0.7;

/** The distance from having the enemy just ahead of the bow. Lying alongside it is no nearer to a ram. */
function cellsToRam(context: AiContext, foe: Unit): MoveObjective["cellsToGo"] {
  const [approach, block] = [cellsToRange(context, foe, 0, 0), footprint(foe)];
  const [middle, { length, beam }] = [centreOf(block), context.unit];
  return (centre, facing, later) => {
    const [ahead, x, y] = [FACING_VECTORS[facing], middle.x - centre.x, middle.y - centre.y];
    const lane = (beam + (runsEastWest(facing) ? block.height : block.width)) / 2;
    const isLinedUp = x * ahead.x + y * ahead.y > 0 && Math.abs(x * ahead.y - y * ahead.x) < lane;
    const gap = approach(centre, facing, later);
    // If it is too close to turn toward the enemy, it must first move away.
    return isLinedUp ? gap : Math.max(gap, length - gap);
  };
}

/** Whether an enemy is fleeing, too fast to catch, and cannot be harmed from here. */
function isGettingAway(context: AiContext, foe: Unit): boolean {
  const { unit, battle } = context;
  if (!hasCondition(foe, "fleeing")) return false;
  const [feet, range] = [feetTo(context, foe), mainGun(effectiveGuns(context, unit))?.weapon.range.long ?? 0];
  if (feet <= range && hullShareLostPerRound(context, unit, foe) >= NEGLIGIBLE_FIRE) return false;
  const speedOf = (each: Unit): number => turnRulesOf(context, each).fullSpeed(context, each, foe.facing);
  const ahead = shifted(footprint(foe), foe.facing, cellsFor(speedOf(foe), battle.chart.scale));
  const isClear = blockingTerrainIn(context, foe, enclosing(footprint(foe), ahead)).length === 0;
  return isClear && speedOf(foe) >= speedOf(unit) && feetTo(context, foe, footprint(unit), ahead) > feet;
}

function chooseTarget(context: AiContext): Unit | undefined {
  const { priorityTarget, foes, battle, stance } = context;
  const carrier = priorityTarget && (carrierOf(battle, priorityTarget) ?? priorityTarget);
  // A whole fleet that made for one flagship would get in its own way.
  const isScreened = carrier && foes.length >= SCREENING_FOES && !foes.includes(carrier) && stance?.at === undefined;
  if (carrier && !isScreened) return carrier;
  const [barrier] = barriersNear(context);
  if (barrier) return barrier;
  let [target, most]: [Unit | undefined, number] = [undefined, -1];
  for (const foe of foes) {
    const score = targetValue(context, foe) / (feetTo(context, foe) + 100) ** 2;
    if (score > most && !isGettingAway(context, foe)) [target, most] = [foe, score];
  }
  return target;
}

export function attackObjective(context: AiContext): MoveObjective {
  const target = chooseTarget(context);
  if (!target) return context.foes.length > 0 ? STOP : keepGoing(context);
  const gun = mainGun(effectiveGuns(context, context.unit));
  const range = gun?.weapon.range;
  if (range && context.stance?.kind === "range") {
    const theirs = mainGun(effectiveGuns(context, target))?.weapon.range.normal ?? 0;
    const least =
      theirs < range.normal
        ? Math.max(theirs, range.normal * CLOSE_RANGE_SHARE)
        : Math.min(theirs * 1.5, range.long * CLOSE_RANGE_SHARE);
    const nearest = context.priorityTarget ? target : (context.foes[0] ?? target);
    return {
      cellsToGo: cellsToRange(context, nearest, least, Math.max(range.normal, least * 1.25)),
      fireWeight: 0.6,
      movesFirst: feetTo(context, nearest) < least,
    };
  }
  const ramGain = context.unit.fireShip ? FIRE_SHIP_GAIN : ramValue(context, target);
  // A craft directly over or under another cannot change to that one's height.
  const clearance = context.unit.altitude === target.altitude ? 0 : CLEARANCE_FEET;
  const boards = wantsToBoard(context, target);
  // With nothing to fight with, it leaves an armed enemy to its friends.
  if (!range && !boards && ramGain <= MIN_GAIN_TO_SEEK_RAM && workingGuns(context, target).length > 0) return STOP;
  if (!gun || !range || boards)
    return {
      cellsToGo: cellsToRange(context, target, clearance, 2 * clearance),
      fireWeight: 0.1,
      target,
      ramGain,
      movesFirst: true,
      triesEveryMove: feetTo(context, target) <= FINAL_APPROACH_FEET,
    };
  if (ramGain > MIN_GAIN_TO_SEEK_RAM)
    return { cellsToGo: cellsToRam(context, target), fireWeight: 0.4, target, ramGain };
  // Being in range is no use with a cliff between, so it makes for the enemy until it has a line of fire.
  if (isBlockedByTerrain(context, gun, target))
    return { cellsToGo: cellsToRange(context, target, 0, 0), fireWeight: 0, target };
  const most = range.normal * CLOSE_RANGE_SHARE;
  const least = Math.max(range.least, fearsBoarding(context, target) ? Math.min(ANTI_BOARDING_FEET, most / 2) : 0);
  return { cellsToGo: cellsToRange(context, target, least, most), fireWeight: 1, target, ramGain };
}
