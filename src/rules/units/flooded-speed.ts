import { FOUNDERS_AT, type Unit } from "../../battle/unit.ts";
import { FEET_STEP } from "../movement/course.ts";

/** Each stage of flooding takes an equal share of a ship's speed, to the nearest step. */
export function floodedSpeed({ flooding }: Unit, feet: number): number {
  return flooding ? FEET_STEP * Math.round((feet * (1 - flooding / FOUNDERS_AT)) / FEET_STEP) : feet;
}
