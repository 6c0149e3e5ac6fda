import type { ReactElement } from "react";
import { endingsOf } from "../../captains/odds-words.ts";
import type { Odds } from "../../captains/tally.ts";
import { counted } from "../../rules/words.ts";
import { Button } from "../button.tsx";
import { useControls } from "../controls.ts";

/** The forecast rests on few runs, so it is given no finer than this. */
const STEP = 5;
const LONG_ROUNDS = 15;
const LOPSIDED = 0.9;

function inWords(odds: Odds): string {
  const chances = endingsOf(odds)
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count)
    .slice(0, 3)
    .map(({ name, chance }) => `${name} ${Math.max(STEP, STEP * Math.round((100 * chance) / STEP))}%`);
  return `${chances.join(" · ")}${odds.lengths ? `, in about ${counted(odds.lengths.median, "round")}` : ""}`;
}

function warningOf({ sides, lengths }: Odds): string | null {
  if ((lengths?.median ?? 0) > LONG_ROUNDS) return "A long fight";
  return sides.some(({ chance }) => chance >= LOPSIDED) ? "One-sided" : null;
}

/** Who is likely to win as things are placed, and how soon. `odds` is `null` until the computer has fought it out. */
export function SetUpForecast({
  odds,
  failed,
}: {
  readonly odds: Odds | null;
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
