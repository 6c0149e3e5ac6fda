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
import "../laptop/laptop.css";
import { JoinAsPlayerButton, SplashScreen } from "../joining/join-form.tsx";
import { showsJoinScreen, STATUS_WORDS } from "../joining/status-words.ts";
import { LaptopPanels, OwnLogInput } from "../laptop/laptop-panels.tsx";
import { Roster } from "../laptop/roster.tsx";
import { CharacterNews } from "../phone/character-news.tsx";
import { useCompanyPage } from "../phone/company/use-company-page.tsx";
import { PhoneTools } from "../phone/phone-tools.tsx";
import { StationBar } from "../phone/station-bar.tsx";
import type { PlayerScreenProps } from "./client-state.ts";
import { LineNotice } from "./line-notice.tsx";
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
  const { display, isLaptop, inBattle, settings, seat } = client;
  const Tools = isLaptop ? LaptopPanels : PhoneTools;
  return (
    <main
      className={`players-screen ${display ? "display" : isLaptop ? "station laptop" : "station"}`}
      data-stage={screen.stage}
      data-activity={screen.activity}
      data-camera={settings.camera}
      inert={!inBattle || companyPage.page !== null}
    >
      <div className="map-area" />
      <TurnOrder battle={battle} selected={selected} forPlayers />
      {!display && <Tools {...props} onOpenCompany={companyPage.open} />}
      {!display && <CharacterNews news={client.news} />}
      <WindRose
        wind={battle.wind}
        heading={(turn?.speeds && unitViewIn(battle, battle.active)?.facing) ?? null}
        speeds={turn?.speeds ?? null}
        turned={display && settings.camera === "deck" ? unitViewIn(battle, settings.deck)?.facing : undefined}
      />
      <aside className="side" aria-label="Log">
        {isLaptop && <Roster client={client} />}
        {selected && sheetUnit && <PublicUnitCard battle={battle} unit={sheetUnit} />}
        <Suspense>
          {(display || isLaptop) && hasCreatures(battle) && <AfflictedList battle={screen.scene.battle} />}
        </Suspense>
        <PublicLog lines={screen.publicLog} own={seat?.station?.unit} />
        {isLaptop && <OwnLogInput {...props} />}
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
      {companyPage.page === null && <LineNotice {...props} />}
    </main>
  );
}

/** Everything over the map, on the table's screen or on a player's own. */
export function PlayersScreen(props: PlayerScreenProps): ReactElement | null {
  const { client, controls } = props;
  const { status, display, inBattle, settings } = client;
  const companyPage = useCompanyPage(props);
  if (showsJoinScreen(status)) return null;
  const voyage = display && client.isCompanyOnScreen && !settings.curtain && client.company?.voyage;
  return (
    <>
      <Hud {...props} companyPage={companyPage} />
      {companyPage.page}
      {!inBattle && (
        <SplashScreen>
          <p role="status">
            {status === "connected" && settings.curtain ? "The GM is preparing the battle." : STATUS_WORDS[status].text}
          </p>
        </SplashScreen>
      )}
      <Suspense>{voyage && <VoyageDisplay voyage={voyage} />}</Suspense>
      {display && (
        <div className="display-buttons panel">
          <JoinAsPlayerButton stopDisplaying={controls.stopDisplaying} />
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
