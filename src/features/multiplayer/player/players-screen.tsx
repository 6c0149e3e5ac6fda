import { Fullscreen } from "lucide-react";
import { lazy, type ReactElement, Suspense } from "react";
import { PublicLog, PublicUnitCard } from "../../../ui/sidebar/players-sidebar.tsx";
import { OrderPreview } from "../../../ui/turn/order-preview.tsx";
import { TurnOrder } from "../../../ui/turn/turn-order.tsx";
import { VictoryBanner } from "../../../ui/turn/victory-banner.tsx";
import { Button } from "../../../ui/widgets/button.tsx";
import { Emblem, sideColour } from "../../../ui/widgets/unit-graphics.tsx";
import { ScaleBar, WindRose } from "../../../ui/wind-rose.tsx";
import { unitViewIn } from "../../../view/battle-view.ts";
import { hasCreatures } from "../../../view/units/has-creatures.ts";
import "../../../ui/styles.ts";
import "./players-screen.css";
import "../phone/phone.css";
import { CharacterNews } from "../phone/character-news.tsx";
import { useCompanyPage } from "../phone/company/use-company-page.tsx";
import { PhoneTools } from "../phone/phone-tools.tsx";
import { StationBar } from "../phone/station-bar.tsx";
import type { JoinDetails, PlayerScreenProps } from "./client-state.ts";
import { JoinAsPlayerButton, JoinForm, needsToJoin, SplashScreen } from "./join-form.tsx";
import { waitingInWords, whoseTurn } from "./table-status.ts";

const AfflictedList = lazy(() => import("./afflicted-list.tsx"));
const VoyageDisplay = lazy(() => import("../../voyage/voyage-display.tsx"));

function DisplayBar({ screen, client }: PlayerScreenProps): ReactElement {
  const { battle, preview } = screen;
  const livery = unitViewIn(battle, battle.active)?.look.livery;
  const waiting = waitingInWords(screen, client);
  return preview && !waiting ? (
    <OrderPreview preview={preview} />
  ) : (
    <p className="whose-turn panel" role="status" style={sideColour(livery)}>
      {livery !== undefined && <Emblem livery={livery} />} {whoseTurn(screen)}
      {waiting && <b>{waiting}</b>}
    </p>
  );
}

function Hud({
  companyPage,
  ...props
}: PlayerScreenProps & { readonly companyPage: ReturnType<typeof useCompanyPage> }): ReactElement {
  const { screen, client } = props;
  const { battle, turn, selected, sheetUnit } = screen;
  const { display, status, inBattle, settings, seat } = client;
  return (
    <main
      className={`players-screen ${display ? "display" : "station"}`}
      data-stage={screen.stage}
      data-activity={screen.activity}
      data-camera={settings.camera}
      inert={!inBattle || companyPage.page !== null}
    >
      <div className="map-area" />
      <TurnOrder battle={battle} selected={selected} forPlayers />
      {!display && <PhoneTools {...props} onOpenCompany={companyPage.open} />}
      {!display && <CharacterNews news={client.news} />}
      <WindRose
        wind={battle.wind}
        heading={(turn?.speeds && unitViewIn(battle, battle.active)?.facing) ?? null}
        speeds={turn?.speeds ?? null}
        turned={display && settings.camera === "deck" ? unitViewIn(battle, settings.deck)?.facing : undefined}
      />
      <aside className="side" aria-label="Log">
        {selected && sheetUnit && <PublicUnitCard battle={battle} unit={sheetUnit} />}
        <Suspense>{display && hasCreatures(battle) && <AfflictedList battle={screen.scene.battle} />}</Suspense>
        <PublicLog lines={screen.publicLog} own={seat?.station?.unit} />
      </aside>
      <div className="bottom">
        {screen.stage === "over" && !client.question ? (
          <VictoryBanner battle={battle} />
        ) : display ? (
          <DisplayBar {...props} />
        ) : (
          <StationBar {...props} />
        )}
      </div>
      <ScaleBar pixelsPerFoot={client.pixelsPerFoot} />
      {status !== "connected" && (
        <p className="notice panel" role="alert">
          {status === "gm-away" ? "Waiting for the GM's page…" : "Reconnecting…"}
        </p>
      )}
    </main>
  );
}

/** Everything over the map, on the table's screen or on a player's own. */
export function PlayersScreen({
  joinDetails,
  ...props
}: PlayerScreenProps & { readonly joinDetails: JoinDetails }): ReactElement {
  const { client, controls } = props;
  const { status, display, inBattle, settings } = client;
  const companyPage = useCompanyPage(props);
  if (needsToJoin(client)) return <JoinForm key={status} status={status} initial={joinDetails} controls={controls} />;
  const voyage = display && client.isCompanyOnScreen && !settings.curtain && client.company?.voyage;
  return (
    <>
      <Hud {...props} companyPage={companyPage} />
      {companyPage.page}
      {!inBattle && (
        <SplashScreen>
          <p role="status">
            {status === "connected" && settings.curtain
              ? "The GM is preparing the battle."
              : "Waiting for the GM's page…"}
          </p>
        </SplashScreen>
      )}
      <Suspense>{voyage && <VoyageDisplay voyage={voyage} />}</Suspense>
      {display && (
        <div className="display-buttons panel">
          <JoinAsPlayerButton controls={controls} />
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
