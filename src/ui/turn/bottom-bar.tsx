import {
  Anchor,
  Dices,
  Flag,
  Hand,
  History,
  LayoutGrid,
  Pause,
  PencilRuler,
  Play,
  Plus,
  ScrollText,
  Undo2,
} from "lucide-react";
import { lazy, type ReactElement, type ReactNode, Suspense } from "react";
import { useControls } from "../../controls/controls.ts";
import type { RulingRequest } from "../../rules/event-recorder.ts";
import { unitViewIn } from "../../view/battle-view.ts";
import { hasCompanyToBringHome } from "../../view/panels/company-in-battle.ts";
import type { Screen } from "../../view/screen.ts";
import { isReplay } from "../../view/stages.ts";
import { Button } from "../widgets/button.tsx";
import { PaceField } from "../widgets/pace-field.tsx";
import { AiButtons, EndTurn, Helm } from "./helm.tsx";
import { ReplayBar } from "./replay-bar.tsx";
import { VictoryBanner } from "./victory-banner.tsx";

const BoardingDialog = lazy(() => import("./boarding-dialog.tsx"));
const ReactionNote = lazy(() => import("../actions/reaction-note.tsx"));

function Bar({
  title,
  text,
  note,
  foot,
  children,
}: {
  readonly title: string;
  readonly text: string;
  readonly note?: ReactNode;
  readonly foot?: ReactNode;
  readonly children?: ReactNode;
}): ReactElement {
  return (
    <section className="stage-bar panel" aria-label={title}>
      <div>
        <h2>{title}</h2>
        <p>{text}</p>
        {note}
      </div>
      <div className="buttons">{children}</div>
      {foot && <div className="stage-footer">{foot}</div>}
    </section>
  );
}

function VictoryBar({ screen }: { readonly screen: Screen }): ReactElement {
  const { battle, timeline } = screen;
  const controls = useControls();
  return (
    <VictoryBanner battle={battle}>
      <div className="buttons">
        <Button icon={Undo2} onClick={() => controls.undo()}>
          Undo
        </Button>
        <Button icon={Play} onClick={() => controls.give({ do: "play-on" })}>
          Play on
        </Button>
        <Button icon={History} onClick={() => controls.showReplay(timeline.cursor)}>
          Replay
        </Button>
        <Button icon={ScrollText} onClick={() => controls.showDialog("report")}>
          Report
        </Button>
        {hasCompanyToBringHome(screen) ? (
          <Button className="primary" icon={Anchor} onClick={() => controls.showDialog("ending")}>
            End the battle
          </Button>
        ) : (
          <Button className="primary" icon={LayoutGrid} onClick={() => controls.showDialog("gallery")}>
            Another battle
          </Button>
        )}
      </div>
    </VictoryBanner>
  );
}

function AddShip({ primary }: { readonly primary: boolean }): ReactElement {
  const controls = useControls();
  return (
    <Button className={primary ? "primary" : ""} icon={Plus} onClick={() => controls.showDialog("add")}>
      Add a ship
    </Button>
  );
}

interface BottomBarProps {
  readonly screen: Screen;
  /** The odds of the battle as it is set up. */
  readonly forecast: ReactNode;
}

function SetUpBar({ screen: { battle, forPlayers }, forecast }: BottomBarProps): ReactElement {
  const controls = useControls();
  const ships = battle.units.filter(({ actor }) => actor).length;
  return (
    <Bar
      title="Set-up"
      text="Add ships, drag them into place, and set the wind under the compass."
      foot={
        <>
          <PaceField hullPoints={battle.settings.hullPoints} />
          {ships > 0 && !forPlayers && forecast}
        </>
      }
    >
      <Button icon={PencilRuler} hotkey="M" onClick={() => controls.showEditor(true)}>
        Edit the map
      </Button>
      {ships === 0 && (
        <Button icon={Flag} onClick={() => void controls.addCompany()}>
          Add your company
        </Button>
      )}
      <AddShip primary={ships < 2} />
      <Button
        className={ships < 2 ? "" : "primary"}
        icon={Dices}
        disabledReason={ships ? null : "Add a ship first."}
        onClick={() => controls.give({ do: "roll-initiative" })}
      >
        Roll initiative
      </Button>
    </Bar>
  );
}

