import { GitBranch, Pause, Play, ScrollText, SkipBack, StepBack, StepForward, X } from "lucide-react";
import type { ReactElement } from "react";
import { useControls } from "../../controls/controls.ts";
import type { Screen } from "../../view/screen.ts";
import { Button } from "../widgets/button.tsx";

export function ReplayBar({ screen: { timeline, shown, activity } }: { readonly screen: Screen }): ReactElement {
  const controls = useControls();
  const { cursor, battle } = shown;
  const moment = battle.round > 0 ? `Round ${battle.round}` : "Set-up";
  const playing = activity === "replayPlaying";
  return (
    <section className="stage-bar replay panel" aria-label="Replay">
      <h2>
        Replay <small>{moment}</small>
      </h2>
      <div className="buttons">
        <Button icon={SkipBack} tip="To the start" onClick={() => controls.showReplay(0)} />
        <Button repeatable icon={StepBack} tip="One step back" hotkey="Ctrl+Z" onClick={() => controls.undo()} />
        <Button
          className="primary"
          icon={playing ? Pause : Play}
          tip={playing ? "Pause" : "Play"}
          hotkey="Space"
          onClick={() => controls.runOrPause()}
        />
        <Button repeatable icon={StepForward} tip="One step on" hotkey="Ctrl+Y" onClick={() => controls.redo()} />
      </div>
      <input
        type="range"
        aria-label="Moment"
        aria-valuetext={`${moment}, step ${cursor} of ${timeline.cursor}`}
        max={timeline.cursor}
        value={cursor}
        onChange={({ target }) => controls.showReplay(target.valueAsNumber)}
      />
      <div className="buttons">
        <Button
          icon={GitBranch}
          tip="Play on from here as a new battle. This one is kept"
          onClick={() => controls.branch()}
        >
          Branch
        </Button>
        <Button icon={ScrollText} onClick={() => controls.showDialog("report")}>
          Report
        </Button>
        <Button icon={X} tip="Back to the battle" hotkey="Esc" onClick={() => controls.backOut()} />
      </div>
    </section>
  );
}
