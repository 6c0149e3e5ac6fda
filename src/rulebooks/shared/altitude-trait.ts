import { FEET_STEP } from "../../rules/movement/course.ts";
import { MAX_ALTITUDE } from "../vehicles/schema.ts";
export const ALTITUDE_TRAIT = {
  key: "altitude",
  label: "Height",
  kind: "count",
  least: 0,
  most: MAX_ALTITUDE,
  step: FEET_STEP,
} as const;
