import { isEpicScale } from "../../battle/chart-scale.ts";
import { ridersOf, unitsWithin } from "../../battle/spatial-queries.ts";
import { cachedFilter } from "../../battle/unit-groups.ts";
import { isBeaten, isGone, type Unit } from "../../battle/unit.ts";
import { dice } from "../../dice/notation.ts";
import { opposite, stepped } from "../../grid/facing.ts";
import { cellsFor, footprint } from "../../grid/hull.ts";
import { distance, edgeCellsOf, grown } from "../../grid/rect.ts";
import { d20Check } from "../combat/d20.ts";
import { rollAmount } from "../combat/damage-rolls.ts";
import { dealDamage } from "../combat/damage.ts";
import { isInWater } from "../creatures/in-water.ts";
import { berthAllocator, fitsAboard } from "../crew/berths.ts";
import { hasFlag } from "../effects/bearing.ts";
import { checkOf } from "../effects/roll-modifiers.ts";
import { bookOf, type Scene } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import { traitValue } from "../units/traits.ts";
import { counted } from "../words.ts";
import { isAfloat, isSoundVessel } from "./afloat.ts";
import { HIRELINGS_NEED, hirelingsTry } from "./hirelings-work.ts";

/** The rounds for which a hireling keeps afloat. */
export const ROUNDS_AFLOAT = { calm: 4, rough: 3, heavy: 2 };
export const SWIMMING_DC = { calm: 0, rough: 10, heavy: 15 };
const LINE_FEET = 60;
const SWALLOWED_WATER = dice(1, 6);

/** The last hireling aboard always holds on. */
export function sweepHirelings(tx: Transaction, target: Unit, most: number): boolean {
  const ship = tx.latest(target);
  const count = Math.min(most, ship.crew - 1);
  if (count <= 0 || !isAfloat(tx, ship)) return false;
  const overboard = [...(ship.overboard ?? []), ...new Array<number>(count).fill(0)];
  tx.changeUnit(ship, { crew: ship.crew - count, overboard });
  const who = count > 1 ? `${count} hirelings go` : "A hireling goes";
  tx.log({ tone: "fate", id: ship.id, text: `${who} overboard from ${ship.name}.` });
  return true;
}

/** Puts a creature in the nearest open water beside its ship, a little astern. It stays aboard if there is none. */
export function sweepCreature(tx: Transaction, ship: Unit, rider: Unit): boolean {
  const space = footprint(rider);
  const astern = stepped(space, opposite(ship.facing), 2);
  const hull = grown(footprint(ship), 1);
  const [wider, taller] = [space.width - 1, space.height - 1];
  const ring = { x: hull.x - wider, y: hull.y - taller, width: hull.width + wider, height: hull.height + taller };
  const place = edgeCellsOf(ring)
    .sort((a, b) => Math.hypot(a.x - astern.x, a.y - astern.y) - Math.hypot(b.x - astern.x, b.y - astern.y))
    .find(
      (cell) =>
        isInWater(tx, { ...rider, ...cell, aboard: null }) &&
        unitsWithin(tx.battle, { ...space, ...cell }).every(isGone),
    );
  if (place) tx.changeUnit(rider, { ...place, aboard: null });
  return !!place;
}

/** The creatures of a ship's own side that a line from her could reach, nearest first. */
export function swimmersNear(scene: Scene, ship: Unit): Unit[] {
  const { battle } = scene;
  const hull = footprint(ship);
  return unitsWithin(battle, grown(hull, cellsFor(LINE_FEET, battle.chart.scale)))
    .filter((unit) => unit.side === ship.side && !unit.hidden && !isGone(unit) && isInWater(scene, unit))
    .filter((unit) => !bookOf(scene, unit).creature?.gait(unit).swims && fitsAboard(scene, ship, unit))
    .sort((a, b) => distance(footprint(a), hull) - distance(footprint(b), hull));
}

/** Hirelings whose places have been filled join the spare hands, in a ship that has such. */
function haulInHirelings(tx: Transaction, target: Unit, most: number, rescuer: Unit = target): number {
  const { overboard = [], id, name } = tx.latest(target);
  const count = Math.min(most, overboard.length);
  if (count <= 0) return 0;
  tx.changeUnit(target, { overboard: overboard.slice(count) });
  const ship = tx.latest(rescuer);
  const room = Math.min(count, Math.max(0, (bookOf(tx, ship).ship?.maxCrew(ship) ?? 0) - ship.crew));
  const spare = traitValue(ship, "spareHands");
  const spareHands = typeof spare === "number" && { state: { spareHands: spare + count - room } };
  tx.changeUnit(ship, { crew: ship.crew + room, ...spareHands });
  const who = count > 1 ? `${count} hirelings are` : "A hireling is";
  const where = ship.id === id ? `hauled back aboard ${name}` : `picked up by ${ship.name}`;
  tx.log({ tone: "fate", id: ship.id, text: `${who} ${where}.` });
  return count;
}