function InitiativeBar(): ReactElement {
  const controls = useControls();
  return (
    <Bar title="Initiative" text="Drag the names along the top to reorder them, or change a number on a ship's sheet.">
      <Button className="primary" icon={Flag} onClick={() => controls.give({ do: "begin" })}>
        Begin the battle
      </Button>
    </Bar>
  );
}

function TurnBar({ screen }: { readonly screen: Screen }): ReactElement {
  const controls = useControls();
  const { battle, stage, turn, choice } = screen;
  const active = unitViewIn(battle, battle.active);
  // Player-safe mode shows nothing of a hidden unit's turn.
  if (!active || !turn)
    return (
      <Bar title="The GM's move" text="To play it by hand, leave player-safe mode.">
        <Button className="primary" icon={Play} onClick={() => controls.startAiTask({ kind: "turn" })}>
          Let the computer play it
        </Button>
        <Button hotkey="E" onClick={() => controls.give({ do: "end" })}>
          End turn
        </Button>
      </Bar>
    );
  const commands = stage === "captainTurn" ? unitViewIn(battle, active.aboard?.ship)?.name : undefined;
  return (
    <Helm unit={active} turn={turn} screen={screen} choice={choice?.id ?? null} commands={commands}>
      <AiButtons unit={active} />
      <EndTurn turn={turn} choice={choice?.id ?? null} />
    </Helm>
  );
}

function ComputerBar({ screen: { battle } }: { readonly screen: Screen }): ReactElement {
  const controls = useControls();
  const active = unitViewIn(battle, battle.active);
  return (
    <Bar title="The computer is playing" text={active?.squadron ?? active?.name ?? ""}>
      {active?.stance && (
        <Button icon={Hand} onClick={() => controls.give({ do: "hand-over", units: [active.id], stance: null })}>
          Take {active.name} back
        </Button>
      )}
      <Button className="primary" icon={Pause} hotkey="Space" onClick={() => controls.runOrPause()}>
        Pause
      </Button>
    </Bar>
  );
}

function RulingBar({ screen, request }: { readonly screen: Screen; readonly request: RulingRequest }): ReactElement {
  const controls = useControls();
  const { question, yes, no, by } = request;
  const chooser = unitViewIn(screen.battle, by);
  return (
    <Bar
      title={chooser ? `${chooser.name} decides` : "The table decides"}
      text={question}
      note={
        chooser?.creature && (
          <Suspense>
            <ReactionNote scene={screen.scene} request={request} />
          </Suspense>
        )
      }
    >
      <Button hotkey="N" onClick={() => controls.answerRuling(false)}>
        {no}
      </Button>
      <Button className="primary" hotkey="Y" onClick={() => controls.answerRuling(true)}>
        {yes}
      </Button>
    </Bar>
  );
}

/** The bottom of the screen: whatever the battle machine's state calls for. */
export function BottomBar({ screen, forecast }: BottomBarProps): ReactElement | null {
  const { stage, activity, computerPlaying, question, boarding, battle } = screen;
  if (isReplay(activity)) return <ReplayBar screen={screen} />;
  if (computerPlaying) return <ComputerBar screen={screen} />;
  if (question && "yes" in question) return <RulingBar screen={screen} request={question} />;
  switch (stage) {
    case "setUp":
      return <SetUpBar screen={screen} forecast={forecast} />;
    case "initiative":
      return <InitiativeBar />;
    case "topOfRound":
    case "helm":
    case "guns":
    case "captainTurn":
    case "creatureTurn":
      return <TurnBar screen={screen} />;
    case "nobodysTurn":
      return (
        <Bar title="An empty sea" text="Nobody is left to take a turn.">
          <AddShip primary />
        </Bar>
      );
    case "boarding":
      if (!boarding) return <Bar title="A boarding" text="To play it, leave player-safe mode." />;
      return (
        <Suspense>
          <BoardingDialog boarding={boarding} liveries={battle.liveries} />
        </Suspense>
      );
    case "over":
      // The banner waits until the last blow has been seen.
      return activity === "animating" ? null : <VictoryBar screen={screen} />;
  }
}
