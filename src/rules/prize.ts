import { type Boarding, unitIn } from "../battle/battle.ts";
import { conditionsWith, crewOf, has, isAble, isGone, type Unit } from "../battle/unit.ts";
import { isAshore, ridersOf, unitsWithin } from "../battle/whereabouts.ts";
import { cellsFor, footprint } from "../grid/hull.ts";
import { grown } from "../grid/rect.ts";
import { berthWith } from "./company.ts";
import { dropGrapples, grapplesOf } from "./grapple.ts";
import type { TableOrder } from "./orders.ts";
import type { Play } from "./play.ts";
import { type Refusal, refuse } from "./refusal.ts";
import { bookOf, type Scene } from "./rulebook.ts";
import { AUTO } from "./squadrons.ts";
import { counted } from "./words.ts";

const SWIMMING_FEET = 60;

/** The tracked creatures of a ship's side who are on their feet, aboard any of these ships. */
export function championsOf({ battle }: Scene, ship: Unit, decks: readonly Unit[] = [ship]): Unit[] {
  return decks
    .flatMap((deck) => ridersOf(battle, deck))
    .filter((rider) => rider.side === ship.side && isAble(rider) && !has(rider, "docked"));
}

/** Those aboard the ships of a boarding, and those who have gone overboard and are still within reach of them. */
export function peopleAbout(scene: Scene, ships: readonly Unit[]): Unit[] {
  const { battle } = scene;
  const near = ships.flatMap((ship) =>
    unitsWithin(battle, grown(footprint(ship), cellsFor(SWIMMING_FEET, battle.chart.scale))),
  );
  const swimmers = [...new Set(near)].filter(
    (unit) => bookOf(scene, unit).creature?.gait(unit).walks && !isAshore(battle, unit),
  );
  return [...ships.flatMap((ship) => ridersOf(battle, ship)), ...swimmers];
}

/** Ends a boarding. The loser strikes with all its people, and awaits its fate. */
export function carry(play: Play, boarding: Omit<Boarding, "winner">, winner: Unit, loser: Unit, why: string): void {
  const people = peopleAbout(play, [loser, winner]).filter((rider) => rider.side === loser.side && !isGone(rider));
  play.update(
    [loser, ...people].map((unit) => ({
      id: unit.id,
      changes: { conditions: conditionsWith(play.latest(unit), { surrendered: true }) },
    })),
  );
  dropGrapples(play, grapplesOf(play.battle, loser));
  play.rule({ boarding: { ...boarding, winner: winner.id } });
  play.note({
    tone: "fate",
    id: loser.id,
    others: [winner.id],
    text: `${loser.name} surrenders to ${winner.name}.`,
    working: [why],
  });
}

/** How many of the loser's hirelings the winner has room for. */
export function recruitsFor(scene: Scene, winner: Unit, loser: Unit): number {
  const room = (bookOf(scene, winner).ship?.complement(winner) ?? 0) - crewOf(winner);
  return Math.max(0, Math.min(room, loser.crew));
}

/** The hands that the winner sends over: enough for half a crew, so long as it keeps half of its own. */
function prizeCrewFor(scene: Scene, winner: Unit, prize: Unit): number {
  const halfCrew = (ship: Unit): number => Math.ceil((bookOf(scene, ship).ship?.complement(ship) ?? 0) / 2);
  return Math.max(0, Math.min(halfCrew(prize) - prize.crew, winner.crew - halfCrew(winner)));
}

/** Its hirelings work it for their captors. Its other people stay prisoners, until it is taken back. */
function takePrize(play: Play, winner: Unit, prize: Unit): void {
  const hands = prizeCrewFor(play, winner, prize);
  const owner = prize.takenFrom ?? prize.side;
  const isRetaken = owner === winner.side;
  play.change(winner, { crew: winner.crew - hands });
  play.change(prize, {
    side: winner.side,
    takenFrom: isRetaken ? null : owner,
    crew: prize.crew + hands,
    conditions: conditionsWith(prize, { surrendered: false, fleeing: false }),
    stance: winner.stance && AUTO,
    formerStance: AUTO,
    squadron: null,
  });
  for (const rider of ridersOf(play.battle, prize))
    if (rider.side === prize.side)
      play.change(rider, berthWith(rider, { captain: false, role: "passenger", post: null }));
  for (const rider of ridersOf(play.battle, prize))
    if (rider.side === winner.side) play.change(rider, { conditions: conditionsWith(rider, { surrendered: false }) });
  const text = `${winner.name} takes ${prize.name} ${isRetaken ? "back" : "as a prize"}${hands > 0 ? `, and sends ${counted(hands, "hireling")} over` : ""}.`;
  play.note({ tone: "fate", id: prize.id, others: [winner.id], text });
}

export function settlePrize(play: Play, { fate, recruit }: Extract<TableOrder, { do: "prize" }>): Refusal | null {
  const { boarding } = play.battle;
  const winner = unitIn(play.battle, boarding?.winner);
  const loser = unitIn(
    play.battle,
    boarding?.ships.find((id) => id !== boarding.winner),
  );
  if (!winner || !loser) return refuse("No boarding has just been won.");
  play.rule({ boarding: null });
  const recruits = recruit ? recruitsFor(play, winner, loser) : 0;
  if (recruits > 0) {
    play.change(winner, { crew: winner.crew + recruits });
    play.change(loser, { crew: loser.crew - recruits });
    play.note({
      tone: "fate",
      id: winner.id,
      others: [loser.id],
      text: `${winner.name} takes on ${counted(recruits, "hireling")} from ${loser.name}.`,
    });
  }
  if (fate === "taken") {
    takePrize(play, play.latest(winner), play.latest(loser));
  } else if (fate === "disabled") {
    play.change(loser, { conditions: conditionsWith(loser, { disabled: true }) });
    play.note({ tone: "fate", id: loser.id, text: `${loser.name} is left disabled.` });
  } else if (fate === "sunk") {
    play.note({ tone: "fate", id: loser.id, text: `${loser.name} is scuttled.` });
    play.change(loser, { hp: 0 });
    bookOf(play, loser).settle(play, play.latest(loser));
  }
  return null;
}

/** Going on with the battle leaves a prize as it is. */
export function leavePrize(play: Play): void {
  if (play.battle.boarding?.winner) play.rule({ boarding: null });
}
