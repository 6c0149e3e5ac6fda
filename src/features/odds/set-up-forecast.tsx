import type { ReactElement } from "react";
import type { BattleOdds } from "../../ai/simulation/odds.ts";
import { useControls } from "../../controls/controls.ts";
import { capitalised, counted } from "../../rules/words.ts";
import { Button } from "../../ui/widgets/button.tsx";
import "./set-up-forecast.css";

const LONG_ROUNDS = 15;
const ONE_SIDED = 0.9;

/** The forecast rests on few runs, so it names a winner only past their margin of error, and no finer than in tenths. */
function winnerInWords({ sides, undecided }: BattleOdds): string {
  const [first, second] = sides.toSorted((a, b) => b.count - a.count);
  if (!first || undecided.count > first.count) return "Likely to end undecided";
  if (second && first.low <= second.high) return "Too close to call";
  const tenths = Math.round(10 * first.chance);
  return `${capitalised(first.side)} would win ${tenths === 10 ? "nearly always" : `${tenths} times in 10`}`;
}

function inWords(odds: BattleOdds): string {
  const { lengths, undecided } = odds;
  const length = lengths && undecided.chance < 0.5 ? `, in about ${counted(lengths.median, "round")}` : "";
  return winnerInWords(odds) + length;
}

function warningOf({ sides, lengths }: BattleOdds): string | null {
  if ((lengths?.median ?? 0) > LONG_ROUNDS) return "A long fight";
  return sides.some(({ chance }) => chance >= ONE_SIDED) ? "One-sided" : null;
}

/** Who is likely to win as things are placed, and how soon. `odds` is `null` until the computer has fought it out. */
export function SetUpForecast({
  odds,
  failed,
}: {
  readonly odds: BattleOdds | null;
  readonly failed: boolean;
}): ReactElement {
  const controls = useControls();
  const warning = odds && warningOf(odds);
  return (
    <p className="set-up-forecast" role="status" aria-label="Forecast" aria-busy={!odds && !failed}>
      <span>
        <span className="muted">Forecast:</span>{" "}
        {odds ? inWords(odds) : failed ? "none could be made" : "working it out…"}
      </span>
      {warning && <span className="badge">{warning}</span>}
      <Button tip="See the odds in full" onClick={() => controls.showDialog("odds")}>
        Details
      </Button>
    </p>
  );
}
