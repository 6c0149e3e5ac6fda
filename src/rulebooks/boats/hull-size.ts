import type { Design, Size } from "../../battle/unit.ts";
import { clamp } from "../../grid/rect.ts";
import type { Boat, BoatBuild } from "./schema.ts";
import { levelRow, sizeRow } from "./tables.ts";

export const CARGO_PER_SLOT = 10;
const UTILITY_CARGO = 4;

/** Its size, moved to the nearest that its level allows. */
export function sizeOf({ level, size }: BoatBuild): number {
  return clamp(size, ...levelRow(level).sizes);
}

export function sizeClassOf(build: BoatBuild): ReturnType<typeof sizeRow> {
  return sizeRow(sizeOf(build));
}

export function printedHp(build: BoatBuild): number {
  return levelRow(build.level).hp * sizeClassOf(build).hpTimes;
}

/** Before modules and trades. */
export function baseCargo(build: BoatBuild): number {
  return sizeClassOf(build).cargo + (build.focus === "utility" ? UTILITY_CARGO : 0);
}

export function maxTradedSlots(build: BoatBuild): number {
  return Math.floor(baseCargo(build) / CARGO_PER_SLOT);
}

/** The chosen length, for as long as it suits the size. */
export function validLength(state: Boat["state"]): number | null {
  const { length } = state;
  return length !== null && length === clamp(length, ...sizeClassOf(state).length) ? length : null;
}

export function outlineOf(build: BoatBuild, chosen: number | null): Required<Pick<Design, "length" | "beam" | "art">> {
  const [size, [least, most]] = [sizeOf(build), sizeClassOf(build).length];
  const length = chosen ?? Math.ceil((least + most) / 2);
  const drawing = size <= 2 ? "skiff" : size <= 5 ? "riverboat" : "great-ship";
  return { length, beam: Math.ceil(length / 4), art: `boats/${drawing}` };
}

/** Its fifth-edition size category, which the other books use. */
export function sizeCategoryOf(build: BoatBuild): Size {
  return (["large", "huge"] as const)[sizeOf(build) - 1] ?? "gargantuan";
}
