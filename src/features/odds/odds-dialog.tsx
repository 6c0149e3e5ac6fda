import { CircleStop, Dices } from "lucide-react";
import { type ReactElement, useMemo } from "react";
import { ROUND_LIMIT } from "../../ai/simulation/round-limit.ts";
import type { Battle } from "../../battle/battle.ts";
import { useControls } from "../../controls/controls.ts";
import { counted } from "../../rules/words.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { Dialog } from "../../ui/widgets/dialog.tsx";
import { formatNumber } from "../../view/text/format-number.ts";
import { liveriesOf } from "../../view/units/liveries.ts";
import "../../ui/graphs/graphs.css";
import { type OddsProgress, whyNoOdds } from "./odds-run.ts";
import "./odds.css";
import { BattleLength, ExpectedLosses, MostOftenLost, WinChances } from "./odds-sections.tsx";

const MORE_RUNS = 500;

interface OddsProps {
  readonly battle: Battle;
  readonly progress: OddsProgress;
  onSimulate(this: void, runs: number): void;
  onCancel(this: void): void;
}

function statusOf({ odds: { runs }, wanted, running, round, failure }: OddsProgress): string {
  if (failure)
    return `The fighting broke off after ${counted(runs, "run")} (${failure}). Try again, or reload the page.`;
  if (!running) return runs < wanted ? `Stopped after ${counted(runs, "run")}` : `Fought ${counted(runs, "time")}`;
  return runs === 0 && round
    ? `Fighting the first run: round ${round}`
    : `${formatNumber(runs)} of ${counted(wanted, "run")}`;
}

function Footer({ progress, onSimulate, onCancel }: Omit<OddsProps, "battle">): ReactElement {
  const { odds, wanted, running, failure } = progress;
  return (
    <footer>
      <progress aria-label="Runs fought" value={odds.runs} max={wanted} />
      <span role="status" aria-busy={running} className={failure ? "danger" : undefined}>
        {statusOf(progress)}
      </span>
      <Button icon={running ? CircleStop : Dices} onClick={running ? onCancel : () => onSimulate(MORE_RUNS)}>
        {running ? "Cancel" : `Fight ${MORE_RUNS} more`}
      </Button>
    </footer>
  );
}

export function OddsDialog({ battle, progress, ...actions }: OddsProps): ReactElement {
  const controls = useControls();
  const liveries = useMemo(() => liveriesOf(battle), [battle]);
  const whyNot = useMemo(() => whyNoOdds(battle), [battle]);
  const from = battle.phase === "fighting" ? `round ${battle.round}` : "the start";
  return (
    <Dialog
      className={whyNot ? "graph-dialog" : "graph-dialog odds"}
      onClose={() => controls.showDialog(null)}
      title={
        <>
          Odds <small className="name">{`${battle.name}, from ${from}`}</small>
        </>
      }
    >
      {whyNot && <p>{whyNot}</p>}
      {!whyNot && (
        <>
          <div className="findings" data-runs={progress.odds.runs}>
            <WinChances odds={progress.odds} liveries={liveries} />
            <BattleLength odds={progress.odds} liveries={liveries} />
            <ExpectedLosses odds={progress.odds} liveries={liveries} />
            <MostOftenLost odds={progress.odds} liveries={liveries} />
          </div>
          <small>
            The computer fights every side, in the stances that you have set. A run is undecided after {ROUND_LIMIT}{" "}
            rounds. Your battle and its dice are not touched.
          </small>
          <Footer progress={progress} {...actions} />
        </>
      )}
    </Dialog>
  );
}
