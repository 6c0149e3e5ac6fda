import { crewOf } from "../../battle/unit.ts";
import { PACE } from "../../rules/course.ts";
import type { Boat, Build } from "./boat.ts";
import { effectOf, type Fitting, fittingsOf } from "./fittings.ts";
import { CARGO_A_SLOT, classOf, holdOf, sizeOf } from "./hull.ts";
import { slotsOf } from "./modules.ts";
import { levelRow } from "./tables.ts";

const TRAVEL_MILES = 10;
const OVERLOAD = { miles: -20, ac: 2, mounts: -1 };
/** Each 2.4 miles a day is a foot a turn. */
const MILES_A_PACE = 12;

/** A figure with its working: each term that is not 0, by its source. */
export interface Sum {
  readonly total: number;
  readonly terms: readonly (readonly [source: string, amount: number])[];
}

export interface Stats {
  readonly fittings: readonly Fitting[];
  readonly used: number;
  readonly slots: Sum;
  readonly overloaded: boolean;
  readonly ac: Sum;
  /** In miles a day. `null` is no river travel. */
  readonly river: Sum | null;
  readonly sea: Sum;
  readonly mounts: Sum;
  readonly cargo: Sum;
  readonly passengers: Sum;
}

function sum(amounts: Readonly<Record<string, number | false>>, least: number = 0): Sum {
  const terms = Object.entries(amounts).flatMap(([source, amount]) => (amount ? [[source, amount] as const] : []));
  const total = terms.reduce((all, [, amount]) => all + amount, 0);
  return { total: Math.max(least, total), terms };
}

export function hullMounts(build: Build): number {
  const [least, most] = levelRow(build.level).mounts;
  return Math.min(most, least + Math.max(0, sizeOf(build) - 2)) * (build.focus === "battle" ? 2 : 1);
}

export function statsOf(boat: Boat): Stats {
  const { state } = boat;
  const { focus, traded } = state;
  const [level, size, fittings] = [levelRow(state.level), classOf(state), fittingsOf(boat)];
  const used = fittings.reduce((slots, { module }) => slots + slotsOf(module), 0);
  const earnsSlot = focus !== "battle" && fittings.some(({ module }) => module.type === focus && !module.slotless);
  const slots = sum({ base: level.slots, focus: earnsSlot && 1, "cargo traded": traded });
  const overloaded = used > slots.total;
  const miles = (waters: "river" | "sea", base: number): Sum =>
    sum({
      base,
      size: size[waters],
      focus: focus === "travel" && TRAVEL_MILES,
      modules: effectOf(fittings, waters),
      overload: overloaded && OVERLOAD.miles,
    });
  const ac = {
    base: level.ac,
    size: size.ac,
    focus: focus === "battle" && !overloaded && (state.battleBonus ? -1 : 1),
    modules: -effectOf(fittings, "armour"),
    overload: overloaded && OVERLOAD.ac,
  };
  return {
    fittings,
    used,
    slots,
    overloaded,
    ac: sum(ac, -Infinity),
    river: level.river === null || size.access === "no" ? null : miles("river", level.river),
    sea: miles("sea", level.sea),
    mounts: sum({
      hull: hullMounts(state),
      modules: effectOf(fittings, "mounts"),
      overload: overloaded && OVERLOAD.mounts,
    }),
    cargo: sum({ hull: holdOf(state), modules: effectOf(fittings, "cargo"), traded: -traded * CARGO_A_SLOT }),
    passengers: sum({ hull: size.passengers, modules: effectOf(fittings, "passengers") }),
  };
}

/** The weapons that there is no mount for. They cannot fire. */
export function unmounted({ fittings, mounts }: Stats): Fitting[] {
  return fittings.filter(({ place }) => place !== null && place >= mounts.total);
}

export function isShortHanded(boat: Boat): boolean {
  return crewOf(boat) < classOf(boat.state).crew;
}

/** Whether it has the half of its least crew without which it cannot move. */
export function canWork(boat: Boat): boolean {
  return 2 * crewOf(boat) >= classOf(boat.state).crew;
}

export function bestMiles({ river, sea }: Stats): number {
  return Math.max(river?.total ?? 0, sea.total);
}

/** In feet a turn. */
export function speedOf(boat: Boat): number {
  if (!canWork(boat)) return 0;
  const paces = Math.round(bestMiles(statsOf(boat)) / MILES_A_PACE);
  return PACE * (isShortHanded(boat) ? Math.floor(paces / 2) : paces);
}
