import fc from "fast-check";
import { FACINGS } from "../src/grid/facing.ts";
import type { Order } from "../src/rules/orders.ts";
import { isRefusal } from "../src/rules/refusal.ts";
import { turnRulesOf } from "../src/rules/rulebook.ts";
import { aimsOf } from "../src/view/aiming.ts";
import { manoeuvresOf } from "../src/view/manoeuvres.ts";
import { ship, type Table, thing } from "./battle.ts";

const facings = fc.constantFrom(...FACINGS);
const place = fc.integer({ min: -14, max: 34 });
const extent = fc.integer({ min: 1, max: 4 });

function fleetShip(id: string, side: string, x: number, y: number, types: string[]) {
  return fc
    .tuple(fc.constantFrom(...types), facings, fc.nat(8))
    .map(([type, facing, paces]) => ship(id, type, { side, x, y, facing, speed: 5 * paces }));
}

/** Scenarios of a few ships at close quarters, with rocks, a current and flotsam. */
export const skirmishes = fc.record({
  seed: fc.nat(),
  wind: fc.record({ toward: facings }),
  settings: fc.constant({ hullPoints: "quarter" }),
  terrain: fc.array(
    fc.record({
      kind: fc.constantFrom("reef", "cliff", "shallows"),
      x: place,
      y: place,
      width: extent,
      height: extent,
    }),
    { maxLength: 6 },
  ),
  currents: fc.array(
    fc.record({
      toward: facings,
      speed: fc.constant(10),
      x: place,
      y: place,
      width: fc.constant(30),
      height: fc.constant(20),
    }),
    { maxLength: 2 },
  ),
  units: fc.tuple(
    fleetShip("Auk", "red", 0, 0, ["sloop", "cutter", "longship"]),
    fleetShip("Brant", "blue", 18, 0, ["caravel", "frigate", "galley"]),
    fleetShip("Crake", "red", 15, 4, ["rowboat"]),
    fleetShip("Diver", "blue", 2, 16, ["rowboat", "keelboat"]),
    fc.record({ x: place, y: place }).map((at) => thing("Casks", "barrels", at)),
  ),
});

/** Numbers with which to pick among orders. */
export function picks(count: number) {
  return fc.noBias(fc.array(fc.nat(9999), { minLength: count, maxLength: count }));
}

/** One of the orders that the helm or the guns offer now. The rules may still refuse it. */
export function offered(table: Table, pick: number): Order {
  const { scene } = table;
  if (scene.battle.active === null) return { do: "end" };
  const unit = table.unit();
  const rules = turnRulesOf(scene, unit);
  const choices = rules.helm(scene, unit).filter(({ orders }) => !isRefusal(rules.plan(scene, unit, orders[0].order)));
  const offers = choices.length > 0 && pick % 5 > 0 ? choices.flatMap(manoeuvresOf) : aimsOf(scene, unit);
  return offers[Math.floor(pick / 5) % offers.length]?.order ?? { do: "end" };
}
