import type { Battle, Settings } from "../../battle/battle.ts";
import { crewOf } from "../../battle/unit.ts";
import { withTrim } from "../../rules/crew/offices.ts";
import { FEET_STEP } from "../../rules/movement/course.ts";
import { floodedSpeed } from "../../rules/units/flooded-speed.ts";
import { type BriskPace, hullPointsOf } from "../../rules/units/hull-points.ts";
import { afterSailDamage } from "../common/sail-damage.ts";
import { baseCargo, CARGO_PER_SLOT, outlineOf, printedHp, sizeClassOf, sizeOf } from "./hull-size.ts";
import { type InstalledModule, installedModules, optimalCrew, totalEffect } from "./installed-modules.ts";
import { slotsOf } from "./module-catalogue.ts";
import type { Boat, BoatBuild } from "./schema.ts";
import { levelRow } from "./tables.ts";

/** An attack must reach this, less the AC. */
export const TO_HIT = 20;
const BRISK_HULL_POINTS: BriskPace = { perSquare: 2, least: 100, most: Infinity, ofTheRest: 0.3 };
const TRAVEL_MILES = 10;
const OVERLOAD = { miles: -20, ac: 2, mounts: -1 };
/** Each 2.4 miles a day is a foot a turn. */
const MILES_PER_STEP = 12;

/** A figure with its working: each term that is not 0, by its source. */
export interface ItemisedTotal {
  readonly total: number;
  readonly terms: readonly (readonly [source: string, amount: number])[];
}

export interface BoatStats {
  readonly modules: readonly InstalledModule[];
  readonly slotsUsed: number;
  readonly slots: ItemisedTotal;
  readonly overloaded: boolean;
  readonly ac: ItemisedTotal;
  /** In miles a day. `null` is no river travel. */
  readonly river: ItemisedTotal | null;
  readonly sea: ItemisedTotal;
  readonly mounts: ItemisedTotal;
  readonly cargo: ItemisedTotal;
  readonly passengers: ItemisedTotal;
}

function itemised(amounts: Readonly<Record<string, number | false>>, least: number = 0): ItemisedTotal {
  const terms = Object.entries(amounts).flatMap(([source, amount]) => (amount ? [[source, amount] as const] : []));
  const total = terms.reduce((all, [, amount]) => all + amount, 0);
  return { total: Math.max(least, total), terms };
}

export function hullMounts(build: BoatBuild): number {
  const [least, most] = levelRow(build.level).mounts;
  return Math.min(most, least + Math.max(0, sizeOf(build) - 2)) * (build.focus === "battle" ? 2 : 1);
}

export function statsOf(boat: Boat): BoatStats {
  const { state } = boat;
  const { focus, traded } = state;
  const [level, size, modules] = [levelRow(state.level), sizeClassOf(state), installedModules(boat)];
  const slotsUsed = modules.reduce((slots, { module }) => slots + slotsOf(module), 0);
  const earnsSlot = focus !== "battle" && modules.some(({ module }) => module.type === focus && !module.slotless);
  const slots = itemised({ base: level.slots, focus: earnsSlot && 1, "cargo traded": traded });
  const overloaded = slotsUsed > slots.total;
  const miles = (waters: "river" | "sea", base: number): ItemisedTotal =>
    itemised({
      base,
      size: size[waters],
      focus: focus === "travel" && TRAVEL_MILES,
      modules: totalEffect(modules, waters),
      overload: overloaded && OVERLOAD.miles,
    });
  const ac = {
    base: level.ac,
    size: size.ac,
    focus: focus === "battle" && !overloaded && (state.battleBonus ? -1 : 1),
    modules: -totalEffect(modules, "armour"),
    overload: overloaded && OVERLOAD.ac,
  };
  return {
    modules,
    slotsUsed,
    slots,
    overloaded,
    ac: itemised(ac, -Infinity),
    river: level.river === null || size.access === "no" ? null : miles("river", level.river),
    sea: miles("sea", level.sea),
    mounts: itemised({
      hull: hullMounts(state),
      modules: totalEffect(modules, "mounts"),
      overload: overloaded && OVERLOAD.mounts,
    }),
    cargo: itemised({
      hull: baseCargo(state),
      modules: totalEffect(modules, "cargo"),
      traded: -traded * CARGO_PER_SLOT,
    }),
    passengers: itemised({ hull: size.passengers, modules: totalEffect(modules, "passengers") }),
  };
}

/** The weapons that there is no mount for. They cannot fire. */
export function unmountedWeapons({ modules, mounts }: BoatStats): InstalledModule[] {
  return modules.filter(({ place }) => place !== null && place >= mounts.total);
}

export function isShortHanded(boat: Boat): boolean {
  return crewOf(boat) < sizeClassOf(boat.state).crew;
}

/** Whether it has at least half of its minimum crew, without which it cannot move. */
export function hasCrewToMove(boat: Boat): boolean {
  return 2 * crewOf(boat) >= sizeClassOf(boat.state).crew;
}

export function bestMilesPerDay({ river, sea }: BoatStats): number {
  return Math.max(river?.total ?? 0, sea.total);
}

/** In feet a turn. */
export function speedOf(battle: Battle, boat: Boat): number {
  if (!hasCrewToMove(boat)) return 0;
  const steps = Math.round(bestMilesPerDay(statsOf(boat)) / MILES_PER_STEP);
  return withTrim(
    boat,
    floodedSpeed(
      boat,
      afterSailDamage(battle, boat, FEET_STEP * (isShortHanded(boat) ? Math.floor(steps / 2) : steps)),
    ),
  );
}

/** The hull's cost or upkeep, plus that of its modules. */
export function priceOf(boat: Boat, of: "cost" | "upkeep"): number {
  return statsOf(boat).modules.reduce((sum, { module }) => sum + module[of], levelRow(boat.state.level)[of]);
}

export function maxHp({ state }: Boat, settings: Settings): number {
  return hullPointsOf(settings, BRISK_HULL_POINTS, { ...outlineOf(state, null), hp: printedHp(state) });
}

export function maxCrew({ design, state }: Boat): number {
  return optimalCrew(design.modules, state);
}
