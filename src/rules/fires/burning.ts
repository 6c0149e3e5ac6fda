import { isGone, type Unit } from "../../battle/unit.ts";
import { dice } from "../../dice/notation.ts";
import { didThisTurn, withDeeds } from "../actions/resources.ts";
import { rollAmount } from "../combat/damage-rolls.ts";
import { dealDamage } from "../combat/damage.ts";
import { waitsForBosun } from "../disasters/hirelings-work.ts";
import { hasFlag } from "../effects/bearing.ts";
import { bookOf } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import { counted, joinWithAnd, onlyStrings } from "../words.ts";
import { burningShipsIn, fireTest } from "./burning-squares.ts";

const FIRE_DICE = dice(1, 6);
/** A fire whose damage is no more than this has burnt itself out. */
const DIES_ON = { clear: 1, mist: 1, rain: 2, storm: 3 };
const HIRELINGS_DIE = dice(1, 6);
const HIRELINGS_SUCCEED_ON = 4;
const ENTERED_FIRE = "entered a fire";

/** A creature is burnt the first time in a turn that it `enters` a fire, and as it ends its turn in one. */
export function burnIfInFire(tx: Transaction, creature: Unit, enters: boolean = false): void {
  const unit = tx.latest(creature);
  if (!bookOf(tx, unit).creature || isGone(unit) || hasFlag(unit, "absent")) return;
  if (enters ? didThisTurn(unit, ENTERED_FIRE) : !fireTest(tx, unit)?.(unit)) return;
  if (enters) tx.changeUnit(unit, withDeeds(unit, ENTERED_FIRE));
  tx.logAhead(() => {
    const roll = rollAmount(tx, FIRE_DICE, `Fire damage to ${unit.name}`);
    const { amount, working } = dealDamage(tx, unit, { amount: roll.total, type: "fire" });
    const text = `${unit.name} takes ${amount || "no"} damage from the fire.`;
    return { tone: "gunnery", id: unit.id, text, working: [`${roll.working} fire${working}`] };
  });
}

function burn(tx: Transaction, ship: Unit): void {
  const { id, name, fires = [], crew } = ship;
  tx.logAhead(() => {
    const rolls = fires.map((_, index) => {
      const which = fires.length > 1 ? `fire ${index + 1} of ${fires.length}` : "the fire";
      return rollAmount(tx, FIRE_DICE, `Damage from ${which} aboard ${name}`).total;
    });
    const total = rolls.reduce((sum, roll) => sum + roll, 0);
    const { amount, working } = dealDamage(tx, ship, { amount: total, type: "fire", direct: true });
    const burning = fires.filter((_, index) => (rolls[index] ?? 0) > DIES_ON[tx.battle.settings.weather ?? "clear"]);
    const died = fires.length - burning.length;
    const waits = burning.length > 0 && waitsForBosun(tx, ship);
    const fought =
      crew > 0 &&
      !waits &&
      burning.length > 0 &&
      tx.roll({ purpose: `${name}'s hirelings fight the fire`, dice: HIRELINGS_DIE, by: id });
    const isBeaten = fought && fought.total >= HIRELINGS_SUCCEED_ON;
    const left = isBeaten ? burning.slice(1) : burning;
    tx.changeUnit(ship, { fires: left });
    const news = onlyStrings([
      died > 0 && `${counted(died, "fire")} ${died > 1 ? "die" : "dies"} down`,
      isBeaten && "the hirelings put one out",
    ]);
    return {
      tone: "gunnery",
      id,
      text: `${name} burns for ${amount} damage${news.length > 0 ? `: ${joinWithAnd(news)}, leaving ${left.length || "none"}` : ""}.`,
      working: onlyStrings([
        `1d6 for each fire, whatever the threshold: ${rolls.join(" + ")}${working}`,
        waits && "Fighting it is the bosun's job.",
        fought && `The hirelings: 1d6 = ${fought.total}, and they need ${HIRELINGS_SUCCEED_ON}.`,
      ]),
    };
  });
}

/** As a round ends each fire burns its ship, and then her hirelings fight the oldest. */
export function burnShips(tx: Transaction): void {
  for (const ship of burningShipsIn(tx)) burn(tx, tx.latest(ship));
}
