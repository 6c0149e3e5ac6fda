import { Globe, Smartphone, Wifi } from "lucide-react";
import { type ReactElement, useState } from "react";
import { HOW_TO_CONNECT } from "../../../../formats/host-protocol.ts";
import type { WayState } from "../../../../formats/ways-in.ts";
import { Button } from "../../../../ui/widgets/button.tsx";
import type { RelayStatus, SharingProps } from "../sharing-state.ts";
import { earlierSeatOf } from "./returning-players.ts";

export const TUNNEL_WORDS = {
  downloading: "Downloading Cloudflare's program…",
  opening: "Opening the tunnel…",
  open: "The tunnel is open.",
  interrupted: "The tunnel has lost its connection, and is trying again.",
};

const RELAY_WORDS: Readonly<Record<Exclude<RelayStatus, "active">, string>> = {
  connecting: "Connecting…",
  "other-tab": "The players' devices were following another tab or battle. They see this one when you bring them.",
  unreachable: "The hub cannot be reached. This page keeps trying, and everyone keeps their seat.",
  "relay-full": "The hub has no room for another table. This page keeps trying.",
  idle: "Your room has closed, since nobody used it for a long time. The link will work again when you reopen it.",
};

const HOST_STOPPED = "The host has stopped. Start it again, and everyone gets their seat back.";

/** Why nobody can join just now, if that is so, and what mends it. */
export function RelayNotice({ sharing: { room }, invite, share }: SharingProps): ReactElement | null {
  if (invite.servedBy === "locked")
    return <p>Players can join only a page that is connected to the host. {HOW_TO_CONNECT}</p>;
  if (!room || room.status === "active") return null;
  const { status } = room;
  return (
    <>
      <p role="status" className={status === "unreachable" || status === "relay-full" ? "danger" : undefined}>
        {status === "unreachable" && invite.servedBy === "host" ? HOST_STOPPED : RELAY_WORDS[status]}
      </p>
      {status === "idle" && <Button onClick={() => share.takeOver()}>Reopen the room</Button>}
      {status === "other-tab" && (
        <Button icon={Smartphone} onClick={() => share.takeOver()}>
          Bring the players to this tab
        </Button>
      )}
    </>
  );
}

export function WayFailure({ way }: { readonly way: WayState }): ReactElement | null {
  if (way.status !== "failed") return null;
  return (
    <div className="way-failure" role="alert">
      <p className="danger">{way.reason}</p>
      {way.detail && <small>{way.detail}</small>}
    </div>
  );
}

/** Who can reach this computer. It stays on screen for as long as they can. */
export function OpenWays({ invite: { ways }, inviter }: SharingProps): ReactElement | null {
  if (!ways) return null;
  const { tunnel, lan, isLanFixed } = ways;
  return (
    <>
      {tunnel.status !== "closed" && (
        <div className="way-status">
          <Globe aria-hidden />
          <p role="status" className={tunnel.status === "failed" ? "danger" : undefined}>
            {tunnel.status === "failed" ? tunnel.reason : TUNNEL_WORDS[tunnel.status]}
          </p>
          <Button onClick={() => inviter.useTunnel(false)}>
            {tunnel.status === "failed" ? "Dismiss" : "Close it"}
          </Button>
        </div>
      )}
      {lan.status === "open" && !isLanFixed && (
        <div className="way-status">
          <Wifi aria-hidden />
          <p>This network can join.</p>
          <Button onClick={() => inviter.useLan(false)}>Turn off</Button>
        </div>
      )}
    </>
  );
}

/** The devices that have typed the short code, and the players who seem to be back on a new one. */
export function Arrivals({ sharing: { room }, share }: SharingProps): ReactElement | null {
  const [strangers, setStrangers] = useState<readonly string[]>([]);
  if (!room) return null;
  const returning = room.seats.filter((seat) => !strangers.includes(seat.token) && earlierSeatOf(seat, room.seats));
  return (
    <>
      {room.waiting.map(({ id, name, display, checkNumber }) => (
        <div key={id} className="waiting-for" role="status">
          <p>
            <b>{display ? "A TV" : name || "A player"}</b> has typed the code. Does that screen show{" "}
            <b className="check-number">{checkNumber}</b>?
          </p>
          <div className="buttons">
            <Button
              className="primary"
              aria-label={`Let ${display ? "the TV" : name || "them"} in`}
              onClick={() => share.answerWaiting(id, true)}
            >
              Let in
            </Button>
            <Button onClick={() => share.answerWaiting(id, false)}>Turn away</Button>
          </div>
        </div>
      ))}
      {returning.map(({ token, name }) => (
        <div key={token} className="waiting-for" role="status">
          <p>
            <b>{name}</b> has joined afresh. Is this the same player as before?
          </p>
          <div className="buttons">
            <Button className="primary" onClick={() => share.giveSeatBack(token)}>
              Give the seat back
            </Button>
            <Button onClick={() => setStrangers([...strangers, token])}>No</Button>
          </div>
        </div>
      ))}
    </>
  );
}
