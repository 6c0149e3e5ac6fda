import type { UnitChanges } from "../../battle/events.ts";
import { crewOf } from "../../battle/unit.ts";
import type { Scene } from "../../rules/rulebook.ts";
import { isWrecked, mountsOf, partsOf, withPartHp } from "../../rules/units/parts.ts";
import { sizeClassOf } from "./hull-size.ts";
import { buildListFor, copiesIn, withoutOne } from "./module-catalogue.ts";
import type { Boat, BoatBuild, BoatModule, ModuleEffect } from "./schema.ts";

/** What the first, second and third of a kind give. */
const STACKING_SHARES = [1, 0.5, 0.25];

/** One installed module, as things stand. */
export interface InstalledModule {
  readonly module: BoatModule;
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
export function modulesInBuild(modules: readonly BoatModule[], build: BoatBuild): BoatModule[] {
  return (["weapons", "modules"] as const).flatMap((list) =>
    modules.flatMap((module) =>
      buildListFor(module) === list ? new Array<BoatModule>(copiesIn(build[list], module)).fill(module) : [],
    ),
  );
}

export function optimalCrew(modules: readonly BoatModule[], build: BoatBuild): number {
  return modulesInBuild(modules, build).reduce((hands, { staff }) => hands + staff, sizeClassOf(build).crew);
}

/** The hands beyond the hull's least crew go to each working module in turn, for as long as they last. */
export function installedModules(boat: Boat): InstalledModule[] {
  const { design, state } = boat;
  const batteries = mountsOf(boat);
  let spareHands = Math.max(0, crewOf(boat) - sizeClassOf(state).crew);
  return modulesInBuild(design.modules, state).map((module, index, all) => {
    const battery = batteries[index];
    const copyNumber = index - all.indexOf(module);
    const disabled = module.weapon
      ? battery !== undefined && isWrecked(boat, battery, index)
      : copyNumber >= copiesIn(state.modules, module) - copiesIn(state.disabledModules, module);
    const understaffed = !disabled && module.staff > spareHands;
    const unmanned = understaffed && spareHands === 0;
    if (!disabled) spareHands = Math.max(0, spareHands - module.staff);
    const stacked = module.weapon ? 1 : (STACKING_SHARES[copyNumber] ?? 0);
    const share = disabled || unmanned ? 0 : stacked / (understaffed ? 2 : 1);
    return { module, place: module.weapon ? index : null, disabled, understaffed, unmanned, share };
  });
}

/** The boat with a full crew and nothing disabled. */
export function fullyCrewedAndRepaired(boat: Boat): Boat {
  const crew = optimalCrew(boat.design.modules, boat.state);
  return { ...boat, crew, partDamage: {}, state: { ...boat.state, disabledModules: [] } };
}

/** Rounding favours the GM: a benefit rounds down, and a drawback always counts in full. */
export function totalEffect(installed: readonly InstalledModule[], effect: ModuleEffect): number {
  return installed.reduce((sum, { module, share }) => {
    const amount = module.effects[effect] ?? 0;
    return sum + Math.min(amount, Math.floor(amount * share));
  }, 0);
}

export function hasWorking(boat: Boat, feature: "workshop" | "ram"): boolean {
  return installedModules(boat).some(({ module, disabled, unmanned }) => module[feature] && !disabled && !unmanned);
}

export function withDisabled(
  scene: Scene,
  boat: Boat,
  { module, place }: InstalledModule,
  disabled: boolean,
): UnitChanges<Boat> {
  const part = partsOf(scene, boat).find((each) => each.place === place);
  if (part) return withPartHp(boat, part, disabled ? 0 : part.hp);
  const { disabledModules: names } = boat.state;
  return { state: { disabledModules: disabled ? [...names, module.name] : withoutOne(names, module) } };
}
