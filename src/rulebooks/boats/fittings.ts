import type { UnitChanges } from "../../battle/events.ts";
import { crewOf } from "../../battle/unit.ts";
import { isWrecked, mountsOf, partsOf, withPartAt } from "../../rules/parts.ts";
import type { Scene } from "../../rules/rulebook.ts";
import type { Boat, Build, Effect, Module } from "./boat.ts";
import { classOf } from "./hull.ts";
import { copiesIn, listFor, withoutOne } from "./modules.ts";

/** What the first, second and third of a kind give. */
const STACKING = [1, 0.5, 0.25];

/** One installed module, as things stand. */
export interface Fitting {
  readonly module: Module;
  /** A weapon's place in the `loading` list. */
  readonly place: number | null;
  readonly disabled: boolean;
  readonly understaffed: boolean;
  /** It needs hands, and has none. */
  readonly unmanned: boolean;
  /** How much of its benefit it gives, from 0 to 1. */
  readonly share: number;
}

/** Weapons come first, in the order of the batteries. */
export function installed(modules: readonly Module[], build: Build): Module[] {
  return (["weapons", "modules"] as const).flatMap((list) =>
    modules.flatMap((module) =>
      listFor(module) === list ? new Array<Module>(copiesIn(build[list], module)).fill(module) : [],
    ),
  );
}

export function optimalCrew(modules: readonly Module[], build: Build): number {
  return installed(modules, build).reduce((hands, { staff }) => hands + staff, classOf(build).crew);
}

/** The hands beyond the hull's least crew go to each working module in turn, for as long as they last. */
export function fittingsOf(boat: Boat): Fitting[] {
  const { design, state } = boat;
  const batteries = mountsOf(boat);
  let spare = Math.max(0, crewOf(boat) - classOf(state).crew);
  return installed(design.modules, state).map((module, index, all) => {
    const battery = batteries[index];
    const rank = index - all.indexOf(module);
    const disabled = module.weapon
      ? battery !== undefined && isWrecked(boat, battery, index)
      : rank >= copiesIn(state.modules, module) - copiesIn(state.disabledModules, module);
    const understaffed = !disabled && module.staff > spare;
    const unmanned = understaffed && spare === 0;
    if (!disabled) spare = Math.max(0, spare - module.staff);
    const stacked = module.weapon ? 1 : (STACKING[rank] ?? 0);
    const share = disabled || unmanned ? 0 : stacked / (understaffed ? 2 : 1);
    return { module, place: module.weapon ? index : null, disabled, understaffed, unmanned, share };
  });
}

/** The boat with a full crew and nothing disabled. */
export function asBuilt(boat: Boat): Boat {
  const crew = optimalCrew(boat.design.modules, boat.state);
  return { ...boat, crew, partDamage: {}, state: { ...boat.state, disabledModules: [] } };
}

/** Rounding favours the GM: a benefit rounds down, and a drawback always counts in full. */
export function effectOf(fittings: readonly Fitting[], effect: Effect): number {
  return fittings.reduce((sum, { module, share }) => {
    const amount = module.effects[effect] ?? 0;
    return sum + Math.min(amount, Math.floor(amount * share));
  }, 0);
}

export function hasWorking(boat: Boat, feature: "workshop" | "ram"): boolean {
  return fittingsOf(boat).some(({ module, disabled, unmanned }) => module[feature] && !disabled && !unmanned);
}

export function withDisabled(
  scene: Scene,
  boat: Boat,
  { module, place }: Fitting,
  disabled: boolean,
): UnitChanges<Boat> {
  const part = partsOf(scene, boat).find((each) => each.place === place);
  if (part) return withPartAt(boat, part, disabled ? 0 : part.hp);
  const { disabledModules: names } = boat.state;
  return { state: { disabledModules: disabled ? [...names, module.name] : withoutOne(names, module) } };
}
