import { CircleStop, Dices } from "lucide-react";
import { type ReactElement, useMemo } from "react";
import type { BattleOdds } from "../../ai/simulation/odds.ts";
import { ROUND_LIMIT } from "../../ai/simulation/round-limit.ts";
import { unitsAtStake } from "../../ai/simulation/simulate.ts";
import type { Battle } from "../../battle/battle.ts";
import { useControls } from "../../controls/controls.ts";
import { outcomeHeadline } from "../../rules/turns/victory.ts";
import { counted } from "../../rules/words.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { Dialog } from "../../ui/widgets/dialog.tsx";
import { formatNumber } from "../../view/text/columns.ts";
import { liveriesOf } from "../../view/units/liveries.ts";
import "../../ui/charts/charts.css";
import { BattleLength, ExpectedLosses, MostOftenLost, WinChances } from "./odds-sections.tsx";

const MORE_RUNS = 500;

export interface OddsProgress {
  readonly odds: BattleOdds;
  readonly wanted: number;
  readonly running: boolean;
  /** The round that the first run has reached. */
  readonly round: number | null;
  readonly failed: boolean;
}

interface OddsProps {
  readonly battle: Battle;
  readonly progress: OddsProgress;
  onFight(this: void, runs: number): void;
  onCancel(this: void): void;
}

/** Why there are no odds to give. */
export function whyNoOdds(battle: Battle): string | null {
  const { outcome, goals } = battle;
  if (outcome)
    return `${outcomeHeadline(outcome)}: this battle is decided. Undo, or go back in the replay, to see what the odds were.`;
  const sides = new Set(unitsAtStake(battle).map(({ side }) => side));
  return sides.size < (goals.length > 0 ? 1 : 2) ? "There is nobody to fight. Put units on at least two sides." : null;
}

function statusOf({ odds: { runs }, wanted, running, round, failed }: OddsProgress): string {
  if (failed) return `The fighting broke off after ${counted(runs, "run")}. Try again, or reload the page.`;
  if (!running) return runs < wanted ? `Stopped after ${counted(runs, "run")}` : `Fought ${counted(runs, "time")}`;
  return runs === 0 && round
    ? `Fighting the first run: round ${round}`
    : `${formatNumber(runs)} of ${counted(wanted, "run")}`;
}

function Footer({ progress, onFight, onCancel }: Omit<OddsProps, "battle">): ReactElement {
  const { odds, wanted, running, failed } = progress;
  return (
    <footer>
      <progress aria-label="Runs fought" value={odds.runs} max={wanted} />
      <span role="status" aria-busy={running} className={failed ? "danger" : undefined}>
        {statusOf(progress)}
      </span>
      <Button icon={running ? CircleStop : Dices} onClick={running ? onCancel : () => onFight(MORE_RUNS)}>
        {running ? "Cancel" : `Fight ${MORE_RUNS} more`}
      </Button>
    </footer>
  );
}

export function OddsDialog({ battle, progress, ...actions }: OddsProps): ReactElement {
  const controls = useControls();
  const liveries = useMemo(() => liveriesOf(battle), [battle]);
  const obstacle = useMemo(() => whyNoOdds(battle), [battle]);
  const from = battle.phase === "fighting" ? `round ${battle.round}` : "the start";
  return (
    <Dialog
      className={obstacle ? "reckoning" : "reckoning odds"}
      onClose={() => controls.showDialog(null)}
      title={
        <>
          Odds <small className="name">{`${battle.name}, from ${from}`}</small>
        </>
      }
    >
      {obstacle && <p>{obstacle}</p>}
      {!obstacle && (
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
