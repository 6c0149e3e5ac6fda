import { type Refusal, refuse } from "../../rules/refusal.ts";
import { traitRefusal, type TraitValue } from "../../rules/traits.ts";
import type { Yard } from "../../rules/yard.ts";
import { dialsOf } from "./figures.ts";
import { journeysOf } from "./journeys.ts";
import { billOf, costOf } from "./price.ts";
import { repairsOf } from "./repairs.ts";
import type { Vehicle, VehicleDesign } from "./vehicle.ts";

function altered(design: VehicleDesign, key: string, value: TraitValue): VehicleDesign | Refusal {
  const dial = dialsOf(design).find((each) => each.key === key);
  if (!dial) return refuse(`A ${design.name.toLowerCase()} has no "${key}".`);
  const refusal = traitRefusal(dial, value);
  if (refusal) return refusal;
  const next = { ...design, ...dial.set(value) };
  if (next.ram && next.team) return refuse("A vehicle that creatures pull cannot have a ram.");
  return { ...next, cost: costOf(next) };
}

export const yard: Yard<Vehicle> = {
  book: "vehicles",
  figures: dialsOf,
  altered,
  bill: (_, vehicle) => billOf(vehicle),
  works: (scene, vehicle) => [...repairsOf(scene, vehicle), ...journeysOf(scene, vehicle)],
};
