import type { Settings } from "../../battle/battle.ts";
import { PHYSICAL_ABILITIES } from "../../battle/unit.ts";
import type { TraitOf } from "../../rules/types/trait.ts";
import { withBatteries } from "../../rules/units/parts.ts";
import { capitalised } from "../../rules/words.ts";
import {
  CARGO_PER_SLOT,
  maxTradedSlots,
  outlineOf,
  sizeCategoryOf,
  sizeClassOf,
  sizeOf,
  validLength,
} from "./hull-size.ts";
import { fullyCrewedAndRepaired, installedModules, totalEffect } from "./installed-modules.ts";
import { batteriesFor, buildListFor, copiesIn } from "./module-catalogue.ts";
import { type Boat, type BoatDesign, LIMITS } from "./schema.ts";
import { hullMounts, maxCrew, maxHp } from "./stats.ts";
import { FOCUSES, levelRow, MAX_LEVEL_OR_SIZE } from "./tables.ts";

function namesFor({ modules }: BoatDesign, list: "modules" | "weapons"): string[] {
  return modules.filter((module) => buildListFor(module) === list).map(({ name }) => name);
}

/** Overload is left out: it takes a mount away from a weapon that is already fitted. */
export function builtMountCount(boat: Boat): number {
  return Math.max(0, hullMounts(boat.state) + totalEffect(installedModules(fullyCrewedAndRepaired(boat)), "mounts"));
}

/** The order matters, since each trait sets the limits of those after it. */
function buildTraits(boat: Boat): TraitOf<Boat>[] {
  const { design, state } = boat;
  const countBetween = ([least, most]: readonly [number, number]): { kind: "count"; least: number; most: number } => ({
    kind: "count",
    least,
    most,
  });
  const inSection = (section: string, list: TraitOf<Boat>[]): TraitOf<Boat>[] =>
    list.map((trait) => ({ ...trait, section }));
  // A boat that has lost mounts must still be able to shed its weapons one at a time.
  const maxWeapons = Math.min(LIMITS.fitted, Math.max(builtMountCount(boat), state.weapons.length));
  return [
    ...inSection("Hull", [
      { key: "level", label: "Level", ...countBetween([1, MAX_LEVEL_OR_SIZE]) },
      { key: "size", label: `Size at level ${state.level}`, ...countBetween(levelRow(state.level).sizes) },
      { key: "focus", label: "Focus", kind: "choice", choices: FOCUSES },
      {
        key: "length",
        label: "Length in feet",
        ...countBetween(sizeClassOf(state).length),
        step: 1,
        blank: "middling",
      },
      { key: "traded", label: `Slots for ${CARGO_PER_SLOT} cargo each`, ...countBetween([0, maxTradedSlots(state)]) },
      { key: "battleBonus", label: "Battle focus improves AC", kind: "flag" },
    ]),
    ...inSection("Modules", [
      { key: "modules", label: "Modules", kind: "list", choices: namesFor(design, "modules"), most: LIMITS.fitted },
      { key: "weapons", label: "Weapons", kind: "list", choices: namesFor(design, "weapons"), most: maxWeapons },
    ]),
    ...inSection(
      "Scores",
      PHYSICAL_ABILITIES.map((key) => ({ key, label: capitalised(key), ...countBetween([1, LIMITS.score]) })),
    ),
  ];
}

export function traits(boat: Boat, settings: Settings): TraitOf<Boat>[] {
  const { modules } = boat.state;
  // A scenario is read against the bare hull, before its modules are fitted.
  const choices = modules.length > 0 ? [...new Set(modules)] : namesFor(boat.design, "modules");
  return [
    { key: "hp", label: "Hit points", kind: "count", least: 0, most: maxHp(boat, settings) },
    { key: "crew", label: "Hirelings", kind: "count", least: 0, most: maxCrew(boat) },
    { key: "leakRate", label: "Leak, % a round", kind: "count", least: 0, most: 100, lasts: true },
    ...buildTraits(boat),
    { key: "disabledModules", label: "Disabled modules", kind: "list", choices, most: modules.length, lasts: true },
    { key: "leaking", label: "Leaking", kind: "flag", lasts: true },
    { key: "anchored", label: "At anchor", kind: "flag" },
  ];
}

/** The state without whatever a change of hull, or of the modules on offer, has made impossible. */
function withoutInvalidChoices({ design, state }: Boat, before: Boat): Boat["state"] {
  const stillOffered = (list: "modules" | "weapons"): string[] =>
    state[list].filter((name) => namesFor(design, list).includes(name));
  const modules = stillOffered("modules");
  const stillFitted = (name: string, place: number, all: readonly string[]): boolean =>
    copiesIn(all.slice(0, place), { name }) < copiesIn(modules, { name });
  const modulesChanged = modules.join() !== before.state.modules.join();
  return {
    ...state,
    size: sizeOf(state),
    length: validLength(state),
    traded: Math.min(state.traded, maxTradedSlots(state)),
    modules,
    weapons: stillOffered("weapons"),
    disabledModules: modulesChanged ? state.disabledModules.filter(stillFitted) : state.disabledModules,
  };
}

export function afterTraitsChange(boat: Boat, before: Boat): Pick<Boat, "design" | "size" | "crew" | "state"> {
  const state = withoutInvalidChoices(boat, before);
  const armed = withBatteries(boat.design, batteriesFor(boat.design.modules, state.weapons));
  const outline = outlineOf(state, state.length);
  // A boat that had its full crew is given its new one.
  const hirelingPlaces = Math.max(0, maxCrew(boat) - boat.serving);
  const wasFull = before.crew + before.serving >= maxCrew(before);
  return {
    state,
    design: armed.length === outline.length && armed.art === outline.art ? armed : { ...armed, ...outline },
    size: sizeCategoryOf(state),
    crew: maxCrew(boat) !== maxCrew(before) && wasFull ? hirelingPlaces : Math.min(boat.crew, maxCrew(boat)),
  };
}
