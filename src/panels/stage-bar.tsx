import { Dices, Flag, Hand, History, LayoutGrid, Pause, Play, Plus, ScrollText, Undo2 } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { headline } from "../rules/victory.ts";
import type { Screen } from "../view/screen.ts";
import { BoardingDialog } from "./boarding.tsx";
import { Button } from "./button.tsx";
import { useControls } from "./controls.ts";
import { Helm } from "./helm.tsx";
import { Emblem, sideColour } from "./heraldry.tsx";
import { ReplayBar } from "./replay-bar.tsx";

function Bar({
  title,
  text,
  children,
}: {
  readonly title: string;
  readonly text: string;
  readonly children: ReactNode;
}): ReactElement {
  return (
    <section className="stage-bar panel" aria-label={title}>
      <div>
        <h2>{title}</h2>
        <p>{text}</p>
      </div>
      <div className="buttons">{children}</div>
    </section>
  );
}

function Victory({ screen: { battle, timeline } }: { readonly screen: Screen }): ReactElement | null {
  const controls = useControls();
  if (!battle.outcome) return null;
  const livery = battle.liveries.get(battle.outcome.winner ?? "");
  return (
    <section className="victory panel" aria-label="The battle is over" style={sideColour(livery)}>
      <Emblem livery={livery} />
      <h2>{headline(battle.outcome)}</h2>
      <p>
        {battle.outcome.reason} <span className="muted">Round {battle.round}.</span>
      </p>
      <div className="buttons">
        <Button icon={Undo2} onClick={() => controls.undo()}>
          Undo
        </Button>
        <Button icon={Play} onClick={() => controls.give({ do: "play-on" })}>
          Play on
        </Button>
        <Button icon={History} onClick={() => controls.review(timeline.cursor)}>
          Replay
        </Button>
        <Button icon={ScrollText} onClick={() => controls.showDialog("report")}>
          Report
        </Button>
        <Button className="primary" icon={LayoutGrid} onClick={() => controls.showDialog("gallery")}>
          Another battle
        </Button>
      </div>
    </section>
  );
}

/** The bottom of the screen: whatever the machine's state calls for. */
export function StageBar({ screen }: { readonly screen: Screen }): ReactElement {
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
        <Button hotkey="N" onClick={() => controls.rule(false)}>
          {question.no}
        </Button>
        <Button className="primary" hotkey="Y" onClick={() => controls.rule(true)}>
          {question.yes}
        </Button>
      </Bar>
    );
  if (boarding) return <BoardingDialog boarding={boarding} liveries={battle.liveries} />;
  if (stage === "over") return <Victory screen={screen} />;
  if (active && turn)
    return <Helm unit={active} turn={turn} hand={hand} choice={choice?.id ?? null} marks={marks} gun={gun} />;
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
    <Bar title="Set-up" text="Add ships, drag them into place, and set the wind under the compass.">
      {add(ships < 2)}
      <Button
        className={ships < 2 ? "" : "primary"}
        icon={Dices}
        barred={ships ? null : "Add a ship first."}
        onClick={() => controls.give({ do: "roll-initiative" })}
      >
        Roll initiative
      </Button>
    </Bar>
  );
}
