import type { Unit } from "../../battle/unit.ts";
import { dice } from "../../dice/notation.ts";
import { cellsOf } from "../../grid/rect.ts";
import { portionsOf } from "../combat/damage-rolls.ts";
import { deckSquareInFeet } from "../fires/burning-squares.ts";
import { startFires } from "../fires/ignition.ts";
import { bookOf } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import type { Damage } from "../types/damage.ts";
import { deckCell, deckOf } from "../units/parts.ts";
import { isSoundVessel } from "./afloat.ts";
import { springLeak } from "./flooding.ts";
import { sweepHirelings } from "./overboard.ts";
import { fellMast, loseRudder } from "./wreckage.ts";

/** A collision is hard if it takes this share of the hull's hit points. */
const HARD_COLLISION = 1 / 5;
const LEAST_FIRE_DAMAGE = 10;
const FIRES_STARTED = 2;
/** One hireling goes overboard, and one more for each so many aboard. */
const HIRELINGS_PER_SWIMMER = 15;
/** How far along the deck a fire may start. The hit points left choose among these, which spares the table a roll. */
const FIRE_PLACES = [0.5, 0.25, 0.7];

function breakOut(tx: Transaction, ship: Unit): boolean {
  const along = FIRE_PLACES[(ship.hp ?? 0) % FIRE_PLACES.length] ?? 0;
  return startFires(
    tx,
    ship,
    cellsOf(deckOf(ship)),
    deckSquareInFeet(tx, ship, deckCell(ship, along, 0.5)),
    FIRES_STARTED,
  );
}

const DISASTERS = {
  fire: breakOut,
  leak: springLeak,
  mast: fellMast,
  rudder: loseRudder,
  overboard: (tx: Transaction, ship: Unit) =>
    sweepHirelings(tx, ship, 1 + Math.floor(ship.crew / HIRELINGS_PER_SWIMMER)),
};

/** Each disaster with the highest roll of a d20 that brings it. Any higher roll brings none. */
const TABLES = {
  "the critical hit": [
    ["fire", 2],
    ["leak", 3],
    ["mast", 4],
    ["rudder", 5],
    ["overboard", 6],
  ],
  "the collision": [
    ["leak", 3],
    ["mast", 4],
    ["rudder", 5],
    ["overboard", 6],
  ],
  "the flames": [["fire", 10]],
} as const satisfies Record<string, readonly (readonly [keyof typeof DISASTERS, number])[]>;

function causeOf(tx: Transaction, ship: Unit, damage: Damage, amount: number): keyof typeof TABLES | null {
  if (damage.critical) return "the critical hit";
  if (damage.crash) {
    const maxHp = bookOf(tx, ship).maxHp(ship, tx.battle.settings) ?? Infinity;
    return amount >= maxHp * HARD_COLLISION ? "the collision" : null;
  }
  const fire = portionsOf(damage).reduce((sum, each) => sum + (each.type === "fire" ? each.amount : 0), 0);
  return !damage.direct && Math.min(fire, amount) >= LEAST_FIRE_DAMAGE ? "the flames" : null;
}

/** Rolls for a disaster, if the damage that a hull has just taken could start one. One that cannot befall her is lost. */
export function rollForDisaster(tx: Transaction, target: Unit, damage: Damage, amount: number): void {
  const ship = tx.latest(target);
  const cause = tx.battle.settings.disasters && isSoundVessel(tx, ship) && causeOf(tx, ship, damage, amount);
  if (!cause) return;
  const { total } = tx.roll({ purpose: `What ${cause} does to ${ship.name}`, dice: dice(1, 20), by: ship.id });
  const table: readonly (readonly [keyof typeof DISASTERS, number])[] = TABLES[cause];
  const [kind] = table.find(([, most]) => total <= most) ?? [];
  const working = [`d20 = ${total}. On ${table.at(-1)?.[1]} or less, ${cause} brings a disaster.`];
  const note = { tone: "fate", id: ship.id, text: `Disaster strikes ${ship.name}!`, working } as const;
  if (kind) tx.logAhead(() => (DISASTERS[kind](tx, ship) ? note : null));
}
