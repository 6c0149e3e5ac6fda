import type { Seat, SeatList } from "../../protocol/seat-list.ts";
import type { SeatStatus } from "../seats.ts";

// A browser keeps its seat by the site's address, so a player who comes by a new tunnel, or on a new device, is given a
// second seat. Only the name ties it to the first, and anyone can type a name.

function isNamesake(seat: Seat, other: Seat): boolean {
  const tidied = ({ name }: Seat): string => name.normalize().trim().replaceAll(/\s+/g, " ").toLowerCase();
  return seat.token !== other.token && seat.display === other.display && tidied(seat) === tidied(other);
}

/** The seat that this one's player may have had before. The GM says whether it is theirs. */
export function earlierSeatOf(seat: SeatStatus, seats: readonly SeatStatus[]): SeatStatus | undefined {
  if (!seat.here || seat.station) return undefined;
  return seats.find((other) => !other.here && other.station && isNamesake(seat, other));
}

/** The earlier seat passes to the new device, with its station and its player's options. */
export function withSeatGivenBack(list: SeatList, token: string, earlier: string): SeatList {
  const others = list.seats.filter((seat) => seat.token !== token);
  return { ...list, seats: others.map((seat) => (seat.token === earlier ? { ...seat, token } : seat)) };
}

/** A newcomer replaces its absent namesakes that hold nothing, or each week would leave one more in the list. */
export function withoutStaleSeats(list: SeatList, newcomer: Seat, seats: readonly SeatStatus[]): SeatList {
  const stale = seats.filter((seat) => !seat.here && !seat.station && isNamesake(seat, newcomer));
  return { ...list, seats: list.seats.filter((seat) => !stale.some(({ token }) => token === seat.token)) };
}
