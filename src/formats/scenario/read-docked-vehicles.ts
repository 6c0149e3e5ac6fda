import type { Battle } from "../../battle/battle.ts";
import { crewOf } from "../../battle/unit.ts";
import { isRefusal } from "../../rules/refusal.ts";
import { bookOf, type Scene, turnRulesOf } from "../../rules/rulebook.ts";
import { Transaction } from "../../rules/transaction.ts";
import { idReader } from "./id-lookup.ts";
import { unitError } from "./read-berths.ts";
import type { ScenarioPlacement } from "./scenario-schema.ts";

/** The battle with each vehicle that names a carrier in its bay, by the same rule that docks it in play. */
export function withDockedVehicles(scene: Scene, placements: readonly ScenarioPlacement[]): Battle {
  const ships = scene.battle.units.filter((unit) => bookOf(scene, unit).ship);
  const readShip = idReader(
    "ship",
    ships.map(({ id }) => id),
  );
  const tx = new Transaction(scene, {});
  for (const [index, unit] of scene.battle.units.entries()) {
    const { aboard } = placements[index] ?? {};
    if (!aboard || unit.aboard) continue;
    const at = readShip(aboard, ["units", index, "aboard"]);
    const { x, y, name } = ships.find(({ id }) => id === at) ?? unit;
    tx.changeUnit(unit, { x, y });
    // The rule for docking needs someone aboard, which a vehicle that starts in a bay does not.
    const manned = { ...tx.latest(unit), crew: crewOf(unit) > 0 ? unit.crew : 1 };
    const plan = turnRulesOf(tx, unit).plan(tx, manned, { do: "dock", unit: unit.id, at });
    if (isRefusal(plan)) throw unitError(index, "aboard", `${unit.name} cannot go aboard ${name}: ${plan.refused}`);
    plan.effect?.perform(tx);
    tx.changeUnit(unit, { serving: 0 });
  }
  return tx.battle;
}
