import { isEpicScale } from "../../battle/chart-scale.ts";
import { carrierOf, isAshore, ridersByShipId, ridersOf } from "../../battle/spatial-queries.ts";
import { cachedFilter } from "../../battle/unit-groups.ts";
import { hasCondition, isGone, type Unit } from "../../battle/unit.ts";
import { resolveFalls } from "../creatures/falling.ts";
import { bookOf, type Scene } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import { counted, joinWithAnd } from "../words.ts";
import { cannotServe } from "./roles.ts";

const MAX_NAMED = 4;

/** How many of a ship's riders count as crew. There is room only for those that its hirelings leave. */
export function servingIn(scene: Scene, ship: Unit, riders: readonly Unit[]): number {
  const willing = riders.filter(
    (rider) => (rider.aboard?.role === "crew" || rider.onDuty) && !cannotServe(scene, ship, rider),
  );
  return Math.min(willing.length, Math.max(0, (bookOf(scene, ship).ship?.maxCrew(ship) ?? 0) - ship.crew));
}

function putOverboard(tx: Transaction, riders: readonly Unit[]): void {
  const space = isEpicScale(tx.battle.chart) ? { length: 1, beam: 1 } : {};
  tx.changeUnits(riders.map(({ id }) => ({ id, changes: { aboard: null, ...space } })));
  for (const craft of riders.filter((rider) => hasCondition(rider, "docked")))
    bookOf(tx, craft).updateConditions(tx, tx.latest(craft));
  const living = riders.filter((rider) => !isGone(rider) && rider.altitude === 0);
  if (living.length === 0) return;
  const who =
    living.length > MAX_NAMED ? counted(living.length, "creature") : joinWithAnd(living.map(({ name }) => name));
  const where = living.every((rider) => isAshore(tx.battle, rider)) ? "on the ground" : "in the water";
  tx.log({ tone: "fate", text: `${who} ${living.length > 1 ? "are" : "is"} left ${where}.` });
}

const strandedIn = cachedFilter(({ battle }: Scene, unit) => {
  const ship = carrierOf(battle, unit);
  return ship ? isGone(ship) : unit.aboard !== null;
});

function servingNow(scene: Scene, ship: Unit): number {
  const riders = ridersOf(scene.battle, ship);
  return riders.length > 0 ? servingIn(scene, ship, riders) : 0;
}

const miscountedIn = cachedFilter((scene: Scene, ship) => ship.serving !== servingNow(scene, ship));

/** Puts a lost ship's people overboard, drops whoever is left in the air, and recounts each ship's crew. */
export function updateCrews(tx: Transaction): void {
  const stranded = strandedIn(tx);
  if (stranded.length > 0) for (const riders of ridersByShipId({ units: stranded }).values()) putOverboard(tx, riders);
  resolveFalls(tx);
  tx.changeUnits(miscountedIn(tx).map((ship) => ({ id: ship.id, changes: { serving: servingNow(tx, ship) } })));
}
