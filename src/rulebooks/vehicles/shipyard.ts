import { type Refusal, refuse } from "../../rules/refusal.ts";
import type { ShipyardRules } from "../../rules/shipyard/shipyard-rules.ts";
import type { TraitValue } from "../../rules/types/trait.ts";
import { traitRefusal } from "../../rules/units/traits.ts";
import type { Vehicle, VehicleDesign } from "./schema.ts";
import { designFields } from "./shipyard-fields.ts";
import { billOf, costInWords } from "./shipyard-price.ts";
import { repairJobs } from "./shipyard-repairs.ts";
import { travelJobs } from "./shipyard-travel.ts";

function altered(design: VehicleDesign, key: string, value: TraitValue): VehicleDesign | Refusal {
  const dial = designFields(design).find((each) => each.key === key);
  if (!dial) return refuse(`A ${design.name.toLowerCase()} has no "${key}".`);
  const refusal = traitRefusal(dial, value);
  if (refusal) return refusal;
  const next = { ...design, ...dial.set(value) };
  if (next.ram && next.team) return refuse("A vehicle that creatures pull cannot have a ram.");
  return { ...next, cost: costInWords(next) };
}

export const shipyard: ShipyardRules<Vehicle> = {
  book: "vehicles",
  figures: designFields,
  withFigure: altered,
  bill: (_, vehicle) => billOf(vehicle),
  downtimeJobs: (scene, vehicle) => [...repairJobs(scene, vehicle), ...travelJobs(scene, vehicle)],
};
