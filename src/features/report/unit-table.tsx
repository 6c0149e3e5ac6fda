import { type ReactElement, useMemo, useState } from "react";
import { counted } from "../../rules/words.ts";
import type { SideLiveries } from "../../ui/graphs/graph-drawing.ts";
import { SideName } from "../../ui/graphs/side-name.tsx";
import { Button } from "../../ui/widgets/button.tsx";
import { formatNumber } from "../../view/text/format-number.ts";
import { COUNTS, headingsFor, type ReportRow, rowCells, sideInWords } from "./report-tables.ts";

const PAGE_SIZE = 50;
const MIN_UNITS_FOR_SEARCH = 12;
const ALPHABET = new Intl.Collator("en", { numeric: true });

/** How each column sorts: words from A, and figures from the largest. */
const SORTS: readonly ((a: ReportRow, b: ReportRow) => number)[] = [
  (a, b) => ALPHABET.compare(a.name, b.name),
  ...COUNTS.map((count) => (a: ReportRow, b: ReportRow) => b[count] - a[count]),
  (a, b) => Number(b.lost) - Number(a.lost) || ALPHABET.compare(a.fate, b.fate),
];

function Rows({
  rows,
  liveries,
}: {
  readonly rows: readonly ReportRow[];
  readonly liveries: SideLiveries;
}): ReactElement[] {
  return rows.map((row, index) => (
    <tr key={index} className={row.lost ? "lost" : undefined}>
      <th scope="row">
        <SideName liveries={liveries} side={row.side}>
          {row.name}
        </SideName>
      </th>
      {rowCells(row)
        .slice(1)
        .map((cell, column) => (
          <td key={column}>{cell}</td>
        ))}
    </tr>
  ));
}

interface UnitTableProps {
  readonly sides: readonly ReportRow[];
  readonly units: readonly ReportRow[];
  readonly liveries: SideLiveries;
}

/** The totals of the sides, and under them the units, a page at a time. */
export function UnitTable({ sides, units, liveries }: UnitTableProps): ReactElement {
  const [query, setQuery] = useState("");
  const [sort, setSort] = useState(1);
  const [shownCount, setShownCount] = useState(PAGE_SIZE);
  const sorted = useMemo(() => units.toSorted(SORTS[sort]), [units, sort]);
  const words = query.toLowerCase().split(" ");
  const found = sorted.filter(({ name, side, fate }) => {
    const text = `${name} ${sideInWords(side)} ${fate}`.toLowerCase();
    return words.every((word) => text.includes(word));
  });
  const order = (column: number): "ascending" | "descending" =>
    column === 0 || column > COUNTS.length ? "ascending" : "descending";
  return (
    <section className="unit-table">
      {units.length >= MIN_UNITS_FOR_SEARCH && (
        <input
          type="search"
          aria-label="Search the units"
          placeholder={`Search ${counted(units.length, "unit")} by name, side or fate`}
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
      )}
      <div className="scroll">
        <table aria-label="Damage, shots and fate of each side and unit">
          <thead>
            <tr>
              {headingsFor("Unit").map((heading, column) => (
                <th key={heading} scope="col" aria-sort={column === sort ? order(column) : undefined}>
                  <button type="button" onClick={() => setSort(column)}>
                    {heading}
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody className="totals">
            <Rows rows={sides} liveries={liveries} />
          </tbody>
          <tbody>
            <Rows rows={found.slice(0, shownCount)} liveries={liveries} />
          </tbody>
        </table>
        {found.length === 0 && query && <p className="muted">No unit matches.</p>}
        {found.length > shownCount && (
          <Button
            onClick={() => setShownCount(shownCount + PAGE_SIZE)}
          >{`Show more (${formatNumber(found.length - shownCount)} left)`}</Button>
        )}
      </div>
    </section>
  );
}
