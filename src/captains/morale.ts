import { has, isBeaten, type Unit } from "../battle/unit.ts";
import { unitsWithin } from "../battle/whereabouts.ts";
import { cellsFor, footprint } from "../grid/hull.ts";
import { grown } from "../grid/rect.ts";
import type { Order, Signal } from "../rules/orders.ts";
import { bookOf, isAnimal } from "../rules/rulebook.ts";
import { LAST_THROW_FEET, wouldBoard } from "./boarders.ts";
import { armsOf, mightOf } from "./guns.ts";
import { fightersOf, handsOf, isHoled, topSpeedOf } from "./prospects.ts";
import { ramWorth } from "./ramming.ts";
import { feetTo, isAttacking, type Watch } from "./watch.ts";

/** How many times the might of itself and its friends the enemy must have. */
const HOPELESS = 3;
const NEAR_FEET = 300;
const CAUGHT_FEET = 60;
/** How much faster than the enemy it must be to get away. */
const FLEETER = 1.3;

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

function isHopeless(watch: Watch): boolean {
  const { unit, battle, foes } = watch;
  const sum = (units: readonly Unit[]): number => units.reduce((might, each) => might + mightOf(watch, each), 0);
  const friends = unitsWithin(battle, grown(footprint(unit), cellsFor(NEAR_FEET, battle.chart.scale)))
    .filter((each) => each.side === unit.side && !isBeaten(each))
    .slice(0, foes.length);
  return sum(foes.filter((foe) => feetTo(watch, foe) <= NEAR_FEET)) > HOPELESS * sum(friends);
}

function canGetAway(watch: Watch): boolean {
  const { unit, foes } = watch;
  const speed = topSpeedOf(watch, unit);
  return foes.every((foe) => feetTo(watch, foe) > CAUGHT_FEET && speed > FLEETER * topSpeedOf(watch, foe));
}

function signalOf(watch: Watch): Signal | null {
  const { unit, stance, battle } = watch;
  const flee = has(unit, "fleeing") ? null : "flee";
  if (isBeaten(unit)) return null;
  if (stance?.kind === "flee") return flee;
  const isSpent = hasColours(watch) && (isBattered(watch) || armsOf(watch, unit).length === 0);
  if (!isSpent) return !flee && stance ? "rally" : null;
  const isVital =
    watch.race ?? battle.goals.some(({ defeat, unit: runner }) => defeat === unit.id || runner === unit.id);
  if (isVital || !isHopeless(watch)) return null;
  // A sound ship that has nothing to shoot with keeps to any other orders that it has.
  if (!isBattered(watch)) return isAttacking(stance) && !canClose(watch, Infinity) ? flee : null;
  if (canGetAway(watch)) return flee;
  return canClose(watch, LAST_THROW_FEET) ? null : "strike";
}

/** A ship that cannot win boards, rams or runs, and gives up only when it is battered and can do none of those. One on which the battle hangs fights to the end. */
export function colours(watch: Watch): Order | null {
  const signal = signalOf(watch);
  return signal && { do: "colours", unit: watch.unit.id, signal };
}
