import type { Unit } from "../battle/unit.ts";
import type { Books } from "../rules/rulebook.ts";
import { isRecord } from "./as-typed.ts";
import { readVehicle } from "./designs.ts";
import { contentsOf, type Jotting, type Line } from "./journal.ts";
import { checkVersion } from "./save.ts";

/** A vehicle as the GM accepted it from a battle. If that battle is ended again, only the difference counts. */
export interface Accepted {
  readonly battle: string;
  readonly unit: Unit;
}

/** Each line of a design's journal holds the whole vehicle. */
export function savedVehicle(unit: Unit, accepted?: Accepted): Jotting {
  const pictures = unit.portrait ? [unit.portrait.picture] : [];
  return { name: unit.name, place: "kept", papers: unit.papers, pictures, body: { unit, accepted } };
}

export function vehicleIn(line: Line, books: Books, place: number): Unit {
  const { version, unit } = contentsOf(line);
  checkVersion(version);
  return readVehicle(unit, books, place);
}

/** A line from before vehicles had revisions goes by its stamp. */
export function revisionIn({ fields: { unit }, stamp }: Line): string {
  return isRecord(unit) && typeof unit.revision === "string" ? unit.revision : stamp;
}

export function keptIn(line: Line, books: Books, place: number = 0): Unit {
  return { ...vehicleIn(line, books, place), revision: revisionIn(line) };
}

/** The vehicle as it was when a battle took this copy of it. */
export function takenAs(lines: readonly Line[], { papers, revision }: Unit, books: Books): Unit | undefined {
  // A battle from before revisions wrote to its vehicle as it went, so the last such line has its damage already.
  const line = lines.findLast((each) =>
    revision === undefined ? each.papers === papers && revisionIn(each) === each.stamp : revisionIn(each) === revision,
  );
  return line && keptIn(line, books);
}

export function acceptedFrom(lines: readonly Line[], battle: string, books: Books): Unit | undefined {
  const line = lines.findLast(({ fields: { accepted } }) => isRecord(accepted) && accepted.battle === battle);
  const accepted = line && contentsOf(line).accepted;
  return isRecord(accepted) ? readVehicle(accepted.unit, books, 0) : undefined;
}
