import type { PortRules } from "../../rules/shipyard/port-rules.ts";
import { YARD_GANG } from "../common/shipyard-jobs.ts";
import type { Vehicle } from "./schema.ts";
import { totalPrice } from "./shipyard-price.ts";
import { MOST_SERVICE_WEEKS } from "./shipyard-repairs.ts";

/** A builder's price stays as it is, whatever is changed. */
function estimate(vehicle: Vehicle): number {
  return totalPrice({ ...vehicle, design: { ...vehicle.design, price: undefined } });
}

export const port: PortRules<Vehicle> = {
  price: totalPrice,
  refit: (before, after) => ({ gold: estimate(after) - estimate(before) }),
  repairs: () => [
    { job: "service", values: { weeks: MOST_SERVICE_WEEKS } },
    { job: "parts", values: YARD_GANG },
    { job: "team" },
  ],
  spareBerths: ({ design, state }) => Math.max(0, design.passengers - state.passengers),
};
