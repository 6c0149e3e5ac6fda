import type { RosterEntry } from "../protocol/messages.ts";
import { stationLabel, stationUnit } from "../protocol/stations.ts";
import type { Broadcaster } from "./broadcaster.ts";
import type { SeatStatus } from "./seats.ts";

/** All that the players are told of each other. A unit is named only from what they have been sent. */
export function rosterOf(
  seats: readonly SeatStatus[],
  { known, companyMessage }: Pick<Broadcaster, "known" | "companyMessage">,
): RosterEntry[] {
  return seats
    .filter(({ display }) => !display)
    .map(({ name, station, here, slow }) => {
      const unit =
        (known && stationUnit(known.battle, station)) ??
        companyMessage.company?.units.find(({ id }) => id === station?.unit);
      const post = station && station.post !== "self" ? `: ${stationLabel(station)}` : "";
      return { name, playing: unit ? unit.name + post : null, line: here ? (slow ? "slow" : "here") : "away" };
    });
}
