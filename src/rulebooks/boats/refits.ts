import { alter } from "../../rules/overrides.ts";
import { isRefusal, type Refusal, refuse } from "../../rules/refusal.ts";
import type { Scene } from "../../rules/rulebook.ts";
import { type TraitValues, withTraits } from "../../rules/traits.ts";
import { capitalised, counted, gold, percent, texts } from "../../rules/words.ts";
import type { Quote, Work } from "../../rules/yard.ts";
import { type Boat, LIMITS, type Module } from "./boat.ts";
import { mountsBuilt } from "./build.ts";
import { checkOf, targetFor } from "./checks.ts";
import { installed } from "./fittings.ts";
import { copiesIn, listFor, nameOf, slotsOf, withoutOne } from "./modules.ts";
import { statsOf } from "./stats.ts";
import { WEIGHT_CLASSES } from "./tables.ts";

type Way = "install" | "remove";

/** For a module that is not the first of its kind. */
const RETURNS = ["A second gives half its benefit.", "A third gives a quarter of its benefit."];

export function refitDays({ state }: Boat, { weight }: Module): number {
  return state.size * WEIGHT_CLASSES[weight].days;
}

function consequences(boat: Boat, module: Module, way: Way, after: Boat): string[] {
  const { used, slots, overloaded } = statsOf(after);
  const copies = way === "install" && !module.weapon ? copiesIn(boat.state.modules, module) : 0;
  return texts([
    `${way === "install" ? "Takes" : "Frees"} ${counted(slotsOf(module), "slot")}: ${used} of ${slots.total} in use.`,
    overloaded && "Overloaded: −20 miles a day, +2 AC and one mount fewer.",
    copies > 0 && (RETURNS[copies - 1] ?? "After the third, another gives nothing."),
  ]);
}

function quoteRefit(scene: Scene, boat: Boat, way: Way, values: TraitValues): Quote | Refusal {
  const { state, design } = boat;
  const module = design.modules.find(({ name }) => name === values.module);
  if (!module) return refuse("Choose a module.");
  const list = listFor(module);
  if (way === "install" && module.weapon && state.weapons.length >= mountsBuilt(boat))
    return refuse(`${boat.name} has no free weapon mount.`);
  const build = { [list]: way === "install" ? [...state[list], module.name] : withoutOne(state[list], module) };
  const after = withTraits(scene, boat, build);
  if (isRefusal(after)) return after;

  const days = counted(refitDays(boat, module), "day");
  const cost = gold(Number(values.cost ?? (way === "install" ? module.cost : 0)));
  const score = typeof values.score === "number" ? values.score : null;
  const check = score === null ? null : checkOf(boat, "work", score);
  const job = `${way} the ${nameOf(module)}`;
  const time = `Size ${state.size} × ${WEIGHT_CLASSES[module.weight].days} (${module.weight}) = ${days}, for ${cost}.`;
  const odds =
    score !== null && check && `Crafting: ${targetFor(boat, "work", score)} or under, ${percent(check.chance)}.`;
  return {
    lines: texts([time, odds, ...consequences(boat, module, way, after)]),
    chat: `${boat.name}: ${job}, ${days}, ${cost}.`,
    perform(play) {
      const { passed = true, working = [] } = check?.roll(play) ?? {};
      if (passed) alter(play, boat, build);
      const text = `${boat.name} spends ${days} and ${cost}${passed ? "" : ", and fails"} to ${job}.`;
      play.note({ tone: "gm", id: boat.id, text, working: [time, ...working] });
    },
  };
}

function refit(scene: Scene, boat: Boat, way: Way, modules: readonly Module[]): Work[] {
  const choices = [...new Set(modules.map(({ name }) => name))];
  const [first] = choices;
  if (first === undefined) return [];
  const blank = way === "install" ? "its price" : "nothing";
  const work: Work = {
    id: way,
    title: `${capitalised(way)} a module`,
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
    quote: (values) => quoteRefit(scene, boat, way, values),
  };
  return [work];
}

export function refits(scene: Scene, boat: Boat): Work[] {
  const { design, state } = boat;
  return [
    ...refit(scene, boat, "install", design.modules),
    ...refit(scene, boat, "remove", installed(design.modules, state)),
  ];
}
