import { ridersOf } from "../../battle/spatial-queries.ts";
import { footprint } from "../../grid/hull.ts";
import { hurtByFall } from "../../rules/creatures/falling.ts";
import { FEET_STEP } from "../../rules/movement/course.ts";
import { obstacleName, obstaclesIn } from "../../rules/movement/obstacles.ts";
import { type Refusal, refuse } from "../../rules/refusal.ts";
import type { OrderPlan, Scene } from "../../rules/rulebook.ts";
import type { Transaction } from "../../rules/transaction.ts";
import { instantChoice } from "../../rules/turns/helm-choices.ts";
import type { HelmChoice } from "../../rules/types/helm.ts";
import { halfSpeed } from "../common/half-speed.ts";
import { MAX_ALTITUDE } from "../vehicles/schema.ts";
import type { CrewedShip } from "./schema.ts";
import { speedOf, travelsBy } from "./speed.ts";

/** Half its speed in the air. Even a ship with no speed can descend one step. */
function maxRise({ battle }: Scene, ship: CrewedShip): number {
  return halfSpeed(speedOf(battle, { ...ship, altitude: FEET_STEP }).feet);
}

function maxFall(scene: Scene, ship: CrewedShip): number {
  return Math.min(ship.altitude, Math.max(FEET_STEP, maxRise(scene, ship)));
}

/** A change of height, without its cost in actions. */
export function planClimb(
  scene: Scene,
  ship: CrewedShip,
  rise: number,
): Pick<OrderPlan, "title" | "report" | "effect"> | Refusal {
  const { name, altitude: from } = ship;
  if (!travelsBy(ship.design, "air")) return refuse(`${name} cannot fly.`);
  if (ship.state.anchored) return refuse("Weigh anchor first.");
  const most = rise > 0 ? Math.min(maxRise(scene, ship), MAX_ALTITUDE - from) : maxFall(scene, ship);
  if (most === 0) return refuse(`${name} can go no ${rise > 0 ? "higher" : "lower"}.`);
  if (rise === 0 || rise % FEET_STEP !== 0) return refuse(`Height changes in steps of ${FEET_STEP} ft.`);
  if (Math.abs(rise) > most) return refuse(`${name} can ${rise > 0 ? "gain" : "lose"} at most ${most} ft of height.`);
  for (let feet = FEET_STEP; feet <= Math.abs(rise); feet += FEET_STEP) {
    const [obstacle] = obstaclesIn(scene, { ...ship, altitude: from + Math.sign(rise) * feet }, footprint(ship));
    if (obstacle) return refuse(`${name} would strike ${obstacleName(obstacle.value)}.`);
  }
  const altitude = from + rise;
  return {
    title: `${rise > 0 ? "Climb" : "Descend"} to ${altitude} ft`,
    report: `${rise > 0 ? "climbs" : "descends"} to ${altitude} ft`,
    effect: { perform: (tx) => tx.changeUnit(ship, { altitude }) },
  };
}

export function heightChoices(scene: Scene, ship: CrewedShip): HelmChoice[] {
  if (!travelsBy(ship.design, "air")) return [];
  const step = (label: string, rise: number): HelmChoice =>
    instantChoice(label, `One action: ${Math.abs(rise)} ft ${rise > 0 ? "higher" : "lower"}.`, {
      do: "climb",
      unit: ship.id,
      rise,
    });
  return [step("Climb", maxRise(scene, ship) || FEET_STEP), step("Descend", -(maxFall(scene, ship) || FEET_STEP))];
}

export function fallFromAloft(tx: Transaction, ship: CrewedShip): void {
  tx.log({ tone: "fate", id: ship.id, text: `${ship.name} drops out of the sky.` });
  tx.changeUnit(ship, { altitude: 0 });
  for (const rider of ridersOf(tx.battle, ship)) hurtByFall(tx, rider, ship.altitude);
}
