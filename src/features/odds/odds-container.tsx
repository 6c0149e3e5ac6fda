import { type ReactElement, useEffect, useState } from "react";
import { ROUND_LIMIT } from "../../ai/simulation/round-limit.ts";
import { seedOf } from "../../ai/simulation/simulate.ts";
import type { Battle } from "../../battle/battle.ts";
import type { Screen } from "../../view/screen.ts";
import { OddsDialog } from "./odds-dialog.tsx";
import { OddsRun, whyNoOdds } from "./odds-run.ts";

const FIRST_RUNS = 200;

const runsByBattle = new WeakMap<Battle, OddsRun>();

/** The first run starts at once, without waiting for the dialog to be drawn. */
function oddsRunFor(battle: Battle): OddsRun {
  const known = runsByBattle.get(battle);
  if (known) return known;
  const oddsRun = new OddsRun({ battle, seed: seedOf(battle), rounds: ROUND_LIMIT });
  runsByBattle.set(battle, oddsRun);
  if (!whyNoOdds(battle)) oddsRun.simulateUntil(1);
  return oddsRun;
}

export default function OddsContainer({
  screen,
}: {
  readonly screen: Screen;
  readonly inBattle: boolean;
}): ReactElement {
  // The computer may play on behind the dialog, which keeps to the position that it was opened on.
  const [{ battle }] = useState(screen.scene);
  const oddsRun = oddsRunFor(battle);
  const [progress, setProgress] = useState(oddsRun.progress$.value);
  useEffect(() => {
    if (!whyNoOdds(battle)) oddsRun.simulateUntil(FIRST_RUNS);
    const subscription = oddsRun.progress$.subscribe(setProgress);
    return () => {
      subscription.unsubscribe();
      oddsRun.stop();
    };
  }, [battle, oddsRun]);
  return (
    <OddsDialog
      battle={battle}
      progress={progress}
      onSimulate={(runs) => oddsRun.simulateUntil(progress.odds.runs + runs)}
      onCancel={() => oddsRun.stop()}
    />
  );
}
