import { has, isBeaten, type Unit } from "../battle/unit.ts";
import { unitsWithin } from "../battle/whereabouts.ts";
import { cellsFor, footprint } from "../grid/hull.ts";
import { grown } from "../grid/rect.ts";
import type { Order, Signal } from "../rules/orders.ts";
import { bookOf, isAnimal } from "../rules/rulebook.ts";
import { LAST_THROW_FEET, wouldBoard } from "./boarders.ts";
import { armsOf, gunsOf, mainGun, mightOf } from "./guns.ts";
import { fightersOf, handsOf, isHoled, shareOfHull, topSpeedOf } from "./prospects.ts";
import { ramWorth } from "./ramming.ts";
import { feetTo, isAttacking, type Watch } from "./watch.ts";

/** How many times the might of itself and its friends the enemy must have. */
const HOPELESS = 3;
const NEAR_FEET = 300;
const CAUGHT_FEET = 60;
/** How much faster than the enemy it must be to get away. */
const FLEETER = 1.3;
/** The share of its hit points at which a runaway that is caught gives up. */
const MAULED = 2 / 3;

/** A craft that only carries people into a fight leaves giving up to them. */
function hasColours(watch: Watch): boolean {
  const { unit } = watch;
  if (!bookOf(watch, unit).ship || isAnimal(watch, unit)) return false;
  return unit.design.batteries.length > 0 || fightersOf(watch, unit).length === 0;
}

function isBattered(watch: Watch): boolean {
  const { unit } = watch;
  const isDeserted = handsOf(watch, unit) === 0 && (bookOf(watch, unit).ship?.complement(unit) ?? 0) > 0;
  return isDeserted || isHoled(watch, unit);
}

/** Whether it can still get to grips with an enemy that is so near, by boarding or by ramming. */
function canClose(watch: Watch, feet: number): boolean {
  return watch.foes.some(
    (foe) =>
      feetTo(watch, foe) <= feet &&
      (wouldBoard(watch, foe) || (feetTo(watch, foe) <= CAUGHT_FEET && ramWorth(watch, foe) > 1)),
  );
}

/** Whether the enemies within so many feet far outmatch it and its friends. */
function isHopeless(watch: Watch, feet: number): boolean {
  const { unit, battle, foes } = watch;
  const friends = unitsWithin(battle, grown(footprint(unit), cellsFor(NEAR_FEET, battle.chart.scale)))
    .filter((each) => each.side === unit.side && !isBeaten(each))
    .slice(0, foes.length);
  // Swords on another deck are no reason to give up.
  const threats = foes.filter(
    (foe) => feetTo(watch, foe) <= feet && (foe.design.batteries.length > 0 || canShoot(watch, foe)),
  );
  const sum = (units: readonly Unit[]): number => units.reduce((might, each) => might + mightOf(watch, each), 0);
  return sum(threats) > HOPELESS * sum(friends);
}

function canShoot(watch: Watch, unit: Unit): boolean {
  return armsOf(watch, unit).some(({ weapon }) => weapon.style !== "melee");
}

/** Whether it has tried to run, and a ship that is no slower has come up and begun to knock it to pieces. */
function isRunDown(watch: Watch): boolean {
  const { unit, foes } = watch;
  if (!has(unit, "fleeing") || shareOfHull(watch, unit) > MAULED) return false;
  return foes.some(
    (foe) =>
      feetTo(watch, foe) <= (mainGun(gunsOf(watch, foe))?.weapon.range.normal ?? 0) &&
      topSpeedOf(watch, foe) >= topSpeedOf(watch, unit),
  );
}

function canGetAway(watch: Watch): boolean {
  const { unit, foes } = watch;
  const speed = topSpeedOf(watch, unit);
  return foes.every((foe) => feetTo(watch, foe) > CAUGHT_FEET && speed > FLEETER * topSpeedOf(watch, foe));
}

function signalOf(watch: Watch): Signal | null {
  const { unit, stance } = watch;
  const flee = has(unit, "fleeing") ? null : "flee";
  if (isBeaten(unit)) return null;
  if (stance?.kind === "flee") return flee;
  const isSpent = hasColours(watch) && (isBattered(watch) || armsOf(watch, unit).length === 0);
  if (!isSpent) return !flee && stance ? "rally" : null;
  const isVital =
    watch.race ?? watch.goals.some(({ defeat, unit: runner }) => defeat === unit.id || runner === unit.id);
  if (isVital) return null;
  if (!isBattered(watch)) {
    // A sound ship that has nothing to shoot with keeps to any other orders that it has.
    if (!isAttacking(stance) || !isHopeless(watch, Infinity) || canClose(watch, Infinity)) return null;
    return isRunDown(watch) ? "strike" : flee;
  }
  if (!isHopeless(watch, NEAR_FEET)) return null;
  if (canGetAway(watch)) return flee;
  return canClose(watch, LAST_THROW_FEET) ? null : "strike";
}

/**
 * A ship that cannot win boards, rams or runs, and gives up only when it is damaged and can do none of those.
 * One on which the battle hangs fights to the end.
 */
export function colours(watch: Watch): Order | null {
  const wish = signalOf(watch);
  // A monster takes no prisoners.
  const isSpared = (): boolean => watch.foes.some((foe) => bookOf(watch, foe).creature?.gait(foe).walks !== false);
  const signal = wish === "strike" && !isSpared() ? null : wish;
  return signal && { do: "colours", unit: watch.unit.id, signal };
}
