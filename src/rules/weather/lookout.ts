import { unitsWithin } from "../../battle/spatial-queries.ts";
import { areEnemies, isGone, type Unit } from "../../battle/unit.ts";
import { limitsSight } from "../../battle/weather.ts";
import { cellsFor, footprint } from "../../grid/hull.ts";
import { grown } from "../../grid/rect.ts";
import type { Transaction } from "../transaction.ts";
import { reveal, sideSees } from "./sighting.ts";

/**
 * Keeps every enemy within so many feet of a ship in sight until the end of the next round, and gives those that the
 * night or the weather was hiding. What the GM has hidden stays so.
 */
export function searchTheDark(tx: Transaction, ship: Unit, feet: number): Unit[] {
  const { battle } = tx;
  if (!limitsSight(battle.settings)) return [];
  const near = unitsWithin(battle, grown(footprint(ship), cellsFor(feet, battle.chart.scale))).filter(
    (other) => areEnemies(ship, other) && !other.hidden && !isGone(other),
  );
  const found = near.filter((other) => !sideSees(battle, ship.side, other));
  for (const other of near) reveal(tx, other);
  for (const { id, name } of found)
    tx.log({ tone: "fate", id: ship.id, others: [id], text: `${ship.name}'s lookout makes out ${name}.` });
  return found;
}
