import type { Unit } from "../../battle/unit.ts";
import type { Books } from "../../rules/rulebook.ts";
import { isRecord } from "../json/is-record.ts";
import { readVehicle } from "../save/designs-file.ts";
import { type JournalLine, lineContents, type UnwrittenLine } from "./journal.ts";

/** Each line of a design's journal holds the whole vehicle. */
export function vehicleSave(unit: Unit): UnwrittenLine {
  const pictures = unit.portrait ? [unit.portrait.picture] : [];
  return { name: unit.name, place: "kept", shipyardId: unit.shipyardId, pictures, body: { unit } };
}

export function vehicleInLine(line: JournalLine, books: Books, index: number): Unit {
  const { version, unit } = lineContents(line);
  return readVehicle(unit, version, books, index);
}

/** An old line whose vehicle has no revision uses its stamp as one. */
export function revisionOfLine({ fields: { unit }, stamp }: JournalLine): string {
  return isRecord(unit) && typeof unit.revision === "string" ? unit.revision : stamp;
}

export function vehicleWithRevision(line: JournalLine, books: Books, index: number = 0): Unit {
  return { ...vehicleInLine(line, books, index), revision: revisionOfLine(line) };
}

/** The vehicle as it was when a battle took this copy of it. */
export function vehicleAtRevision(
  lines: readonly JournalLine[],
  { shipyardId, revision }: Unit,
  books: Books,
): Unit | undefined {
  // A copy with no revision is from an old battle, which saved damage to its vehicle as it went. The last line without
  // a revision therefore has that damage already.
  const line = lines.findLast((each) =>
    revision === undefined
      ? each.shipyardId === shipyardId && revisionOfLine(each) === each.stamp
      : revisionOfLine(each) === revision,
  );
  return line && vehicleWithRevision(line, books);
}

/** Up to format 4, the line for an ending also held the vehicle as the GM accepted it from that battle. */
export function vehicleAcceptedFrom(lines: readonly JournalLine[], battle: string, books: Books): Unit | undefined {
  const line = lines.findLast(({ fields: { accepted } }) => isRecord(accepted) && accepted.battle === battle);
  const { accepted, version } = line ? lineContents(line) : {};
  return isRecord(accepted) ? readVehicle(accepted.unit, version, books, 0) : undefined;
}
