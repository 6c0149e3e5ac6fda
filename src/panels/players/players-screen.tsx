import { Check, Fullscreen, Hourglass, LocateFixed } from "lucide-react";
import type { ReactElement } from "react";
import { endsTurn, postInWords, postNow, unitAt } from "../../players/stations.ts";
import { texts } from "../../rules/words.ts";
import { viewIn } from "../../view/battle-view.ts";
import type { Screen } from "../../view/screen.ts";
import { handOf } from "../../view/sheet-view.ts";
import { hpInWords } from "../../view/soundness.ts";
import { Button } from "../button.tsx";
import { Duties } from "../company.tsx";
import { useOrders } from "../controls.ts";
import { EndTurn, Helm } from "../helm.tsx";
import { Emblem, sideColour } from "../heraldry.tsx";
import { Forecast, Prompt } from "../prompt.tsx";
import { Card, PublicLog } from "../public-side.tsx";
import "../styles.ts";
import "../styles/audience.css";
import "../styles/phone.css";
import { TurnOrder } from "../turn-order.tsx";
import { Victory } from "../victory.tsx";
import { ScaleBar, WindRose } from "../wind-rose.tsx";
import type { Audience, AudienceControls, Joining } from "./audience.ts";
import { Curtain, Door, isOutside, NotTheTv } from "./door.tsx";
import { ToolButton } from "./tool-button.tsx";

interface Props {
  readonly screen: Screen;
  readonly audience: Audience;
  readonly controls: AudienceControls;
}

function whoseTurn({ battle }: Screen): string {
  if (battle.phase !== "fighting") return "The GM is setting up";
  const active = viewIn(battle, battle.active);
  return active ? `${active.name}'s turn` : "Stand by";
}

function Spectacle({ screen }: Pick<Props, "screen">): ReactElement {
  const { battle, preview } = screen;
  const livery = viewIn(battle, battle.active)?.look.livery;
  return preview ? (
    <Forecast preview={preview} held={false} creature={false} />
  ) : (
    <p className="whose-turn panel" role="status" style={sideColour(livery)}>
      {livery !== undefined && <Emblem livery={livery} />} {whoseTurn(screen)}
    </p>
  );
}

/** Between a player's turns. A character's role aboard is chosen then, before the ship acts. */
function Waiting({ screen, audience: { seat } }: Props): ReactElement {
  const orders = useOrders();
  const { battle, scene, boarding } = screen;
  const station = seat?.station ?? null;
  const own = unitAt(scene.battle, station);
  const [view, hand] = [viewIn(battle, own?.id ?? null), own && handOf(scene, own)];
  return (
    <section className="stage-bar panel" aria-label="Your station">
      <div>
        <h2>{boarding ? "Boarders away! The GM has the dice" : whoseTurn(screen)}</h2>
        <p>
          {view && station
            ? texts([
                station.post === "self" ? view.name : `${view.name}: ${postInWords(station)}`,
                hpInWords(battle, view),
              ]).join(" · ")
            : "You are watching. The GM can give you a station."}
        </p>
      </div>
      {own && <Button icon={LocateFixed} aria-label={`Find ${own.name}`} onClick={() => orders.find(own.id)} />}
      {hand?.roles.some(({ role, refusal }) => role !== hand.role && !refusal) && <Duties hand={hand} rolesOnly />}
    </section>
  );
}

function Post(props: Props): ReactElement {
  const {
    screen,
    audience: { seat },
    controls,
  } = props;
  const { battle, scene, turn, hand, choice, marks, gun } = screen;
  const held = postNow(scene.battle, seat?.station ?? null);
  const active = viewIn(battle, battle.active);
  if (!held || !active || !turn || screen.boarding)
    return (
      <>
        {screen.refusal && <Prompt screen={screen} />}
        <Waiting {...props} />
      </>
    );
  const ready = seat?.ready ?? false;
  return (
    <>
      <Prompt screen={screen} idle={endsTurn(held) ? "end the turn" : "say that you are ready"} />
      <Helm
        unit={active}
        turn={turn}
        hand={hand}
        choice={choice?.id ?? null}
        marks={marks}
        gun={gun}
        post={held.post === "self" ? "Your turn" : `Your turn: ${postInWords(held)}`}
      >
        {endsTurn(held) ? (
          <EndTurn turn={turn} choice={choice?.id ?? null} />
        ) : (
          <Button
            className="end-turn"
            icon={ready ? Check : Hourglass}
            aria-pressed={ready}
            onClick={() => controls.sayReady(!ready)}
          >
            Ready
          </Button>
        )}
      </Helm>
    </>
  );
}

function Hud(props: Props): ReactElement {
  const { screen, audience } = props;
  const { battle, turn, selected, subject, tool } = screen;
  const { display, standing, inBattle, staging } = audience;
  return (
    <main
      className={`audience ${display ? "display" : "station"}`}
      data-stage={screen.stage}
      data-camera={staging.camera}
      inert={!inBattle}
    >
      <div className="clearing" />
      <TurnOrder battle={battle} selected={selected} forPlayers />
      {!display && (
        <nav className="toolbar panel tips-right" aria-label="Point things out">
          <ToolButton name="ping" held={tool} />
          <ToolButton name="ruler" held={tool} />
        </nav>
      )}
      <WindRose
        wind={battle.wind}
        heading={(turn?.speeds && viewIn(battle, battle.active)?.facing) ?? null}
        speeds={turn?.speeds ?? null}
        turned={display && staging.camera === "deck" ? viewIn(battle, staging.deck)?.facing : undefined}
      />
      <aside className="side" aria-label="Log">
        {selected && subject && <Card battle={battle} unit={subject} />}
        <PublicLog lines={screen.publicLog} />
      </aside>
      <div className="bottom">
        {battle.outcome ? (
          <Victory battle={battle} />
        ) : display ? (
          <Spectacle screen={screen} />
        ) : tool ? (
          <Prompt screen={screen} />
        ) : (
          <Post {...props} />
        )}
      </div>
      <ScaleBar pixelsPerFoot={audience.pixelsPerFoot} />
      {standing !== "in" && (
        <p className="notice panel" role="alert">
          {standing === "unattended" ? "Waiting for the GM's page…" : "Reconnecting…"}
        </p>
      )}
    </main>
  );
}

/** All that is laid over the map on the table's screen, or on a player's own. */
export function PlayersScreen({ last, ...props }: Props & { readonly last: Joining }): ReactElement {
  const { audience, controls } = props;
  const { standing, display, inBattle, staging } = audience;
  if (isOutside(audience)) return <Door key={standing} standing={standing} last={last} controls={controls} />;
  return (
    <>
      <Hud {...props} />
      {!inBattle && (
        <Curtain>
          <p role="status">
            {standing === "in" && staging.curtain ? "The GM is preparing the battle." : "Waiting for the GM's page…"}
          </p>
        </Curtain>
      )}
      {display && (
        <div className="setting-up panel">
          <NotTheTv controls={controls} />
          {/* An iPhone lets no page fill the screen. */}
          {document.fullscreenEnabled && (
            <Button
              icon={Fullscreen}
              onClick={() => void document.documentElement.requestFullscreen().catch(() => undefined)}
            >
              Full screen
            </Button>
          )}
        </div>
      )}
    </>
  );
}
