import { type ReactElement, useEffect, useState } from "react";
import type { Battle } from "../../battle/battle.ts";
import { ROUND_LIMIT } from "../../captains/round-limit.ts";
import { seedOf } from "../../captains/simulation.ts";
import { clamp } from "../../grid/rect.ts";
import { obstacleTo, type Progress } from "../../panels/odds/odds-dialog.tsx";
import { SetUpForecast } from "../../panels/odds/set-up-forecast.tsx";
import { Reckoning } from "./reckoning.ts";

/** It waits for the GM to stop placing things. */
const PAUSE_MS = 400;
/** Runs times units: a fleet gets fewer runs than a duel, so that its forecast comes too. */
const BUDGET = 600;
const RUNS = { fewest: 8, most: 60 };

export default function Forecast({ battle }: { readonly battle: Battle }): ReactElement | null {
  const [known, setKnown] = useState<{ battle: Battle; progress: Progress } | null>(null);
  const isOpen = !obstacleTo(battle);
  useEffect(() => {
    if (!isOpen) return undefined;
    const reckoning = new Reckoning({ battle, seed: seedOf(battle), rounds: ROUND_LIMIT });
    const runs = clamp(Math.round(BUDGET / battle.units.length), RUNS.fewest, RUNS.most);
    const timer = setTimeout(() => reckoning.fightUntil(runs), PAUSE_MS);
    const subscription = reckoning.progress$.subscribe((progress) => {
      if (progress.failed || progress.odds.runs === runs) setKnown({ battle, progress });
    });
    return () => {
      clearTimeout(timer);
      subscription.unsubscribe();
      reckoning.stop();
    };
  }, [battle, isOpen]);
  const progress = known?.battle === battle ? known.progress : null;
  const failed = progress?.failed ?? false;
  return isOpen ? <SetUpForecast odds={progress && !failed ? progress.odds : null} failed={failed} /> : null;
}
