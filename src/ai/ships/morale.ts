import { isOnPlayersSide } from "../../battle/secrets.ts";
import { carrierOf, unitsWithin } from "../../battle/spatial-queries.ts";
import { areEnemies, hasCondition, isBeaten, type Unit } from "../../battle/unit.ts";
import { cellsFor, footprint } from "../../grid/hull.ts";
import { grown } from "../../grid/rect.ts";
import { grapplesOf } from "../../rules/boarding/find-grapples.ts";
import { officerOf } from "../../rules/crew/offices.ts";
import { hasMorale } from "../../rules/officers/morale.ts";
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

/** A fight is hopeless if the enemy is this many times as strong as the unit and its friends. */
const HOPELESS_STRENGTH_RATIO = 3;
const NEAR_FEET = 300;
const CAUGHT_FEET = 60;
/** How much faster than the enemy it must be to get away. */
const ESCAPE_SPEED_RATIO = 1.3;
/** A fleeing ship that is caught surrenders at this share of its hit points. */
const RUN_DOWN_HULL_SHARE = 2 / 3;

/** An unarmed craft that carries fighters leaves surrender to them. */
function canSurrender(context: AiContext): boolean {
  const { unit } = context;
  if (!bookOf(context, unit).ship || isAnimal(context, unit)) return false;
  return unit.design.batteries.length > 0 || visibleFighters(context, unit).length === 0;
}

function isCrewlessOrBadlyDamaged(context: AiContext): boolean {
  const { unit } = context;
  const isCrewless = boardingHeadcount(context, unit) === 0 && (bookOf(context, unit).ship?.maxCrew(unit) ?? 0) > 0;
  return isCrewless || isBadlyDamaged(context, unit);
}

/** Whether it can still board or ram an enemy within so many feet. */
function canBoardOrRam(context: AiContext, feet: number): boolean {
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
    units.reduce((strength, each) => strength + fightingStrength(context, each), 0);
  return sum(threats) > HOPELESS_STRENGTH_RATIO * sum(friends);
}

function canShoot(context: AiContext, unit: Unit): boolean {
  return effectiveGuns(context, unit).some(({ weapon }) => weapon.style !== "melee");
}

/** Whether it is fleeing, damaged, and in range of an enemy that is no slower. */
function isRunDown(context: AiContext): boolean {
  const { unit, foes } = context;
  if (!hasCondition(unit, "fleeing") || hullShareLeft(context, unit) > RUN_DOWN_HULL_SHARE) return false;
  return foes.some(
    (foe) =>
      feetTo(context, foe) <= (mainGun(workingGuns(context, foe))?.weapon.range.normal ?? 0) &&
      topSpeedOf(context, foe) >= topSpeedOf(context, unit),
  );
}

function canGetAway(context: AiContext): boolean {
  const { unit, foes } = context;
  const speed = topSpeedOf(context, unit);
  return foes.every(
    (foe) => feetTo(context, foe) > CAUGHT_FEET && speed > ESCAPE_SPEED_RATIO * topSpeedOf(context, foe),
  );
}

function isVitalToGoal({ unit, raceGoal, goals }: AiContext): boolean {
  return !!raceGoal || goals.some(({ defeat, unit: runner }) => defeat === unit.id || runner === unit.id);
}

/** A broken crew strikes unless it can get away, or has a captain to rally it. No other crew gives up. */
function signalByMorale(context: AiContext, flee: "flee" | null): MoraleSignal | null {
  const { battle, unit, stance } = context;
  if (unit.morale === "broken") {
    const hasHope = isVitalToGoal(context) || canGetAway(context) || !!officerOf(battle, unit, "captain");
    return hasHope && !hasCondition(unit, "grappled") ? flee : "strike";
  }
  if (stance?.kind === "flee") return flee;
  if (!canSurrender(context) || effectiveGuns(context, unit).length > 0) return !flee && stance ? "rally" : null;
  const staysToFight = isVitalToGoal(context) || !isAttacking(stance) || !isHopeless(context, Infinity);
  return staysToFight || canBoardOrRam(context, Infinity) ? null : flee;
}

/** Hirelings fight only from a ship that is still in the fight, so a boarder would otherwise kill them at its leisure. */
function isStrandedBoarder({ battle, unit }: AiContext): boolean {
  const deck = battle.settings.morale && carrierOf(battle, unit);
  if (!deck || !areEnemies(unit, deck) || isBeaten(deck) || deck.crew === 0 || isOnPlayersSide(battle, unit))
    return false;
  const ships = battle.units.filter((each) => each.side === unit.side && each.morale === "broken");
  return ships.some((ship) => hasCondition(ship, "surrendered")) && grapplesOf(battle, deck).length === 0;
}

function moraleSignalOf(context: AiContext): MoraleSignal | null {
  const { unit, stance } = context;
  const flee = hasCondition(unit, "fleeing") ? null : "flee";
  if (isBeaten(unit)) return null;
  if (isStrandedBoarder(context)) return "strike";
  if (hasMorale(context, unit)) return signalByMorale(context, flee);
  if (stance?.kind === "flee") return flee;
  const isUnfitToFight =
    canSurrender(context) && (isCrewlessOrBadlyDamaged(context) || effectiveGuns(context, unit).length === 0);
  if (!isUnfitToFight) return !flee && stance ? "rally" : null;
  if (isVitalToGoal(context)) return null;
  if (!isCrewlessOrBadlyDamaged(context)) {
    // A sound ship that has nothing to shoot with keeps to any other orders that it has.
    if (!isAttacking(stance) || !isHopeless(context, Infinity) || canBoardOrRam(context, Infinity)) return null;
    return isRunDown(context) ? "strike" : flee;
  }
  if (!isHopeless(context, NEAR_FEET)) return null;
  if (canGetAway(context)) return flee;
  return canBoardOrRam(context, DESPERATE_BOARDING_FEET) ? null : "strike";
}

/**
 * An order to flee, rally or surrender. A ship that cannot win boards, rams or flees, and surrenders only when it is
 * damaged and can do none of those. One that a victory goal depends on fights to the end.
 */
export function moraleOrder(context: AiContext): Order | null {
  const wanted = moraleSignalOf(context);
  // A monster takes no prisoners.
  const foesTakePrisoners = (): boolean =>
    context.foes.some((foe) => bookOf(context, foe).creature?.gait(foe).walks !== false);
  const signal = wanted === "strike" && !foesTakePrisoners() ? null : wanted;
  return signal && { do: "colours", unit: context.unit.id, signal };
}
