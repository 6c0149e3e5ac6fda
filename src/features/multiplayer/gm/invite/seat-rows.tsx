import { Tv, UserX } from "lucide-react";
import { type ReactElement, useState } from "react";
import { unitIn } from "../../../../battle/battle.ts";
import type { Scene } from "../../../../rules/rulebook.ts";
import { Button } from "../../../../ui/widgets/button.tsx";
import { isOfficersPost, officeLabel, type PlayerStation, stationLabel, stationsOn } from "../../protocol/stations.ts";
import type { SeatStatus } from "../seats.ts";
import type { SharingProps } from "../sharing-state.ts";

/** The units whose stations are offered. */
const MAX_UNITS = 200;

function keyOf(station: PlayerStation | null): string {
  return station ? JSON.stringify([station.unit, station.post, station.arc]) : "";
}

interface SeatRowProps extends Pick<SharingProps, "share"> {
  readonly seat: SeatStatus;
  readonly scene: Scene;
  onRemove(this: void): void;
}

function SeatRow({ seat, scene, share, onRemove }: SeatRowProps): ReactElement {
  const { token, name, display, station, here, slow } = seat;
  const line = !here ? "away" : slow ? "slow" : "connected";
  const groups = scene.battle.units
    .map((unit) => stationsOn(scene, unit))
    .filter(({ length }) => length > 0)
    .slice(0, MAX_UNITS);
  const offered = groups.flat().filter((each) => keyOf(each) === keyOf(station) || !isOfficersPost(scene.battle, each));
  const nameOf = (each: PlayerStation | undefined): string => unitIn(scene.battle, each?.unit)?.name ?? "";
  return (
    <li className={line}>
      <span className="name">{name}</span>
      <small>{line}</small>
      {display ? (
        <span className="muted flag">
          <Tv aria-hidden /> Players' screen
        </span>
      ) : (
        <select
          aria-label={`${name}'s station`}
          value={offered.some((each) => keyOf(each) === keyOf(station)) ? keyOf(station) : ""}
          onChange={({ target }) =>
            share.assignStation(token, offered.find((each) => keyOf(each) === target.value) ?? null)
          }
        >
          <option value="">{offered.length > 0 ? "Only watching" : "Pick the players' side first"}</option>
          {offered.map((each) => (
            <option key={keyOf(each)} value={keyOf(each)}>
              {`${nameOf(each)}: ${officeLabel(scene.battle, each) ?? stationLabel(each)}`}
            </option>
          ))}
        </select>
      )}
      <Button icon={UserX} aria-label={`Remove ${name}`} onClick={onRemove} />
    </li>
  );
}

export function SeatRows({ screen, sharing: { room }, share }: SharingProps): ReactElement | null {
  const [removed, setRemoved] = useState<string | null>(null);
  // Only the connected tab can change the seats.
  if (room && room.status !== "active") return null;
  const seats = room?.seats ?? [];
  const remove = ({ token, name }: SeatStatus): void => {
    share.removeSeat(token);
    setRemoved(name);
  };
  return (
    <>
      <ul className="seats" aria-label="Seats">
        {seats.map((seat) => (
          <SeatRow key={seat.token} seat={seat} scene={screen.scene} share={share} onRemove={() => remove(seat)} />
        ))}
      </ul>
      {removed !== null ? (
        <p role="status">
          {removed} is removed, and the link has changed. The others keep their seats. Send the new link to anyone who
          has yet to join.
        </p>
      ) : (
        seats.length === 0 && <p className="muted">Nobody has joined yet.</p>
      )}
    </>
  );
}
