import { type Refusal, refuse } from "../../rules/refusal.ts";
import type { ShipyardRules } from "../../rules/shipyard/shipyard-rules.ts";
import type { TraitValue } from "../../rules/types/trait.ts";
import { traitRefusal } from "../../rules/units/traits.ts";
import { partRepairJobs } from "../common/shipyard-jobs.ts";
import { cargoRoom } from "./cargo.ts";
import type { Vehicle, VehicleDesign } from "./schema.ts";
import { designFields } from "./shipyard-fields.ts";
import { port } from "./shipyard-port.ts";
import { billOf, costInWords } from "./shipyard-price.ts";
import { repairJobs } from "./shipyard-repairs.ts";
import { travel, travelJobs } from "./shipyard-travel.ts";

function repriced(design: VehicleDesign): VehicleDesign {
  return { ...design, cost: costInWords(design) };
}

function withFigure(design: VehicleDesign, key: string, value: TraitValue): VehicleDesign | Refusal {
  const field = designFields(design).find((each) => each.key === key);
  if (!field) return refuse(`A ${design.name.toLowerCase()} has no "${key}".`);
  const refusal = traitRefusal(field, value);
  if (refusal) return refusal;
  const next = { ...design, ...field.set(value) };
  if (next.ram && next.team) return refuse("A vehicle that creatures pull cannot have a ram.");
  return repriced(next);
}

export const shipyard: ShipyardRules<Vehicle> = {
  book: "vehicles",
  travel,
  port,
  figures: designFields,
  withFigure,
  repriced,
  cargoRoom: ({ battle }, vehicle) => cargoRoom(battle, vehicle) - vehicle.state.cargo,
  bill: (_, vehicle) => billOf(vehicle),
  downtimeJobs: (scene, vehicle) => [
    ...repairJobs(scene, vehicle),
    ...partRepairJobs(scene, vehicle),
    ...travelJobs(scene, vehicle),
  ],
};
