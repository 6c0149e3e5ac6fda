import { type Condition, conditionsWith, hasCondition, isBeaten, type Unit } from "../../battle/unit.ts";
import type { MoraleSignal } from "../orders.ts";
import { type Refusal, refuse } from "../refusal.ts";
import { bookOf } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import { capitalised } from "../words.ts";

const SIGNAL_WORDS: Readonly<Record<MoraleSignal, string>> = {
  strike: "strikes its colours",
  flee: "breaks off and flees",
  rally: "returns to the fight",
};

/** A burning ship with no hirelings left, as a fire ship is once she is lit, has not surrendered to anyone. */
export function conditionInWords({ crew, fires, fireShip }: Unit, condition: Condition): string {
  const isAbandoned = condition === "surrendered" && crew === 0 && (fireShip === false || !!fires?.length);
  return isAbandoned ? "Abandoned" : capitalised(condition);
}

/** A unit's own choice to give up, to run, or to stop running. */
export function surrenderOrFlee(tx: Transaction, unit: Unit, signal: MoraleSignal): Refusal | null {
  const fleeing = signal === "flee";
  if (isBeaten(unit)) return refuse(`${unit.name} is out of the fight.`);
  if (signal !== "strike" && fleeing === hasCondition(unit, "fleeing"))
    return refuse(`${unit.name} is ${fleeing ? "already" : "not"} fleeing.`);
  tx.changeUnit(unit, { conditions: conditionsWith(unit, { fleeing, surrendered: signal === "strike" }) });
  const words = signal === "strike" && bookOf(tx, unit).creature ? "surrenders" : SIGNAL_WORDS[signal];
  tx.log({ tone: "fate", id: unit.id, text: `${unit.name} ${words}.` });
  return null;
}
