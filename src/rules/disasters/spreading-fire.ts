import { ridersOf, unitsWithin } from "../../battle/spatial-queries.ts";
import { areEnemies, conditionsWith, isAbleToFight, isBeaten, type Unit } from "../../battle/unit.ts";
import { dice } from "../../dice/notation.ts";
import { headingFrom, stepped } from "../../grid/facing.ts";
import { footprint } from "../../grid/hull.ts";
import { cellRect, cellsOf, distance, grown } from "../../grid/rect.ts";
import { grapplePartner, grapplesOf } from "../boarding/find-grapples.ts";
import { caughtIn, middleInFeet, templateOf } from "../combat/area-coverage.ts";
import { involvedFilter } from "../effects/involved-units.ts";
import { burningShipsIn, deckSquareInFeet } from "../fires/burning-squares.ts";
import { canBurn, squaresUnder, startFires } from "../fires/ignition.ts";
import { windOn } from "../movement/conjured-flows.ts";
import type { Scene } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import { deckOf } from "../units/parts.ts";
import { isSoundVessel } from "./afloat.ts";

/** What a fire needs on a d6 to spread. */
const SPREADS_ON = { wind: 4, calm: 6, grapple: 4, grappleDownwind: 2 };
/** It spreads by one more square for each so many that are burning. */
const FIRES_PER_EXTRA = 3;
const DOWNWIND_FEET = 15;
const FIRE_SHIP = { ownFires: 8, enemyFires: 6 };

function grappledTo({ battle }: Scene, ship: Unit): Unit[] {
  return grapplesOf(battle, ship).flatMap((grapple) => grapplePartner(battle, grapple, ship) ?? []);
}

function spreads(tx: Transaction, ship: Unit, purpose: string, need: number): string[] | null {
  const { total } = tx.roll({ purpose, dice: dice(1, 6), by: ship.id });
  return total >= need ? [`1d6 = ${total}. It spreads on ${need} or more.`] : null;
}

function spreadAlongDeck(tx: Transaction, ship: Unit, count: number): void {
  const { fires = [], name } = ship;
  const [newest, wind] = [fires.at(-1), windOn(tx.battle, ship)];
  const working =
    newest && spreads(tx, ship, `Whether the fire aboard ${name} spreads`, SPREADS_ON[wind ? "wind" : "calm"]);
  if (!working) return;
  const beside = cellsOf(deckOf(ship)).filter((square) =>
    fires.some((fire) => distance(cellRect(fire), cellRect(square)) === 1),
  );
  const from = deckSquareInFeet(tx, ship, newest);
  const note = { text: `The fire aboard ${name} spreads${wind ? " downwind" : ""}.`, working };
  startFires(tx, ship, beside, wind ? stepped(from, wind, DOWNWIND_FEET) : from, count, note);
}

function spreadAcrossGrapple(tx: Transaction, ship: Unit, other: Unit, count: number): void {
  if (!canBurn(tx, other)) return;
  const from = middleInFeet(tx, ship);
  const isDownwind = headingFrom(from, middleInFeet(tx, other)) === windOn(tx.battle, ship);
  const need = SPREADS_ON[isDownwind ? "grappleDownwind" : "grapple"];
  const working = spreads(tx, ship, `Whether the fire leaps from ${ship.name} to ${other.name}`, need);
  const text = `The fire leaps from ${ship.name} to ${other.name}.`;
  if (working) startFires(tx, other, cellsOf(deckOf(other)), from, count, { text, working, others: [ship.id] });
}

/** Played as a round ends, once the hirelings have done what they can. Nothing spreads in the rain. */
export function spreadFires(tx: Transaction): void {
  const { weather } = tx.battle.settings;
  if (weather === "rain" || weather === "storm") return;
  for (const ship of burningShipsIn(tx)) {
    const count = 1 + Math.floor((ship.fires?.length ?? 0) / FIRES_PER_EXTRA);
    spreadAlongDeck(tx, ship, count);
    for (const other of grappledTo(tx, ship)) spreadAcrossGrapple(tx, ship, other, count);
  }
}

/** Played as a round ends. A lasting area of fire sets one more square alight in each ship that it lies on. */
export function kindleUnderBlazes(tx: Transaction): void {
  for (const zone of tx.battle.zones) {
    if ((zone.type ?? zone.damage?.type) !== "fire" || zone.creaturesOnly) continue;
    const template = templateOf(tx, zone);
    for (const { unit } of caughtIn(tx, template, (each) => canBurn(tx, each))) {
      const text = `${zone.name} sets ${unit.name}'s deck alight.`;
      startFires(tx, unit, squaresUnder(tx, unit, template), template.origin, 1, { text });
    }
  }
}

const fireShipsIn = involvedFilter(({ fireShip }) => !!fireShip);

/** The ships that she is grappled to, and the enemies that she touches. */
function victimsOf(scene: Scene, ship: Unit): Unit[] {
  const touched = unitsWithin(scene.battle, grown(footprint(ship), 1)).filter(
    (other) => areEnemies(ship, other) && other.altitude === ship.altitude && isSoundVessel(scene, other),
  );
  return [...new Set([...grappledTo(scene, ship), ...touched])];
}

function lightFireShip(tx: Transaction, ship: Unit, victims: readonly Unit[]): void {
  const isManned = ridersOf(tx.battle, ship).some(isAbleToFight);
  tx.changeUnit(ship, {
    fireShip: false,
    crew: 0,
    ...("spareHands" in ship.state && { state: { spareHands: 0 } }),
    ...(!isManned && { conditions: conditionsWith(ship, { surrendered: true }) }),
  });
  const middle = middleInFeet(tx, ship);
  const everyOther = cellsOf(deckOf(ship)).filter(({ x, y }) => (x + y) % 2 === 0);
  const text = `${ship.name} is a fire ship! Its hirelings light it, and take to their boat.`;
  startFires(tx, ship, everyOther, middle, FIRE_SHIP.ownFires, { text });
  for (const other of victims) startFires(tx, other, cellsOf(deckOf(other)), middle, FIRE_SHIP.enemyFires);
}

/** A fire ship is set alight as soon as she touches an enemy, or is grappled by anyone. */
export function lightFireShips(tx: Transaction): void {
  if (tx.battle.round === 0) return;
  for (const ship of fireShipsIn(tx)) {
    const victims = canBurn(tx, ship) && !isBeaten(ship) ? victimsOf(tx, ship) : [];
    if (victims.length > 0) lightFireShip(tx, ship, victims);
  }
}
