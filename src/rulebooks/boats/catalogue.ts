import { outlineOf } from "./hull-size.ts";
import { batteriesFor, STARTER_MODULES } from "./module-catalogue.ts";
import type { BoatBuild, BoatDesign } from "./schema.ts";

function boat(id: string, name: string, summary: string, build: BoatBuild): BoatDesign {
  const modules = [...STARTER_MODULES];
  const batteries = batteriesFor(modules, build.weapons);
  return { type: `boats/${id}`, name, summary, build, modules, batteries, ...outlineOf(build, null) };
}

export const CATALOGUE: readonly BoatDesign[] = [
  boat("custom", "Custom boat", "Built to order, by level, size and focus.", {
    level: 3,
    size: 3,
    focus: "travel",
    modules: [],
    weapons: [],
  }),
  boat("raiding-launch", "Raiding launch", "Quick, open and lightly armed.", {
    level: 2,
    size: 2,
    focus: "travel",
    modules: ["sweeps", "boarding-bridge"],
    weapons: ["ballista"],
  }),
  boat("river-trader", "River trader", "A roomy hull that can do its own repairs.", {
    level: 3,
    size: 3,
    focus: "utility",
    modules: ["cargo-racks", "cargo-racks", "cabins", "workshop"],
    weapons: ["scorpion"],
  }),
  boat("gunboat", "Gunboat", "A plated river fighter with a ram.", {
    level: 4,
    size: 3,
    focus: "battle",
    modules: ["sweeps", "workshop", "plating", "ram"],
    weapons: ["ballista", "ballista", "ballista", "mangonel"],
  }),
  boat("ironclad", "Ironclad", "A floating fort, too deep for any river.", {
    level: 6,
    size: 7,
    focus: "battle",
    modules: ["tall-rig", "chart-room", "workshop", "plating", "plating"],
    weapons: Object.entries({ ballista: 6, mangonel: 4, bombard: 2 }).flatMap(([name, count]) =>
      new Array<string>(count).fill(name),
    ),
  }),
];
