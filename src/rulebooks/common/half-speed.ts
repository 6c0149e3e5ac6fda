import { FEET_STEP } from "../../rules/movement/course.ts";

/** Half a speed, rounded down to a whole step of movement. */
export function halfSpeed(feet: number): number {
  return Math.floor(feet / 2 / FEET_STEP) * FEET_STEP;
}
