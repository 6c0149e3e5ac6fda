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
import type { ReactElement, ReactNode } from "react";
import { useControls } from "../../controls/controls.ts";
import { hasShipyardVehicles } from "../../view/panels/shipyard-vehicles.ts";
import type { Screen } from "../../view/screen.ts";
import { Button } from "../widgets/button.tsx";
import { PaceField } from "../widgets/pace-field.tsx";
import { BoardingDialog } from "./boarding-dialog.tsx";
import { AiButtons, EndTurn, Helm } from "./helm.tsx";
import { ReplayBar } from "./replay-bar.tsx";
import { VictoryBanner } from "./victory-banner.tsx";

function Bar({
  title,
  text,
  foot,
  children,
}: {
  readonly title: string;
  readonly text: string;
  readonly foot?: ReactNode;
  readonly children: ReactNode;
}): ReactElement {
  return (
    <section className="stage-bar panel" aria-label={title}>
      <div>
        <h2>{title}</h2>
        <p>{text}</p>
      </div>
      <div className="buttons">{children}</div>
      {foot && <div className="foot">{foot}</div>}
    </section>
  );
}

function Aftermath({ screen }: { readonly screen: Screen }): ReactElement {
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
        {hasShipyardVehicles(screen) ? (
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

/** The bottom of the screen: whatever the machine's state calls for. */
export function BottomBar({
  screen,
  forecast,
}: {
  readonly screen: Screen;
  readonly forecast: ReactNode;
}): ReactElement {
  const controls = useControls();
  const { battle, stage, turn, choice, gun, hand, marks, boarding, question } = screen;
  const active = battle.units.find(({ id }) => id === battle.active);
  const add = (primary: boolean): ReactElement => (
    <Button className={primary ? "primary" : ""} icon={Plus} onClick={() => controls.showDialog("add")}>
      Add a ship
    </Button>
  );
  if (stage === "reviewing" || stage === "replaying") return <ReplayBar screen={screen} />;
  if (screen.watching)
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
  if (question && "question" in question)
    return (
      <Bar title="The table decides" text={question.question}>
        <Button hotkey="N" onClick={() => controls.answerRuling(false)}>
          {question.no}
        </Button>
        <Button className="primary" hotkey="Y" onClick={() => controls.answerRuling(true)}>
          {question.yes}
        </Button>
      </Bar>
    );
  if (boarding) return <BoardingDialog boarding={boarding} liveries={battle.liveries} />;
  if (stage === "over") return <Aftermath screen={screen} />;
  if (active && turn)
    return (
      <Helm unit={active} turn={turn} hand={hand} choice={choice?.id ?? null} marks={marks} gun={gun}>
        <AiButtons unit={active} />
        <EndTurn turn={turn} choice={choice?.id ?? null} />
      </Helm>
    );
  if (screen.forPlayers && screen.timeline.battle.active !== null)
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
  if (battle.phase === "fighting")
    return (
      <Bar title="An empty sea" text="Nobody is left to take a turn.">
        {add(true)}
      </Bar>
    );
  if (battle.phase === "initiative")
    return (
      <Bar
        title="Initiative"
        text="Drag the names along the top to reorder them, or change a number on a ship's sheet."
      >
        <Button className="primary" icon={Flag} onClick={() => controls.give({ do: "begin" })}>
          Begin the battle
        </Button>
      </Bar>
    );
  const ships = battle.units.filter(({ actor }) => actor).length;
  return (
    <Bar
      title="Set-up"
      text="Add ships, drag them into place, and set the wind under the compass."
      foot={
        <>
          <PaceField hullPoints={battle.settings.hullPoints} />
          {ships > 0 && !screen.forPlayers && forecast}
        </>
      }
    >
      <Button icon={PencilRuler} hotkey="M" onClick={() => controls.showEditor(true)}>
        Edit the map
      </Button>
      {add(ships < 2)}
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
