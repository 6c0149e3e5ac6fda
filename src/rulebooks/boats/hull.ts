import type { Design, Size } from "../../battle/unit.ts";
import { clamp } from "../../grid/rect.ts";
import type { Boat, Build } from "./boat.ts";
import { levelRow, sizeRow } from "./tables.ts";

export const CARGO_A_SLOT = 10;
const UTILITY_CARGO = 4;

/** A change of level draws the size along, to the nearest that the new level allows. */
export function sizeOf({ level, size }: Build): number {
  return clamp(size, ...levelRow(level).sizes);
}

export function classOf(build: Build): ReturnType<typeof sizeRow> {
  return sizeRow(sizeOf(build));
}

export function printedHp(build: Build): number {
  return levelRow(build.level).hp * classOf(build).hpTimes;
}

/** Before modules and trades. */
export function holdOf(build: Build): number {
  return classOf(build).cargo + (build.focus === "utility" ? UTILITY_CARGO : 0);
}

export function mostTraded(build: Build): number {
  return Math.floor(holdOf(build) / CARGO_A_SLOT);
}

/** The chosen length, for as long as it suits the size. */
export function lengthKept(state: Boat["state"]): number | null {
  const { length } = state;
  return length !== null && length === clamp(length, ...classOf(state).length) ? length : null;
}

export function outlineOf(build: Build, chosen: number | null): Required<Pick<Design, "length" | "beam" | "art">> {
  const [size, [least, most]] = [sizeOf(build), classOf(build).length];
  const length = chosen ?? Math.ceil((least + most) / 2);
  const drawing = size <= 2 ? "skiff" : size <= 5 ? "riverboat" : "great-ship";
  return { length, beam: Math.ceil(length / 4), art: `boats/${drawing}` };
}

/** The size that the other books know it by. */
export function categoryOf(build: Build): Size {
  return (["large", "huge"] as const)[sizeOf(build) - 1] ?? "gargantuan";
}
