import type { Unit } from "../battle/unit.ts";
import type { Books } from "../rules/rulebook.ts";
import { readVehicle } from "./designs.ts";
import { contentsOf, type Jotting, type Line } from "./journal.ts";
import { checkVersion } from "./save.ts";

/** Each line of a design's journal holds the whole vehicle. */
export function savedVehicle(unit: Unit): Jotting {
  const pictures = unit.portrait ? [unit.portrait.picture] : [];
  return { name: unit.name, place: "kept", papers: unit.papers, pictures, body: { unit } };
}

export function vehicleIn(line: Line, books: Books, place: number): Unit {
  const { version, unit } = contentsOf(line);
  checkVersion(version);
  return readVehicle(unit, books, place);
}
