import { hasCondition, isGone, type Unit } from "../../battle/unit.ts";
import { bookOf, isAnimal, type Scene } from "../rulebook.ts";

/** A vehicle that can still come to harm. */
export function isSoundVessel(scene: Scene, unit: Unit): boolean {
  return !!bookOf(scene, unit).ship && !isAnimal(scene, unit) && !isGone(unit) && !hasCondition(unit, "sinking");
}

/** A hull that sits in the water, as no wagon, skimmer or airship does. */
export function isAfloat(scene: Scene, unit: Unit): boolean {
  const { turns } = bookOf(scene, unit);
  if (!turns || unit.altitude > 0 || unit.aboard || !isSoundVessel(scene, unit)) return false;
  return turns.contactWith(scene, unit, "water") === "passes" && turns.contactWith(scene, unit, "land") === "stops";
}
