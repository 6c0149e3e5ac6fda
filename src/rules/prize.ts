import { type Boarding, unitIn } from "../battle/battle.ts";
import { conditionsWith, crewOf, has, isAble, isGone, type Unit } from "../battle/unit.ts";
import { ridersOf } from "../battle/whereabouts.ts";
import { dropGrapples, grapplesOf } from "./grapple.ts";
import type { TableOrder } from "./orders.ts";
import type { Play } from "./play.ts";
import { type Refusal, refuse } from "./refusal.ts";
import { bookOf, type Scene } from "./rulebook.ts";
import { counted } from "./words.ts";

/** The tracked creatures of a ship's side who are on their feet, aboard any of these ships. */
export function championsOf({ battle }: Scene, ship: Unit, decks: readonly Unit[] = [ship]): Unit[] {
  return decks
    .flatMap((deck) => ridersOf(battle, deck))
    .filter((rider) => rider.side === ship.side && isAble(rider) && !has(rider, "docked"));
}

/** Ends a boarding. The loser strikes with all its people, and awaits its fate. */
export function carry(play: Play, boarding: Omit<Boarding, "winner">, winner: Unit, loser: Unit, why: string): void {
  const people = [loser, winner]
    .flatMap((deck) => ridersOf(play.battle, deck))
    .filter((rider) => rider.side === loser.side && !isGone(rider));
  play.update(
    [loser, ...people].map((unit) => ({
      id: unit.id,
      changes: { conditions: conditionsWith(play.latest(unit), { surrendered: true }) },
    })),
  );
  dropGrapples(play, grapplesOf(play.battle, loser));
  play.rule({ boarding: { ...boarding, winner: winner.id } });
  play.note({ tone: "fate", id: loser.id, text: `${loser.name} surrenders to ${winner.name}.`, working: [why] });
}

/** How many of the loser's hirelings the winner has room for. */
export function recruitsFor(scene: Scene, winner: Unit, loser: Unit): number {
  const room = (bookOf(scene, winner).ship?.complement(winner) ?? 0) - crewOf(winner);
  return Math.max(0, Math.min(room, loser.crew));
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
      text: `${winner.name} takes on ${counted(recruits, "hireling")} from ${loser.name}.`,
    });
  }
  if (fate === "disabled") {
    play.change(loser, { conditions: conditionsWith(loser, { disabled: true }) });
    play.note({ tone: "fate", id: loser.id, text: `${loser.name} is left disabled.` });
  } else if (fate === "sunk") {
    play.note({ tone: "fate", id: loser.id, text: `${loser.name} is scuttled.` });
    play.change(loser, { hp: 0 });
    bookOf(play, loser).settle(play, play.latest(loser));
  }
  return null;
}
