import { setTraits } from "../../rules/gm/unit-overrides.ts";
import { isRefusal, type Refusal, refuse } from "../../rules/refusal.ts";
import type { Scene } from "../../rules/rulebook.ts";
import type { DowntimeJob, DowntimeQuote } from "../../rules/shipyard/shipyard-rules.ts";
import type { TraitValues } from "../../rules/types/trait.ts";
import { withTraits } from "../../rules/units/traits.ts";
import { capitalised, counted, formatGold, onlyStrings, percent } from "../../rules/words.ts";
import { checkOf, checkTarget } from "./checks.ts";
import { modulesInBuild } from "./installed-modules.ts";
import { buildListFor, copiesIn, moduleLabel, slotsOf, withoutOne } from "./module-catalogue.ts";
import { type Boat, type BoatModule, LIMITS } from "./schema.ts";
import { statsOf } from "./stats.ts";
import { WEIGHT_CLASSES } from "./tables.ts";
import { builtMountCount } from "./traits.ts";

type RefitKind = "install" | "remove";

/** What a second and a third copy of a module give. */
const STACKING_NOTES = ["A second gives half its benefit.", "A third gives a quarter of its benefit."];

export function refitDays({ state }: Boat, { weight }: BoatModule): number {
  return state.size * WEIGHT_CLASSES[weight].days;
}

function consequences(boat: Boat, module: BoatModule, kind: RefitKind, after: Boat): string[] {
  const { slotsUsed, slots, overloaded } = statsOf(after);
  const copies = kind === "install" && !module.weapon ? copiesIn(boat.state.modules, module) : 0;
  return onlyStrings([
    `${kind === "install" ? "Takes" : "Frees"} ${counted(slotsOf(module), "slot")}: ${slotsUsed} of ${slots.total} in use.`,
    overloaded && "Overloaded: −20 miles a day, +2 AC and one mount fewer.",
    copies > 0 && (STACKING_NOTES[copies - 1] ?? "After the third, another gives nothing."),
  ]);
}

function quoteRefit(scene: Scene, boat: Boat, kind: RefitKind, values: TraitValues): DowntimeQuote | Refusal {
  const { state, design } = boat;
  const module = design.modules.find(({ name }) => name === values.module);
  if (!module) return refuse("Choose a module.");
  const list = buildListFor(module);
  if (kind === "install" && module.weapon && state.weapons.length >= builtMountCount(boat))
    return refuse(`${boat.name} has no free weapon mount.`);
  const build = { [list]: kind === "install" ? [...state[list], module.name] : withoutOne(state[list], module) };
  const after = withTraits(scene, boat, build);
  if (isRefusal(after)) return after;

  const days = counted(refitDays(boat, module), "day");
  const cost = formatGold(Number(values.cost ?? (kind === "install" ? module.cost : 0)));
  const score = typeof values.score === "number" ? values.score : null;
  const check = score === null ? null : checkOf(boat, "work", score);
  const task = `${kind} the ${moduleLabel(module)}`;
  const time = `Size ${state.size} × ${WEIGHT_CLASSES[module.weight].days} (${module.weight}) = ${days}, for ${cost}.`;
  const odds =
    score !== null && check && `Crafting: ${checkTarget(boat, "work", score)} or under, ${percent(check.chance)}.`;
  return {
    lines: onlyStrings([time, odds, ...consequences(boat, module, kind, after)]),
    chat: `${boat.name}: ${task}, ${days}, ${cost}.`,
    perform(tx) {
      const { passed = true, working = [] } = check?.roll(tx) ?? {};
      if (passed) setTraits(tx, boat, build);
      const text = `${boat.name} spends ${days} and ${cost}${passed ? "" : ", and fails"} to ${task}.`;
      tx.log({ tone: "gm", id: boat.id, text, working: [time, ...working] });
    },
  };
}

function refitJob(scene: Scene, boat: Boat, kind: RefitKind, modules: readonly BoatModule[]): DowntimeJob[] {
  const choices = [...new Set(modules.map(({ name }) => name))];
  const [first] = choices;
  if (first === undefined) return [];
  const blank = kind === "install" ? "its price" : "nothing";
  const job: DowntimeJob = {
    id: kind,
    title: `${capitalised(kind)} a module`,
    fields: [
      { key: "module", label: "Module", kind: "choice", choices, value: first },
      { key: "cost", label: "Cost in gp", kind: "count", least: 0, most: LIMITS.price, blank, value: null },
      {
        key: "score",
        label: "Crafter's score",
        kind: "count",
        least: 1,
        most: LIMITS.score,
        blank: "no check",
        value: null,
      },
    ],
    quote: (values) => quoteRefit(scene, boat, kind, values),
  };
  return [job];
}

export function refitJobs(scene: Scene, boat: Boat): DowntimeJob[] {
  const { design, state } = boat;
  return [
    ...refitJob(scene, boat, "install", design.modules),
    ...refitJob(scene, boat, "remove", modulesInBuild(design.modules, state)),
  ];
}
