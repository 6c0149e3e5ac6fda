import { type ReactElement, useEffect, useState } from "react";
import type { Battle } from "../../battle/battle.ts";
import { ROUND_LIMIT } from "../../captains/round-limit.ts";
import { seedOf } from "../../captains/simulation.ts";
import { obstacleTo, OddsDialog } from "../../panels/odds/odds-dialog.tsx";
import type { Screen } from "../../view/screen.ts";
import { Reckoning } from "./reckoning.ts";

const FIRST_RUNS = 200;

const reckonings = new WeakMap<Battle, Reckoning>();

/** The first run starts at once, since React holds a freshly loaded dialog back for a third of a second. */
function reckoningOf(battle: Battle): Reckoning {
  const known = reckonings.get(battle);
  if (known) return known;
  const reckoning = new Reckoning({ battle, seed: seedOf(battle), rounds: ROUND_LIMIT });
  reckonings.set(battle, reckoning);
  if (!obstacleTo(battle)) reckoning.fightUntil(1);
  return reckoning;
}

export default function OpenOdds({ screen }: { readonly screen: Screen; readonly inBattle: boolean }): ReactElement {
  // The computer may play on behind the dialog, which keeps to the position that it was opened on.
  const [{ battle }] = useState(screen.scene);
  const reckoning = reckoningOf(battle);
  const [progress, setProgress] = useState(reckoning.progress$.value);
  useEffect(() => {
    if (!obstacleTo(battle)) reckoning.fightUntil(FIRST_RUNS);
    const subscription = reckoning.progress$.subscribe(setProgress);
    return () => {
      subscription.unsubscribe();
      reckoning.stop();
    };
  }, [battle, reckoning]);
  return (
    <OddsDialog
      battle={battle}
      progress={progress}
      onFight={(runs) => reckoning.fightUntil(progress.odds.runs + runs)}
      onCancel={() => reckoning.stop()}
    />
  );
}
