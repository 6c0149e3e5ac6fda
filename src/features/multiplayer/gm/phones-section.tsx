import { Tv, UserX } from "lucide-react";
import { type ReactElement, useMemo, useState } from "react";
import { encode } from "uqr";
import { unitIn } from "../../../battle/battle.ts";
import { HOW_TO_CONNECT } from "../../../formats/host-protocol.ts";
import type { Scene } from "../../../rules/rulebook.ts";
import { Button } from "../../../ui/widgets/button.tsx";
import { isOfficersPost, officeLabel, type PlayerStation, stationLabel, stationsOn } from "../protocol/stations.ts";
import type { SeatStatus } from "./seats.ts";
import type { LanState, SharingProps } from "./sharing-state.ts";

/** The units whose stations are offered. */
const MAX_UNITS = 200;

function QrCode({ text }: { readonly text: string }): ReactElement {
  const { data, size } = useMemo(() => encode(text, { border: 2, ecc: "M" }), [text]);
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg
      className="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label="QR code to join"
      shapeRendering="crispEdges"
    >
      <path d={squares.join("")} />
    </svg>
  );
}

function Invitation({ lan: { addresses, code, invitation } }: { readonly lan: LanState }): ReactElement {
  const [picked, pick] = useState(0);
  const address = addresses[picked];
  const spacedCode = (
    <b className="code">
      {code.slice(0, 4)} {code.slice(4)}
    </b>
  );
  if (!address)
    return (
      <p className="danger">This computer is on no network. Join one, and reload this page. The code is {spacedCode}</p>
    );
  const link = `${address}join#${invitation}`;
  return (
    <div className="invitation">
      <QrCode text={link} />
      <div>
        <input readOnly aria-label="The link" value={link} />
        <p>On the same Wi-Fi, scan or open</p>
        {addresses.length > 1 ? (
          <select aria-label="Network address" value={picked} onChange={({ target }) => pick(Number(target.value))}>
            {addresses.map((each, index) => (
              <option key={each} value={index}>
                {new URL(each).host}
              </option>
            ))}
          </select>
        ) : (
          <b>{new URL(address).host}</b>
        )}
        <p>in a phone's or a TV's browser, and type</p>
        {spacedCode}
      </div>
    </div>
  );
}

function keyOf(station: PlayerStation | null): string {
  return station ? JSON.stringify([station.unit, station.post, station.arc]) : "";
}

function SeatRow({
  seat,
  scene,
  share,
}: { readonly seat: SeatStatus; readonly scene: Scene } & Pick<SharingProps, "share">): ReactElement {
  const { token, name, display, station, here } = seat;
  const groups = scene.battle.units
    .map((unit) => stationsOn(scene, unit))
    .filter(({ length }) => length > 0)
    .slice(0, MAX_UNITS);
  const offered = groups.flat().filter((each) => keyOf(each) === keyOf(station) || !isOfficersPost(scene.battle, each));
  const nameOf = (each: PlayerStation | undefined): string => unitIn(scene.battle, each?.unit)?.name ?? "";
  return (
    <li className={here ? "here" : "away"}>
      <span className="name">{name}</span>
      <small>{here ? "" : "away"}</small>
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
      <Button icon={UserX} aria-label={`Remove ${name}`} onClick={() => share.removeSeat(token)} />
    </li>
  );
}

export function PhonesSection({ screen, sharing: { locked, lan }, share }: SharingProps): ReactElement {
  return (
    <section aria-label="Phones and TVs">
      <h3>Phones and TVs</h3>
      {locked ? (
        <p>Phones and TVs can join only a page that is connected to the host. {HOW_TO_CONNECT}</p>
      ) : !lan ? (
        <p>
          Each player can take a character or a station on a phone, and a TV's own browser can be the players' screen.
          To let them join over your network, start Weathergage with <code>npm start -- --lan</code> or{" "}
          <code>weathergage --lan</code>.
        </p>
      ) : lan.status === "unreachable" ? (
        <p className="danger">
          The host has stopped. Start it again with <code>--lan</code>, and everyone gets their seat back.
        </p>
      ) : lan.status === "other-tab" ? (
        <>
          <p>The players' devices were following another tab or battle. They see this one when you bring them.</p>
          <Button onClick={() => share.takeOver()}>Bring the players to this tab</Button>
        </>
      ) : (
        <>
          <Invitation lan={lan} />
          <ul className="seats" aria-label="Seats">
            {lan.seats.map((seat) => (
              <SeatRow key={seat.token} seat={seat} scene={screen.scene} share={share} />
            ))}
          </ul>
          {lan.seats.length === 0 && <p className="muted">Nobody has joined yet.</p>}
        </>
      )}
    </section>
  );
}
