import { type ReactElement, useMemo } from "react";
import {
  lengthInWords,
  LOSS_HEADINGS,
  lossFigures,
  marginInWords,
  outcomeRows,
} from "../../ai/simulation/odds-text.ts";
import type { BattleOdds } from "../../ai/simulation/odds.ts";
import { capitalised, percent } from "../../rules/words.ts";
import { columnGraphPainter } from "../../ui/graphs/column-graph.ts";
import { GraphCanvas } from "../../ui/graphs/graph-canvas.tsx";
import { liveryOf, type SideLiveries } from "../../ui/graphs/graph-drawing.ts";
import { SideName } from "../../ui/graphs/side-name.tsx";
import { sideColour } from "../../ui/widgets/unit-graphics.tsx";
import { columnsOf } from "../../view/text/graph-columns.ts";

const MAX_COLUMNS = 24;

interface SectionProps {
  readonly odds: BattleOdds;
  readonly liveries: SideLiveries;
}

function cssPercent(chance: number): string {
  return `${100 * chance}%`;
}

export function WinChances({ odds, liveries }: SectionProps): ReactElement {
  return (
    <section className="chances">
      <h3>
        Chance to win <small>with its margin of error, at 95% confidence</small>
      </h3>
      <ul>
        {outcomeRows(odds).map((ending, index) => (
          <li key={index} style={sideColour(liveryOf(liveries, ending.side))}>
            <SideName liveries={liveries} side={ending.side}>
              {ending.name}
            </SideName>
            <b>{odds.runs > 0 ? percent(ending.chance) : "–"}</b>
            <span className="muted">{odds.runs > 0 && marginInWords(ending)}</span>
            <span className="gauge" aria-hidden>
              <span style={{ width: cssPercent(ending.chance) }} />
              {odds.runs > 0 && (
                <i style={{ left: cssPercent(ending.low), width: cssPercent(ending.high - ending.low) }} />
              )}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function BattleLength({ odds, liveries }: SectionProps): ReactElement {
  const { lengths, runs } = odds;
  const paint = useMemo(
    () =>
      columnGraphPainter({
        columns: columnsOf(odds.lengths?.counts ?? [], MAX_COLUMNS),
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
      {lengths && <GraphCanvas paint={paint} label="A chart of how many runs lasted each number of rounds" />}
    </section>
  );
}

export function ExpectedLosses({ odds, liveries }: SectionProps): ReactElement {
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
              {lossFigures(each).map(([lost, outOf], index) => (
                <td key={index}>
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

export function MostOftenLost({ odds: { atRisk, runs }, liveries }: SectionProps): ReactElement {
  return (
    <section className="most-lost">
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
