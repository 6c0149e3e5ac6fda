import type { PortRules } from "../../rules/shipyard/port-rules.ts";
import { YARD_GANG } from "../common/shipyard-jobs.ts";
import { extraWeaponsPrice } from "../common/weapon-prices.ts";
import { modulesInBuild } from "./installed-modules.ts";
import { copiesIn } from "./module-catalogue.ts";
import type { Boat } from "./schema.ts";
import { refitDays } from "./shipyard-refits.ts";
import { priceOf } from "./stats.ts";

/** Each module that goes in or comes out takes its own days. */
function daysForModules(before: Boat, after: Boat): number {
  const fitted = ({ design, state }: Boat): string[] => modulesInBuild(design.modules, state).map(({ name }) => name);
  const [was, now] = [fitted(before), fitted(after)];
  return after.design.modules.reduce(
    (days, module) => days + Math.abs(copiesIn(now, module) - copiesIn(was, module)) * refitDays(after, module),
    0,
  );
}

export const port: PortRules<Boat> = {
  price: (boat) => priceOf(boat, "cost") + extraWeaponsPrice(boat.design),
  refit(before, after) {
    const days = daysForModules(before, after);
    return days > 0 ? { days } : {};
  },
  repairs: (_, { state }) => [
    { job: "patch", values: { port: true } },
    ...state.disabledModules.map((module) => ({ job: "restore", values: { module, port: true } })),
    { job: "repair" },
    { job: "parts", values: YARD_GANG },
  ],
  weeklyUpkeep: (boat) => priceOf(boat, "upkeep"),
};
