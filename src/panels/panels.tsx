import { type ComponentType, type ReactElement, Suspense, useState } from "react";
import type { Battle } from "../battle/battle.ts";
import { isEpic } from "../battle/chart.ts";
import type { Fact } from "../rules/rulebook.ts";
import { hasKeptVehicles } from "../view/ending.ts";
import type { Screen } from "../view/screen.ts";
import { AddDialog } from "./add-dialog.tsx";
import { AreaDialog } from "./area-dialog.tsx";
import { Briefing } from "./briefing.tsx";
import { Group } from "./command.tsx";
import { type Chrome, type DialogName, useControls } from "./controls.ts";
import { Gallery } from "./gallery.tsx";
import { HelpDialog } from "./help-dialog.tsx";
import { Log } from "./log.tsx";
import { NoticeBar } from "./notice-bar.tsx";
import { Prompt } from "./prompt.tsx";
import { Card, PublicLog } from "./public-side.tsx";
import { RollDialog } from "./roll-dialog.tsx";
import { SettingsDialog } from "./settings-dialog.tsx";
import { Sheet } from "./sheet.tsx";
import { StageBar } from "./stage-bar.tsx";
import "./styles.ts";
import { Toolbar } from "./toolbar.tsx";
import { TurnOrder } from "./turn-order.tsx";
import { ScaleBar, WindRose } from "./wind-rose.tsx";

interface PanelsProps {
  readonly screen: Screen;
  readonly chrome: Chrome;
  readonly keys: readonly Fact[];
  /** The dialogs that are loaded on demand. */
  readonly dialogs: Partial<Record<DialogName, ComponentType<{ readonly screen: Screen; readonly inBattle: boolean }>>>;
  /** Loaded on demand too, since the computer fights the battle out for it. */
  readonly Forecast: ComponentType<{ readonly battle: Battle }>;
}

export function Panels({ screen, chrome, keys, dialogs, Forecast }: PanelsProps): ReactElement {
  const controls = useControls();
  const { battle, timeline, shown, subject, sheet, turn, question, group, forPlayers, editing } = screen;
  const { dialog, inBattle } = chrome;
  const OnDemand = dialog && dialogs[dialog];
  const [roomy] = useState(() => matchMedia("(min-width: 62em)").matches);
  const notice = chrome.notice ? (
    <NoticeBar
      notice={chrome.notice}
      welcome={chrome.notice === chrome.welcome}
      onDismiss={() => controls.dismissNotice()}
    />
  ) : null;
  return (
    <>
      <main
        className="hud"
        style={inBattle ? undefined : { visibility: "hidden" }}
        data-stage={screen.stage}
        data-saving={chrome.saving}
      >
        <div className="clearing" />
        <TurnOrder battle={battle} selected={screen.selected} forPlayers={forPlayers} />
        <Toolbar
          canUndo={timeline.cursor > 0}
          canRedo={timeline.cursor < timeline.entries.length}
          canResetTurn={screen.canResetTurn}
          realDice={screen.realDice}
          boxing={screen.boxing}
          editing={editing}
          canEnd={hasKeptVehicles(screen)}
          epic={isEpic(battle.chart)}
        />
        <div className="bottom">
          <Prompt screen={screen} />
          {(!editing || question || shown !== timeline) && (
            <StageBar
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
          {Object.entries(chrome.docked).map(([name, Docked]) => Docked && <Docked key={name} screen={screen} />)}
          {!editing && <Briefing battle={battle} notes={screen.scene.battle.notes} lesson={screen.lesson} />}
          {forPlayers ? (
            subject && <Card battle={battle} unit={subject} />
          ) : group.length > 0 ? (
            <Group battle={battle} group={group} />
          ) : (
            subject &&
            sheet &&
            (!editing || screen.selected === subject.id) && (
              <Sheet battle={battle} unit={subject} sheet={sheet} page={screen.page} open={roomy} />
            )
          )}
          {forPlayers ? <PublicLog lines={screen.publicLog} /> : !editing && <Log timeline={shown} open={roomy} />}
        </aside>
        <ScaleBar pixelsPerFoot={chrome.pixelsPerFoot} />
        {dialog !== "gallery" && notice}
      </main>
      {question && "dice" in question && <RollDialog question={question} controls={controls} />}
      {dialog === "gallery" && <Gallery inBattle={inBattle} notice={notice} />}
      {dialog === "add" && <AddDialog scene={screen.scene} />}
      {(dialog === "area" || dialog === "cast") && (
        <AreaDialog zones={battle.zones} by={dialog === "cast" ? battle.active : null} />
      )}
      {dialog === "settings" && <SettingsDialog name={battle.name} settings={battle.settings} motion={chrome.motion} />}
      <Suspense>{OnDemand && <OnDemand screen={screen} inBattle={inBattle} />}</Suspense>
      {dialog === "help" && <HelpDialog keys={keys} />}
    </>
  );
}
