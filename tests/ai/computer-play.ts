import { nextOrder } from "../../src/ai/next-order.ts";
import { footprint } from "../../src/grid/hull.ts";
import { distance } from "../../src/grid/rect.ts";
import { ship } from "../helpers/battle.ts";

export const EAST_WIND = { wind: { toward: "east" } };
export const QUARTER = { ...EAST_WIND, settings: { hullPoints: "quarter" } };
export const blue = (id, type, more = {}) => ship(id, "", { type, side: "blue", ...more });
export const red = (id, type, more = {}) => ship(id, "", { type, side: "red", ...more });
export const CRASH_LINE = /crashes into|fetches up|rams|runs over/;

/** Plays so many rounds, or to the end. Units with no stance only end their turns, unless `everyone`. A refusal throws. */
export function playRounds(table, rounds, everyone = false) {
  const last = table.battle.round + rounds;
  for (let orders = 0; table.battle.round < last && !table.battle.outcome; orders++) {
    if (orders > 20 * rounds * table.battle.units.length) throw new Error("A turn never ends");
    table.give(everyone || table.battle.boarding || table.unit().stance ? nextOrder(table.scene) : { do: "end" });
  }
  return table;
}

export function logText(table) {
  return table.log.join("\n");
}

export function feetBetween(table, a, b) {
  const [from, to] = [a, b].map((each) =>
    typeof each === "string" ? footprint(table.unit(each)) : { ...each, width: 1, height: 1 },
  );
  return distance(from, to) * table.battle.chart.scale;
}
