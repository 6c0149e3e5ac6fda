import { type ReactElement, useEffect, useState } from "react";
import { ROUND_LIMIT, seedOf } from "../../captains/simulation.ts";
import { obstacleTo, OddsDialog, type Progress } from "../../panels/odds/odds-dialog.tsx";
import type { Screen } from "../../view/screen.ts";
import { Reckoning } from "./reckoning.ts";

const FIRST_RUNS = 200;

export default function OpenOdds({ screen }: { readonly screen: Screen; readonly inBattle: boolean }): ReactElement {
  // The computer may play on behind the dialog, which keeps to the position that it was opened on.
  const [{ battle }] = useState(screen.scene);
  const [progress, setProgress] = useState<Progress | null>(null);
  const [reckoning] = useState(() => new Reckoning({ battle, seed: seedOf(battle), rounds: ROUND_LIMIT }, setProgress));
  useEffect(() => {
    if (!obstacleTo(battle)) reckoning.fight(FIRST_RUNS);
    return () => reckoning.stop();
  }, [battle, reckoning]);
  return (
    <OddsDialog
      battle={battle}
      progress={progress}
      onFight={(runs) => reckoning.fight(runs)}
      onCancel={() => reckoning.stop()}
    />
  );
}
