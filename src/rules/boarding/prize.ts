import { type Boarding, unitIn } from "../../battle/battle.ts";
import { isAshore, ridersOf, unitsWithin } from "../../battle/spatial-queries.ts";
import { conditionsWith, crewOf, hasCondition, isAbleToFight, isGone, type Unit } from "../../battle/unit.ts";
import { cellsFor, footprint } from "../../grid/hull.ts";
import { grown } from "../../grid/rect.ts";
import { berthWith } from "../crew/berths.ts";
import { AUTO_STANCE } from "../gm/computer-control.ts";
import type { BattleOrder } from "../orders.ts";
import { type Refusal, refuse } from "../refusal.ts";
import { bookOf, type Scene } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import { counted } from "../words.ts";
import { grapplesOf } from "./find-grapples.ts";
import { dropGrapples } from "./grapple.ts";

const SWIMMER_RANGE_FEET = 60;

/** The tracked creatures of a ship's side who are on their feet, aboard any of these ships. */
export function championsOf({ battle }: Scene, ship: Unit, decks: readonly Unit[] = [ship]): Unit[] {
  return decks
    .flatMap((deck) => ridersOf(battle, deck))
    .filter((rider) => rider.side === ship.side && isAbleToFight(rider) && !hasCondition(rider, "docked"));
}

/** Those aboard the ships of a boarding, and those who have gone overboard and are still within reach of them. */
export function peopleInBoarding(scene: Scene, ships: readonly Unit[]): Unit[] {
  const { battle } = scene;
  const near = ships.flatMap((ship) =>
    unitsWithin(battle, grown(footprint(ship), cellsFor(SWIMMER_RANGE_FEET, battle.chart.scale))),
  );
  const swimmers = [...new Set(near)].filter(
    (unit) => bookOf(scene, unit).creature?.gait(unit).walks && !isAshore(battle, unit),
  );
  return [...ships.flatMap((ship) => ridersOf(battle, ship)), ...swimmers];
}

/** Ends a boarding. The loser and all its people surrender, and the winner is then asked what to do with it. */
export function winBoarding(
  tx: Transaction,
  boarding: Omit<Boarding, "winner">,
  winner: Unit,
  loser: Unit,
  why: string,
): void {
  const people = peopleInBoarding(tx, [loser, winner]).filter((rider) => rider.side === loser.side && !isGone(rider));
  tx.changeUnits(
    [loser, ...people].map((unit) => ({
      id: unit.id,
      changes: { conditions: conditionsWith(tx.latest(unit), { surrendered: true }) },
    })),
  );
  dropGrapples(tx, grapplesOf(tx.battle, loser));
  tx.changeBattle({ boarding: { ...boarding, winner: winner.id } });
  tx.log({
    tone: "fate",
    id: loser.id,
    others: [winner.id],
    text: `${loser.name} surrenders to ${winner.name}.`,
    working: [why],
  });
}

/** How many of the loser's hirelings the winner has room for. */
export function recruitsFor(scene: Scene, winner: Unit, loser: Unit): number {
  const room = (bookOf(scene, winner).ship?.maxCrew(winner) ?? 0) - crewOf(winner);
  return Math.max(0, Math.min(room, loser.crew));
}

/** The hands that the winner sends over: enough for half a crew, so long as it keeps half of its own. */
function prizeCrewFor(scene: Scene, winner: Unit, prize: Unit): number {
  const halfCrew = (ship: Unit): number => Math.ceil((bookOf(scene, ship).ship?.maxCrew(ship) ?? 0) / 2);
  return Math.max(0, Math.min(halfCrew(prize) - prize.crew, winner.crew - halfCrew(winner)));
}

/** The prize's hirelings work it for their captors. Its tracked creatures stay prisoners until it is taken back. */
function takePrize(tx: Transaction, winner: Unit, prize: Unit): void {
  const hands = prizeCrewFor(tx, winner, prize);
  const owner = prize.takenFrom ?? prize.side;
  const isRetaken = owner === winner.side;
  tx.changeUnit(winner, { crew: winner.crew - hands });
  tx.changeUnit(prize, {
    side: winner.side,
    takenFrom: isRetaken ? null : owner,
    crew: prize.crew + hands,
    prizeCrew: { from: winner.id, hands },
    conditions: conditionsWith(prize, { surrendered: false, fleeing: false }),
    stance: winner.stance && AUTO_STANCE,
    formerStance: AUTO_STANCE,
    squadron: null,
  });
  for (const rider of ridersOf(tx.battle, prize))
    if (rider.side === prize.side)
      tx.changeUnit(rider, berthWith(rider, { captain: false, role: "passenger", post: null }));
  for (const rider of ridersOf(tx.battle, prize))
    if (rider.side === winner.side) tx.changeUnit(rider, { conditions: conditionsWith(rider, { surrendered: false }) });
  const text = `${winner.name} takes ${prize.name} ${isRetaken ? "back" : "as a prize"}${hands > 0 ? `, and sends ${counted(hands, "hireling")} over` : ""}.`;
  tx.log({ tone: "fate", id: prize.id, others: [winner.id], text });
}

export function settlePrize(tx: Transaction, { fate, recruit }: Extract<BattleOrder, { do: "prize" }>): Refusal | null {
  const { boarding } = tx.battle;
  const winner = unitIn(tx.battle, boarding?.winner);
  const loser = unitIn(
    tx.battle,
    boarding?.ships.find((id) => id !== boarding.winner),
  );
  if (!winner || !loser) return refuse("No boarding has just been won.");
  tx.changeBattle({ boarding: null });
  const recruits = recruit ? recruitsFor(tx, winner, loser) : 0;
  if (recruits > 0) {
    tx.changeUnit(winner, { crew: winner.crew + recruits });
    tx.changeUnit(loser, { crew: loser.crew - recruits });
    tx.log({
      tone: "fate",
      id: winner.id,
      others: [loser.id],
      text: `${winner.name} takes on ${counted(recruits, "hireling")} from ${loser.name}.`,
    });
  }
  if (fate === "taken") {
    takePrize(tx, tx.latest(winner), tx.latest(loser));
  } else if (fate === "disabled") {
    tx.changeUnit(loser, { conditions: conditionsWith(loser, { disabled: true }) });
    tx.log({ tone: "fate", id: loser.id, text: `${loser.name} is left disabled.` });
  } else if (fate === "sunk") {
    tx.log({ tone: "fate", id: loser.id, text: `${loser.name} is scuttled.` });
    tx.changeUnit(loser, { hp: 0 });
    bookOf(tx, loser).updateConditions(tx, tx.latest(loser));
  }
  return null;
}

/** If play goes on with no fate chosen for a beaten ship, it just stays surrendered. */
export function leavePrize(tx: Transaction): void {
  if (tx.battle.boarding?.winner) tx.changeBattle({ boarding: null });
}
