import type { Scene } from "../../rules/rulebook.ts";
import type { ShipyardRules } from "../../rules/shipyard/shipyard-rules.ts";
import type { LabelledValue } from "../../rules/types/unit-display.ts";
import { capitalised, counted, formatGold } from "../../rules/words.ts";
import { partRepairJobs } from "../common/shipyard-jobs.ts";
import { extraWeaponsPrice } from "../common/weapon-prices.ts";
import { modulesInBuild } from "./installed-modules.ts";
import { moduleLabel, slotsOf } from "./module-catalogue.ts";
import type { Boat } from "./schema.ts";
import { downtimeJobs } from "./shipyard-downtime.ts";
import { figures, withFigure } from "./shipyard-fields.ts";
import { port } from "./shipyard-port.ts";
import { refitDays, refitJobs } from "./shipyard-refits.ts";
import { travel } from "./shipyard-travel.ts";
import { priceOf, statsOf } from "./stats.ts";
import { levelRow } from "./tables.ts";

function bill(_: Scene, boat: Boat): LabelledValue[] {
  const { design, state } = boat;
  const modules = modulesInBuild(design.modules, state);
  const days = modules.reduce((sum, module) => sum + refitDays(boat, module), 0);
  const extras = extraWeaponsPrice(design);
  return [
    [`Level ${state.level} hull`, formatGold(levelRow(state.level).cost)],
    ...[...new Set(modules)].map((module): LabelledValue => {
      const copies = modules.filter((each) => each === module).length;
      const room = `${counted(copies * slotsOf(module), "slot")}, ${counted(copies * refitDays(boat, module), "day")}`;
      return [
        `${capitalised(moduleLabel(module))}${copies > 1 ? ` ×${copies}` : ""}`,
        `${formatGold(copies * module.cost)}; ${room}`,
      ];
    }),
    ...(extras > 0 ? [["Extra weapons", formatGold(extras)] as const] : []),
    ["Total", formatGold(port.price(boat))],
    ["Fitting out", counted(days, "day")],
    ["Upkeep", `${formatGold(priceOf(boat, "upkeep"))} a week`],
  ];
}

/** The book gives a slot no weight. */
const POUNDS_PER_CARGO_SLOT = 100;

export const shipyard: ShipyardRules<Boat> = {
  book: "boats",
  travel,
  port,
  figures,
  withFigure,
  bill,
  cargoRoom: (_, boat) => statsOf(boat).cargo.total * POUNDS_PER_CARGO_SLOT,
  downtimeJobs: (scene, boat) => [
    ...refitJobs(scene, boat),
    ...downtimeJobs(scene, boat),
    ...partRepairJobs(scene, boat),
  ],
};
