import { unitsWithin } from "../../battle/spatial-queries.ts";
import { hasCondition, isBeaten, type Unit } from "../../battle/unit.ts";
import { cellsFor, footprint } from "../../grid/hull.ts";
import { grown } from "../../grid/rect.ts";
import type { MoraleSignal, Order } from "../../rules/orders.ts";
import { bookOf, isAnimal } from "../../rules/rulebook.ts";
import {
  boardingHeadcount,
  hullShareLeft,
  isBadlyDamaged,
  topSpeedOf,
  visibleFighters,
} from "../assessment/fight-estimates.ts";
import { ramValue } from "../assessment/ram-value.ts";
import { effectiveGuns, fightingStrength, mainGun, workingGuns } from "../assessment/weapon-estimates.ts";
import { type AiContext, feetTo, isAttacking } from "../context.ts";
import { DESPERATE_BOARDING_FEET, wantsToBoardNow } from "./boarding.ts";

/** How many times the might of itself and its friends the enemy must have. */
const HOPELESS = 3;
const NEAR_FEET = 300;
const CAUGHT_FEET = 60;
/** How much faster than the enemy it must be to get away. */
const FLEETER = 1.3;
/** The share of its hit points at which a runaway that is caught gives up. */
const MAULED = 2 / 3;

/** A craft that only carries people into a fight leaves giving up to them. */
function hasColours(context: AiContext): boolean {
  const { unit } = context;
  if (!bookOf(context, unit).ship || isAnimal(context, unit)) return false;
  return unit.design.batteries.length > 0 || visibleFighters(context, unit).length === 0;
}

function isBattered(context: AiContext): boolean {
  const { unit } = context;
  const isDeserted = boardingHeadcount(context, unit) === 0 && (bookOf(context, unit).ship?.maxCrew(unit) ?? 0) > 0;
  return isDeserted || isBadlyDamaged(context, unit);
}

/** Whether it can still get to grips with an enemy that is so near, by boarding or by ramming. */
function canClose(context: AiContext, feet: number): boolean {
  return context.foes.some(
    (foe) =>
      feetTo(context, foe) <= feet &&
      (wantsToBoardNow(context, foe) || (feetTo(context, foe) <= CAUGHT_FEET && ramValue(context, foe) > 1)),
  );
}

/** Whether the enemies within so many feet far outmatch it and its friends. */
function isHopeless(context: AiContext, feet: number): boolean {
  const { unit, battle, foes } = context;
  const friends = unitsWithin(battle, grown(footprint(unit), cellsFor(NEAR_FEET, battle.chart.scale)))
    .filter((each) => each.side === unit.side && !isBeaten(each))
    .slice(0, foes.length);
  // Swords on another deck are no reason to give up.
  const threats = foes.filter(
    (foe) => feetTo(context, foe) <= feet && (foe.design.batteries.length > 0 || canShoot(context, foe)),
  );
  const sum = (units: readonly Unit[]): number =>
    units.reduce((might, each) => might + fightingStrength(context, each), 0);
  return sum(threats) > HOPELESS * sum(friends);
}

function canShoot(context: AiContext, unit: Unit): boolean {
  return effectiveGuns(context, unit).some(({ weapon }) => weapon.style !== "melee");
}

/** Whether it has tried to run, and a ship that is no slower has come up and begun to knock it to pieces. */
function isRunDown(context: AiContext): boolean {
  const { unit, foes } = context;
  if (!hasCondition(unit, "fleeing") || hullShareLeft(context, unit) > MAULED) return false;
  return foes.some(
    (foe) =>
      feetTo(context, foe) <= (mainGun(workingGuns(context, foe))?.weapon.range.normal ?? 0) &&
      topSpeedOf(context, foe) >= topSpeedOf(context, unit),
  );
}

function canGetAway(context: AiContext): boolean {
  const { unit, foes } = context;
  const speed = topSpeedOf(context, unit);
  return foes.every((foe) => feetTo(context, foe) > CAUGHT_FEET && speed > FLEETER * topSpeedOf(context, foe));
}

function signalOf(context: AiContext): MoraleSignal | null {
  const { unit, stance } = context;
  const flee = hasCondition(unit, "fleeing") ? null : "flee";
  if (isBeaten(unit)) return null;
  if (stance?.kind === "flee") return flee;
  const isSpent = hasColours(context) && (isBattered(context) || effectiveGuns(context, unit).length === 0);
  if (!isSpent) return !flee && stance ? "rally" : null;
  const isVital =
    context.raceGoal ?? context.goals.some(({ defeat, unit: runner }) => defeat === unit.id || runner === unit.id);
  if (isVital) return null;
  if (!isBattered(context)) {
    // A sound ship that has nothing to shoot with keeps to any other orders that it has.
    if (!isAttacking(stance) || !isHopeless(context, Infinity) || canClose(context, Infinity)) return null;
    return isRunDown(context) ? "strike" : flee;
  }
  if (!isHopeless(context, NEAR_FEET)) return null;
  if (canGetAway(context)) return flee;
  return canClose(context, DESPERATE_BOARDING_FEET) ? null : "strike";
}

/**
 * A ship that cannot win boards, rams or runs, and gives up only when it is damaged and can do none of those.
 * One on which the battle hangs fights to the end.
 */
export function moraleOrder(context: AiContext): Order | null {
  const wish = signalOf(context);
  // A monster takes no prisoners.
  const isSpared = (): boolean => context.foes.some((foe) => bookOf(context, foe).creature?.gait(foe).walks !== false);
  const signal = wish === "strike" && !isSpared() ? null : wish;
  return signal && { do: "colours", unit: context.unit.id, signal };
}
