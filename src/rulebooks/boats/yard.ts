import type { Fact, Scene } from "../../rules/rulebook.ts";
import { capitalised, counted, gold } from "../../rules/words.ts";
import type { Yard } from "../../rules/yard.ts";
import type { Boat } from "./boat.ts";
import { installed } from "./fittings.ts";
import { altered, figures } from "./module-figures.ts";
import { nameOf, slotsOf } from "./modules.ts";
import { refitDays, refits } from "./refits.ts";
import { priceOf } from "./sheet.ts";
import { levelRow } from "./tables.ts";
import { routineWorks } from "./works.ts";

function bill(_: Scene, boat: Boat): Fact[] {
  const { design, state } = boat;
  const modules = installed(design.modules, state);
  const days = modules.reduce((sum, module) => sum + refitDays(boat, module), 0);
  return [
    [`Level ${state.level} hull`, gold(levelRow(state.level).cost)],
    ...[...new Set(modules)].map((module): Fact => {
      const copies = modules.filter((each) => each === module).length;
      const room = `${counted(copies * slotsOf(module), "slot")}, ${counted(copies * refitDays(boat, module), "day")}`;
      return [
        `${capitalised(nameOf(module))}${copies > 1 ? ` ×${copies}` : ""}`,
        `${gold(copies * module.cost)}; ${room}`,
      ];
    }),
    ["Total", gold(priceOf(boat, "cost"))],
    ["Fitting out", counted(days, "day")],
    ["Upkeep", `${gold(priceOf(boat, "upkeep"))} a week`],
  ];
}

export const yard: Yard<Boat> = {
  book: "boats",
  figures,
  altered,
  bill,
  works: (scene, boat) => [...refits(scene, boat), ...routineWorks(scene, boat)],
};
