import { type ComponentType, lazy, type ReactElement, Suspense, useState } from "react";
import type { Battle } from "../battle/battle.ts";
import { isEpicScale } from "../battle/chart-scale.ts";
import { type DialogName, type PageState, useControls } from "../controls/controls.ts";
import type { LabelledValue } from "../rules/types/unit-display.ts";
import { hasCompanyToBringHome } from "../view/panels/company-in-battle.ts";
import type { Screen } from "../view/screen.ts";
import { isReplay } from "../view/stages.ts";
import { hasCreatures } from "../view/units/has-creatures.ts";
import { Briefing } from "./sidebar/briefing.tsx";
import { Log } from "./sidebar/log.tsx";
import { PublicLog, PublicUnitCard } from "./sidebar/players-sidebar.tsx";
import { GroupSheet } from "./sidebar/stance-fields.tsx";
import { UnitSheet } from "./sidebar/unit-sheet.tsx";
import { Toolbar } from "./toolbar.tsx";
import { BottomBar } from "./turn/bottom-bar.tsx";
import { Prompt } from "./turn/prompt.tsx";
import "./styles.ts";
import { TurnOrder } from "./turn/turn-order.tsx";
import { NoticeBar } from "./widgets/notice-bar.tsx";
import { ScaleBar, WindRose } from "./wind-rose.tsx";

// These are seldom opened, so they are left out of the first load.
const HelpDialog = lazy(() => import("./dialogs/help-dialog.tsx"));
const LegendaryOffers = lazy(() => import("./actions/legendary-offers.tsx"));
const RealDiceQuestion = lazy(() => import("./dice/real-dice-question.tsx"));
const SettingsDialog = lazy(() => import("./dialogs/settings-dialog.tsx"));

interface DialogContext {
  readonly screen: Screen;
  readonly inBattle: boolean;
  /** For a dialog that fills the window, and so shows the notice itself. */
  readonly notice: ReactElement | null;
}

interface BattleScreenProps {
  readonly screen: Screen;
  readonly pageState: PageState;
  readonly keys: readonly LabelledValue[];
  /** The dialogs that are loaded on demand. */
  readonly dialogs: Partial<Record<DialogName, ComponentType<DialogContext>>>;
  readonly Gallery: ComponentType<{ readonly inBattle: boolean; readonly notice: ReactElement | null }>;
  /** Loaded on demand too, since the computer fights the battle out for it. */
  readonly Forecast: ComponentType<{ readonly battle: Battle }>;
}

export function BattleScreen({ screen, pageState, keys, dialogs, Gallery, Forecast }: BattleScreenProps): ReactElement {
  const controls = useControls();
  const { battle, timeline, shown, sheetUnit, sheet, turn, question, group, forPlayers, editing } = screen;
  const { dialog, inBattle } = pageState;
  const OnDemand = dialog && dialogs[dialog];
  const [isWideScreen] = useState(() => matchMedia("(min-width: 62em)").matches);
  const notice = pageState.notice ? (
    <NoticeBar
      notice={pageState.notice}
      welcome={pageState.notice === pageState.goodNews}
      onDismiss={() => controls.dismissNotice()}
    />
  ) : null;
  return (
    <>
      <main
        className="hud"
        style={inBattle ? undefined : { visibility: "hidden" }}
        data-stage={screen.stage}
        data-activity={screen.activity}
        data-saving={pageState.saving}
      >
        <div className="map-area" />
        <TurnOrder battle={battle} selected={screen.selected} forPlayers={forPlayers} />
        <Toolbar
          canUndo={timeline.cursor > 0}
          canRedo={timeline.cursor < timeline.entries.length}
          canResetTurn={screen.canResetTurn}
          realDice={screen.realDice}
          boxing={screen.tool.kind === "boxing"}
          editing={editing}
          canEnd={hasCompanyToBringHome(screen)}
          epic={isEpicScale(battle.chart)}
        />
        <div className="bottom">
          <Prompt screen={screen} />
          {(!editing || question || isReplay(screen.activity)) && (
            <BottomBar
              screen={screen}
              forecast={
                <Suspense>
                  <Forecast battle={timeline.battle} />
                </Suspense>
              }
            />
          )}
        </div>
        <WindRose
          wind={battle.wind}
          heading={(turn?.speeds && battle.units.find(({ id }) => id === battle.active)?.facing) ?? null}
          speeds={turn?.speeds ?? null}
          settable
        />
        <aside className="side" aria-label="Briefing, sheet and log">
          {Object.entries(pageState.docked).map(([name, Docked]) => Docked && <Docked key={name} screen={screen} />)}
          {!editing && !forPlayers && hasCreatures(battle) && (
            <Suspense>
              <LegendaryOffers screen={screen} />
            </Suspense>
          )}
          {!editing && <Briefing battle={battle} notes={screen.scene.battle.notes} lesson={screen.lesson} />}
          {forPlayers ? (
            sheetUnit && <PublicUnitCard battle={battle} unit={sheetUnit} />
          ) : group.length > 0 ? (
            <GroupSheet battle={battle} group={group} />
          ) : (
            sheetUnit &&
            sheet &&
            (!editing || screen.selected === sheetUnit.id) && (
              <UnitSheet battle={battle} unit={sheetUnit} sheet={sheet} page={screen.page} open={isWideScreen} />
            )
          )}
          {forPlayers ? (
            <PublicLog lines={screen.publicLog} />
          ) : (
            !editing && <Log isWaiting={!!question} timeline={shown} open={isWideScreen} />
          )}
        </aside>
        <ScaleBar pixelsPerFoot={pageState.pixelsPerFoot} />
        {dialog !== "gallery" && dialog !== "company" && notice}
      </main>
      {/* It is there before the first question, so that no key is typed while it loads. */}
      <Suspense>
        {(screen.realDice || (question && "dice" in question)) && <RealDiceQuestion screen={screen} />}
      </Suspense>
      {dialog === "gallery" && <Gallery inBattle={inBattle} notice={notice} />}

      <Suspense>
        {dialog === "settings" && (
          <SettingsDialog name={battle.name} settings={battle.settings} motion={pageState.motion} />
        )}
        {OnDemand && <OnDemand screen={screen} inBattle={inBattle} notice={notice} />}
        {dialog === "help" && <HelpDialog keys={keys} />}
      </Suspense>
    </>
  );
}
