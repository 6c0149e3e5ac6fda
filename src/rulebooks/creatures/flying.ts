import { putDown } from "../../rules/crew/berths.ts";
import { FEET_STEP } from "../../rules/movement/course.ts";
import { type Refusal, refuse } from "../../rules/refusal.ts";
import type { OrderPlan, Scene } from "../../rules/rulebook.ts";
import { gaitOf, speedOf } from "./figures.ts";
import { movementRefusal } from "./movement.ts";
import type { Creature } from "./schema.ts";

/** Flies straight up or down, a foot for a foot. On changing speeds, what it has moved counts against the new one. */
export function planRise(scene: Scene, creature: Creature, rise: number): OrderPlan<Creature> | Refusal {
  const { name, altitude, state } = creature;
  if (!gaitOf(creature).flies) return refuse(`${name} cannot fly.`);
  if (rise % FEET_STEP !== 0) return refuse(`Height changes by ${FEET_STEP} ft at a time.`);
  if (creature.aboard?.below) return refuse(`${name} is below deck.`);
  const beneath = putDown(scene, { ...creature, altitude: 0 }, altitude);
  const height = Math.max(beneath.altitude, altitude + rise);
  if (height === altitude) return refuse(`${name} is not in the air.`);
  const moved =
    height === beneath.altitude ? { aboard: beneath.aboard, altitude: height } : { aboard: null, altitude: height };
  const feet = Math.abs(height - altitude);
  const inAir = speedOf(scene, { ...creature, aboard: null, altitude: Math.max(height, altitude) });
  const left = state.feet + inAir - speedOf(scene, creature);
  const refusal = movementRefusal(scene, { ...creature, state: { ...state, feet: Math.max(0, left) } }, feet);
  const after = Math.max(0, left - feet + speedOf(scene, { ...creature, ...moved }) - inAir);
  const lands = height === beneath.altitude;
  return (
    refusal ?? {
      title: lands ? "Land" : `Fly to ${height} ft`,
      report: lands ? "lands" : `flies to a height of ${height} ft`,
      changes: { ...moved, state: { feet: after } },
      free: true,
    }
  );
}
