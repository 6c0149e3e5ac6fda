import type { Unit } from "../../battle/unit.ts";
import type { Cell } from "../../grid/facing.ts";
import { putDown } from "../crew/berths.ts";
import { MAX_COORDINATE } from "../limits.ts";
import type { GroupTraits } from "../orders.ts";
import { type Refusal, refuse } from "../refusal.ts";
import type { Transaction } from "../transaction.ts";
import { traitsOf } from "../units/traits.ts";
import { unitsAmong, unitsInWords, withoutTheirRiders } from "../units/unit-lists.ts";
import { joinWithAnd } from "../words.ts";
import { followRenaming } from "./goal-edits.ts";
import { setTraits } from "./unit-overrides.ts";

// What the GM does to several units in one decision.

const NO_SUCH_UNITS = refuse("None of those is in the battle.");

export function shifted(unit: Unit, by: Cell): Unit {
  return { ...unit, x: unit.x + by.x, y: unit.y + by.y };
}

export function outOfBoundsRefusal(units: readonly Unit[]): Refusal | null {
  return units.some(({ x, y }) => Math.max(Math.abs(x), Math.abs(y)) > MAX_COORDINATE)
    ? refuse("That is past the edge of the world.")
    : null;
}

/** Puts each creature on whatever deck is now under it, or in the water. */
export function putAllDown(tx: Transaction, units: readonly Unit[]): void {
  tx.changeUnits(
    units.flatMap((unit) => {
      const { id, x, y, aboard, length, beam } = putDown(tx, unit);
      return aboard === unit.aboard ? [] : { id, changes: { x, y, aboard, length, beam } };
    }),
  );
}

export function moveAll(tx: Transaction, ids: readonly string[], by: Cell): Refusal | null {
  const units = withoutTheirRiders(unitsAmong(tx, ids)).map((unit) => shifted(unit, by));
  if (units.length === 0) return NO_SUCH_UNITS;
  if (by.x === 0 && by.y === 0) return refuse("They are already there.");
  tx.changeUnits(units.map(({ id, x, y }) => ({ id, changes: { x, y, contacts: [] } })));
  putAllDown(tx, units);
  tx.log({ tone: "gm", text: `The GM moves ${unitsInWords(units)}.` });
  return outOfBoundsRefusal(units);
}

export function removeAll(tx: Transaction, ids: readonly string[]): Refusal | null {
  const units = unitsAmong(tx, ids);
  if (units.length === 0) return NO_SUCH_UNITS;
  for (const { id } of units) tx.emit({ was: "removed", id });
  tx.log({ tone: "gm", text: `The GM removes ${unitsInWords(units)}.` });
  return null;
}

/** An object has no side, and is passed over. */
export function editAll(tx: Transaction, ids: readonly string[], values: GroupTraits): Refusal | null {
  const keys = Object.keys(values);
  const units = unitsAmong(tx, ids).filter((unit) =>
    keys.every((key) => traitsOf(tx, unit).some((trait) => trait.key === key)),
  );
  if (units.length === 0) return refuse(`None of those has a ${joinWithAnd(keys)}.`);
  const before = tx.battle;
  for (const unit of units) {
    const refusal = setTraits(tx, tx.latest(unit), values);
    if (refusal) return refusal;
  }
  followRenaming(tx, before, ids);
  const verb = "side" in values ? "changes the side of" : values.hidden ? "hides" : "reveals";
  tx.log({ tone: "gm", text: `The GM ${verb} ${unitsInWords(units)}.` });
  return null;
}
