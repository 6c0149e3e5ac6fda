import { type ReactElement, useMemo } from "react";
import { endingsOf, lengthInWords, LOSS_HEADINGS, lossFigures, marginInWords } from "../../captains/odds-words.ts";
import type { Odds } from "../../captains/tally.ts";
import { capitalised, percent } from "../../rules/words.ts";
import { columnsOf } from "../../view/columns.ts";
import { columnPainter } from "../charts/column-chart.ts";
import { type Liveries, liveryOf } from "../charts/ink.ts";
import { Painting } from "../charts/painting.tsx";
import { SideName } from "../charts/side-name.tsx";
import { sideColour } from "../heraldry.tsx";

const MOST_COLUMNS = 24;

interface FindingProps {
  readonly odds: Odds;
  readonly liveries: Liveries;
}

function share(chance: number): string {
  return `${100 * chance}%`;
}

export function Chances({ odds, liveries }: FindingProps): ReactElement {
  return (
    <section className="chances">
      <h3>
        Chance to win <small>with its margin of error, at 95% confidence</small>
      </h3>
      <ul>
        {endingsOf(odds).map((ending, place) => (
          <li key={place} style={sideColour(liveryOf(liveries, ending.side))}>
            <SideName liveries={liveries} side={ending.side}>
              {ending.name}
            </SideName>
            <b>{odds.runs > 0 ? percent(ending.chance) : "–"}</b>
            <span className="muted">{odds.runs > 0 && marginInWords(ending)}</span>
            <span className="gauge" aria-hidden>
              <span style={{ width: share(ending.chance) }} />
              {odds.runs > 0 && <i style={{ left: share(ending.low), width: share(ending.high - ending.low) }} />}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Length({ odds, liveries }: FindingProps): ReactElement {
  const { lengths, runs } = odds;
  const paint = useMemo(
    () =>
      columnPainter({
        columns: columnsOf(odds.lengths?.counts ?? [], MOST_COLUMNS),
        sides: [
          ...odds.sides.filter(({ count }) => count > 0).map(({ side }) => side),
          ...(odds.draws.count > 0 ? [null] : []),
        ],
        liveries,
        measure: "Runs won, by their length in rounds",
        nobody: "Draw",
        stacked: true,
      }),
    [odds, liveries],
  );
  return (
    <section className="length">
      <h3>Length of the battle</h3>
      <p>{lengths ? lengthInWords(lengths) : runs > 0 && "No run came to an end."}</p>
      {lengths && <Painting paint={paint} label="A chart of how many runs lasted each number of rounds" />}
    </section>
  );
}

export function Losses({ odds, liveries }: FindingProps): ReactElement {
  return (
    <section>
      <h3>Expected losses</h3>
      <table>
        <thead>
          <tr>
            {["Side", ...LOSS_HEADINGS].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {odds.sides.map((each) => (
            <tr key={each.side}>
              <th scope="row">
                <SideName liveries={liveries} side={each.side}>
                  {capitalised(each.side)}
                </SideName>
              </th>
              {lossFigures(each).map(([lost, outOf], place) => (
                <td key={place}>
                  <b>{odds.runs > 0 ? lost : "–"}</b> <small>{outOf}</small>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function AtRisk({ odds: { atRisk, runs }, liveries }: FindingProps): ReactElement {
  return (
    <section className="at-risk">
      <h3>Most often lost</h3>
      {runs > 0 && atRisk.length === 0 && <p>Nothing was lost in any run.</p>}
      <ol>
        {atRisk.map(({ id, name, side, chance }) => (
          <li key={id}>
            <SideName liveries={liveries} side={side}>
              {name}
            </SideName>
            <b>{percent(chance)}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}
