import { has, isBeaten, type Unit } from "../battle/unit.ts";
import { unitsWithin } from "../battle/whereabouts.ts";
import { FACINGS } from "../grid/facing.ts";
import { cellsFor, footprint } from "../grid/hull.ts";
import { grown } from "../grid/rect.ts";
import type { Order, Signal } from "../rules/orders.ts";
import { bookOf } from "../rules/rulebook.ts";
import { gunsOf, mightOf } from "./guns.ts";
import { feetTo, type Watch } from "./watch.ts";

/** The share of its hit points at which a ship begins to think of giving up. */
const BATTERED = 1 / 3;
/** How many times the might of itself and its friends the enemy must have. */
const HOPELESS = 3;
const NEAR_FEET = 300;
const CAUGHT_FEET = 60;
/** How much faster than the enemy it must be to get away. */
const FLEETER = 1.3;

function isBattered(watch: Watch): boolean {
  const { unit, battle } = watch;
  if (unit.design.batteries.length === 0) return false;
  const most = bookOf(watch, unit).maxHp(unit, battle.settings) ?? 0;
  return gunsOf(watch, unit).length === 0 || (unit.hp ?? 0) <= BATTERED * most;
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
  const speedOf = (each: Unit): number =>
    Math.max(...FACINGS.map((facing) => bookOf(watch, each).turns?.fullSpeed(watch, each, facing) ?? 0));
  return foes.every((foe) => feetTo(watch, foe) > CAUGHT_FEET && speedOf(unit) > FLEETER * speedOf(foe));
}

function signalOf(watch: Watch): Signal | null {
  const { unit, stance, battle } = watch;
  const isFleeing = has(unit, "fleeing");
  if (isBeaten(unit)) return null;
  if (stance?.kind === "flee") return isFleeing ? null : "flee";
  if (!bookOf(watch, unit).ship || !isBattered(watch)) return isFleeing && stance ? "rally" : null;
  const isVital = battle.goals.some(({ defeat, unit: runner }) => defeat === unit.id || runner === unit.id);
  if (isVital || !isHopeless(watch)) return null;
  if (!canGetAway(watch)) return "strike";
  return isFleeing ? null : "flee";
}

/** A beaten ship runs if it can, and else gives up. One on which the battle hangs fights to the end. */
export function colours(watch: Watch): Order | null {
  const signal = signalOf(watch);
  return signal && { do: "colours", unit: watch.unit.id, signal };
}
