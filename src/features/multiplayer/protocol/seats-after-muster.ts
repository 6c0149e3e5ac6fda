import type { Battle } from "../../../battle/battle.ts";
import type { Company } from "../../../company/company.ts";
import type { Seat } from "./seat-list.ts";
import { type PlayerStation, stationUnit } from "./stations.ts";

// A company's units usually have the same ids in every battle, so a phone keeps its seat by itself. This is for the rest.

function stationIn({ units }: Battle, inCompany: PlayerStation | null | undefined): PlayerStation | undefined {
  const copy = inCompany && units.find(({ memberId }) => memberId === inCompany.unit);
  return copy ? { ...inCompany, unit: copy.id } : undefined;
}

/** It remembers a station in the company, and forgets one that its player could have held and did not. */
function remembering(battle: Battle, seat: Seat): Seat {
  const member = stationUnit(battle, seat.station)?.memberId;
  if (member && seat.station) return { ...seat, inCompany: { ...seat.station, unit: member } };
  return stationIn(battle, seat.inCompany) ? { ...seat, inCompany: undefined } : seat;
}

/** Each player with no station in the battle gets back the one last held in the company, or else the character of that player's name. */
export function seatsAfterMuster(
  seats: readonly Seat[],
  before: Battle,
  battle: Battle,
  players: Company["players"],
): Seat[] {
  const moved = seats.map((seat) => remembering(before, seat));
  for (const [place, seat] of moved.entries()) {
    const [named] =
      Object.entries(players).find(([, name]) => name.toLowerCase() === seat.name.trim().toLowerCase()) ?? [];
    const station = [
      seat.station,
      seat.inCompany,
      named === undefined ? null : ({ unit: named, post: "self" } as const),
    ]
      .map((wanted) => stationIn(battle, wanted))
      .find(
        (wanted) => wanted && !(wanted.post === "self" && moved.some((other) => other.station?.unit === wanted.unit)),
      );
    if (station && !seat.display && !stationUnit(battle, seat.station)) moved[place] = { ...seat, station };
  }
  return moved.map((seat) => remembering(battle, seat));
}
