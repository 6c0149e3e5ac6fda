import { type ReactElement, useEffect, useState } from "react";
import { ROUND_LIMIT } from "../../ai/simulation/round-limit.ts";
import { seedOf } from "../../ai/simulation/simulate.ts";
import type { Battle } from "../../battle/battle.ts";
import { clamp } from "../../grid/rect.ts";
import { type OddsProgress, OddsRun, whyNoOdds } from "./odds-run.ts";
import { SetUpForecast } from "./set-up-forecast.tsx";

/** The forecast waits this long for the GM to stop placing things. */
const PAUSE_MS = 400;
/** Runs times units. A fleet gets fewer runs than a duel, so that its forecast comes about as soon. */
const UNIT_RUNS_BUDGET = 600;
const RUNS = { fewest: 8, most: 60 };

export default function ForecastContainer({ battle }: { readonly battle: Battle }): ReactElement | null {
  const [known, setKnown] = useState<{ battle: Battle; progress: OddsProgress } | null>(null);
  const isOpen = !whyNoOdds(battle);
  useEffect(() => {
    if (!isOpen) return undefined;
    const oddsRun = new OddsRun({ battle, seed: seedOf(battle), rounds: ROUND_LIMIT });
    const runs = clamp(Math.round(UNIT_RUNS_BUDGET / battle.units.length), RUNS.fewest, RUNS.most);
    const timer = setTimeout(() => oddsRun.simulateUntil(runs), PAUSE_MS);
    const subscription = oddsRun.progress$.subscribe((progress) => {
      if (progress.failure || progress.odds.runs === runs) setKnown({ battle, progress });
    });
    return () => {
      clearTimeout(timer);
      subscription.unsubscribe();
      oddsRun.stop();
    };
  }, [battle, isOpen]);
  const progress = known?.battle === battle ? known.progress : null;
  const failed = !!progress?.failure;
  return isOpen ? <SetUpForecast odds={progress && !failed ? progress.odds : null} failed={failed} /> : null;
}
