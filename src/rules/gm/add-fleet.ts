import type { Unit } from "../../battle/unit.ts";
import { poseOf } from "../../grid/hull.ts";
import { MAX_UNITS } from "../limits.ts";
import type { FleetLayout, NewUnit } from "../orders.ts";
import { type Refusal, refuse } from "../refusal.ts";
import type { Scene } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import { formationPlace, freeSquadronName } from "../turns/squadrons.ts";
import { isActor } from "../turns/turn-order.ts";
import { addUnit } from "./unit-overrides.ts";

/** Copies of the flagship in formation behind it, numbered on from it. */
export function sisterShipsOf({ battle }: Scene, flagship: Unit, fleet: FleetLayout, most: number = Infinity): Unit[] {
  const taken = new Set([flagship, ...battle.units].flatMap(({ id, name }) => [id, name]));
  const [idStem, nameStem] = [flagship.id.replace(/-\d+$/, ""), flagship.name.replace(/ \d+$/, "")];
  let number = 1;
  return Array.from({ length: Math.min(most, fleet.count - 1) }, (_, place) => {
    do number++;
    while (taken.has(`${idStem}-${number}`) || taken.has(`${nameStem} ${number}`));
    const pose = poseOf(formationPlace(flagship, place + 1, fleet, battle.chart.scale));
    return { ...flagship, ...pose, id: `${idStem}-${number}`, name: `${nameStem} ${number}`, shipyardId: null };
  });
}

/** Places a squadron in formation. */
export function addFleet(tx: Transaction, newUnit: NewUnit, fleet: FleetLayout): Refusal | null {
  if (!Number.isInteger(fleet.count) || tx.battle.units.length + fleet.count > MAX_UNITS)
    return refuse(`A battle holds at most ${MAX_UNITS} units.`);
  const refusal = addUnit(tx, newUnit);
  const added = tx.events.findLast((event) => event.was === "added");
  if (refusal || !added) return refusal;
  if (added.unit.aboard) return refuse("A group cannot be placed on a deck. Put it down one at a time.");
  if (isActor(tx, added.unit)) tx.changeUnit(added.unit, { squadron: freeSquadronName(tx.battle, added.unit) });
  const flagship = tx.latest(added.unit);
  const first = tx.battle.units.indexOf(flagship) + 1;
  for (const [place, unit] of sisterShipsOf(tx, flagship, fleet).entries())
    tx.emit({ was: "added", unit, index: first + place });
  tx.log({ tone: "gm", id: flagship.id, text: `${fleet.count - 1} more are added with it.` });
  return null;
}
