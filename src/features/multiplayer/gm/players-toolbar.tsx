import { Check, EyeOff, Maximize, Smartphone, Theater, WifiOff } from "lucide-react";
import type { ReactElement } from "react";
import { unitIn } from "../../../battle/battle.ts";
import { Button } from "../../../ui/widgets/button.tsx";
import type { Screen } from "../../../view/screen.ts";
import { ToolButton } from "../common/tool-button.tsx";
import { activeStation, isOwnQuestion, stationLabel } from "../protocol/stations.ts";
import { Arrivals, OpenWays, RelayNotice } from "./invite/room-notices.tsx";
import "./players-panels.css";
import type { SeatStatus } from "./seats.ts";
import type { SharingProps } from "./sharing-state.ts";
import { WaitingForPlayer } from "./waiting-for-player.tsx";

function isAsked({ here, station }: SeatStatus, { isPlayerAsked, question }: Screen): boolean {
  return here && isPlayerAsked && isOwnQuestion(question, station);
}

function ReadyRow({ seat, screen }: { readonly seat: SeatStatus; readonly screen: Screen }): ReactElement {
  const { name, station, here, slow, ready } = seat;
  const { battle } = screen.scene;
  const decides = activeStation(battle, station) ?? isAsked(seat, screen);
  const state = !here ? "away" : ready ? "ready" : decides ? "deciding" : "waiting";
  return (
    <li
      className={state}
      title={station ? `${unitIn(battle, station.unit)?.name ?? ""}: ${stationLabel(station)}` : "No station"}
    >
      <span className="name">{name}</span>
      {state === "away" && <WifiOff aria-hidden />}
      {state === "ready" && <Check aria-hidden />}
      {state !== "waiting" && <small>{state}</small>}
      {slow && <small>slow line</small>}
    </li>
  );
}

/** What the GM needs at hand while the players are watching. */
export function PlayersToolbar(props: SharingProps): ReactElement {
  const { screen, sharing, share } = props;
  const { settings, room, watched, displaysElsewhere } = sharing;
  const { forPlayers, editing, tool } = screen;
  const { curtain, overview } = settings;
  const players = room?.seats.filter(({ display }) => !display) ?? [];
  const isCutOff = !!room && room.seats.length > 0 && ["unreachable", "relay-full"].includes(room.status);
  const asked = players.filter((seat) => isAsked(seat, screen)).map(({ name }) => name);
  return (
    <section className="dock panel tips-below" aria-label="Players">
      <div className="dock-tools">
        <Button
          icon={Theater}
          tip="Curtain"
          aria-pressed={curtain}
          onClick={() => share.changeSettings({ curtain: !curtain })}
        />
        <Button
          icon={Maximize}
          tip="Show the players the whole battle"
          aria-pressed={overview}
          onClick={() => share.changeSettings({ overview: !overview })}
        />
        <ToolButton name="ping" held={tool} />
        <ToolButton name="ruler" held={tool} />
        <ToolButton name="fog" held={tool} />
        <ToolButton name="unfog" held={tool} />
        <Button
          icon={EyeOff}
          tip="Player-safe mode"
          aria-pressed={forPlayers}
          onClick={() => share.useSafeMode(!forPlayers)}
        />
      </div>
      {curtain && <p className="muted">The curtain is down. The players see nothing.</p>}
      {curtain && watched && (
        <Button className="primary" onClick={() => share.changeSettings({ curtain: false })}>
          Lift the curtain
        </Button>
      )}
      {editing && watched && !curtain && (
        <p className="muted">The players see your changes when you close the editor.</p>
      )}
      {(displaysElsewhere || (room?.status === "other-tab" && room.seats.length > 0)) && (
        <Button icon={Smartphone} onClick={() => share.takeOver()}>
          Bring the players to this tab
        </Button>
      )}
      {(isCutOff || room?.status === "idle") && <RelayNotice {...props} />}
      <OpenWays {...props} />
      <Arrivals {...props} />
      {asked.length > 0 && <WaitingForPlayer screen={screen} player={asked.join(" or ")} />}
      {players.length > 0 && room?.status !== "other-tab" && (
        <ul className="ready-list" aria-label="Who is ready">
          {players.map((seat) => (
            <ReadyRow key={seat.token} seat={seat} screen={screen} />
          ))}
        </ul>
      )}
    </section>
  );
}