/** Hauls in so many swimmers: creatures first, and then the hirelings who have been in the water longest. */
export function throwLine(tx: Transaction, target: Unit, count: number = 1): boolean {
  const ship = tx.latest(target);
  const swimmers = swimmersNear(tx, ship).slice(0, count);
  for (const swimmer of swimmers) {
    tx.changeUnit(swimmer, { aboard: berthAllocator(tx, ship)(swimmer) });
    tx.log({ tone: "fate", id: swimmer.id, others: [ship.id], text: `${swimmer.name} is hauled aboard ${ship.name}.` });
  }
  return swimmers.length + haulInHirelings(tx, ship, count - swimmers.length) > 0;
}

/** A friendly boat or ship that lies within a line's length astern of her. */
function boatAstern(scene: Scene, ship: Unit): Unit | undefined {
  const { battle } = scene;
  const wake = stepped(footprint(ship), opposite(ship.facing), cellsFor(LINE_FEET, battle.chart.scale));
  return unitsWithin(battle, grown(wake, 1)).find(
    (other) =>
      other.id !== ship.id && other.side === ship.side && other.crew > 0 && isAfloat(scene, other) && !isBeaten(other),
  );
}

const shipsWithSwimmersIn = cachedFilter((_: Scene, { overboard }) => !!overboard?.length);

/** As a round ends a boat astern picks the swimmers up, or their shipmates throw a line. The rest tire. */
export function tendSwimmers(tx: Transaction): void {
  for (const ship of shipsWithSwimmersIn(tx)) {
    const boat = boatAstern(tx, ship);
    if (boat) haulInHirelings(tx, ship, Infinity, boat);
    else if (isSoundVessel(tx, ship))
      hirelingsTry(tx, ship, "throw a line", HIRELINGS_NEED.line, () => haulInHirelings(tx, ship, 1));
    const tired = (tx.latest(ship).overboard ?? []).map((rounds) => rounds + 1);
    const overboard = tired.filter((rounds) => rounds < ROUNDS_AFLOAT[tx.battle.settings.seas ?? "calm"]);
    const lost = tired.length - overboard.length;
    tx.changeUnit(ship, { overboard });
    if (lost > 0)
      tx.log({ tone: "fate", id: ship.id, text: `${ship.name} loses ${counted(lost, "hireling")} to the sea.` });
  }
}

/** Played as a creature's turn ends. In calm water anyone can keep afloat. */
export function struggleToSwim(tx: Transaction, creature: Unit): void {
  const dc = SWIMMING_DC[tx.battle.settings.seas ?? "calm"];
  const unit = tx.latest(creature);
  if (dc === 0 || isBeaten(unit) || !isInWater(tx, unit)) return;
  if (bookOf(tx, unit).creature?.gait(unit).swims || hasFlag(unit, "breathes water")) return;
  tx.logAhead(() => {
    const note = { tone: "fate", id: unit.id } as const;
    const check = d20Check({ ...checkOf(tx, unit, "athletics"), dc }).roll(tx);
    if (check.passed) return { ...note, text: `${unit.name} keeps above the waves.`, working: check.working };
    const roll = rollAmount(tx, SWALLOWED_WATER, `The sea batters ${unit.name}`);
    const { amount, working } = dealDamage(tx, unit, { amount: roll.total, type: "bludgeoning" });
    const text = `${unit.name} is dragged under by a wave, and takes ${amount || "no"} damage.`;
    return { ...note, text, working: [...check.working, `${roll.working}${working}`] };
  });
}

/** The creatures that a wave or a blow could knock over. At epic scale nobody has a place on deck. */
export function exposedOnDeck(scene: Scene, ship: Unit): Unit[] {
  return (isEpicScale(scene.battle.chart) ? [] : ridersOf(scene.battle, ship)).filter(
    (rider) =>
      bookOf(scene, rider).creature && !isBeaten(rider) && !rider.aboard?.below && rider.aboard?.role !== "sheltering",
  );
}
