import { isBeaten, type Unit } from "../../battle/unit.ts";
import { injuryPenalty } from "../crew/offices.ts";
import { bookOf, isAnimal, type Scene } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";

/** The share of a crew that would be wounded by the loss of the whole hull. */
const WOUNDED_BY_HULL = 2 / 3;

/** It counts from the hull's hit points, so that many small blows wound as many as one large one. */
export function woundBySplinters(tx: Transaction, ship: Unit, from: number, to: number): void {
  const { id, name, crew, injured = 0 } = ship;
  const book = bookOf(tx, ship);
  const maxHp = crew > 0 && book.ship && !isAnimal(tx, ship) && book.maxHp(ship, tx.battle.settings);
  if (!maxHp || isBeaten(ship)) return;
  const woundedAt = (hp: number): number => Math.floor(crew * WOUNDED_BY_HULL * (1 - hp / maxHp));
  const now = Math.min(crew, injured + woundedAt(to) - woundedAt(from));
  if (now > injured) tx.changeUnit(ship, { injured: now });
  const penalty = injuryPenalty(tx.battle, tx.latest(ship));
  if (penalty > injuryPenalty(tx.battle, ship) && ship.design.batteries.length > 0)
    tx.log({ tone: "fate", id, text: `So many of ${name}'s hands are wounded that it has −${penalty} to hit.` });
}

/** The hirelings that it has lost, and has room to take back. */
function returnable(scene: Scene, ship: Unit): number {
  return Math.max(0, Math.min(ship.wounded ?? 0, (bookOf(scene, ship).ship?.maxCrew(ship) ?? 0) - ship.crew));
}

export function handsToTreat(scene: Scene, ship: Unit): number {
  return returnable(scene, ship) + Math.min(ship.crew, ship.injured ?? 0);
}

/** How many hands there are to treat, up to so many tenths of the crew. */
export function handsTreated(scene: Scene, ship: Unit, tenths: number): number {
  return Math.min(handsToTreat(scene, ship), tenths * Math.ceil((ship.crew + (ship.wounded ?? 0)) / 10));
}

/** Those who are down come first, and then those who are still at their posts. */
export function treatHands(tx: Transaction, ship: Unit, hands: number): void {
  const { crew, wounded = 0, injured = 0 } = ship;
  const returned = Math.min(hands, returnable(tx, ship));
  tx.changeUnit(ship, {
    crew: crew + returned,
    wounded: wounded - returned,
    injured: Math.min(crew, injured) - (hands - returned),
  });
}
