import { bidiIsolated } from "../../view/text/bidi.ts";
import { formatNumber } from "../../view/text/format-number.ts";
import type { BattleReport } from "./battle-report.ts";
import {
  headingsFor,
  rowCells,
  sideInWords,
  sideRows,
  type UnitAccount,
  unitRows,
  verdictOf,
} from "./report-tables.ts";

/** Text that no reader of Markdown takes for markup, HTML, a link or a new line. */
function escaped(text: string): string {
  return bidiIsolated(text.replaceAll(/[\s\p{Cc}]+/gu, " "))
    .trim()
    .replaceAll(/[\\`*_{}[\]<>#!|~&$@:]|(?<=www)\./gi, "\\$&");
}

/** `figures` says which columns hold numbers, and so go to the right. */
function table(headings: readonly string[], rows: readonly string[][], figures: (column: number) => boolean): string {
  const rule = headings.map((_, column) => (figures(column) ? "--:" : "---"));
  return [headings.map(escaped), rule, ...rows.map((row) => row.map(escaped))]
    .map((cells) => `| ${cells.join(" | ")} |`)
    .join("\n");
}

function accounts(title: string, heading: string, rows: readonly UnitAccount[]): string[] {
  const cells = rows.map(({ name, text }) => [name, text]);
  return rows.length > 0 ? [`## ${title}`, table(["Unit", heading], cells, () => false)] : [];
}

export function reportMarkdown(
  report: BattleReport,
  disasters: readonly UnitAccount[] = [],
  officers: readonly UnitAccount[] = [],
): string {
  const { title, reason } = verdictOf(report);
  const sides = sideRows(report);
  const byRound = report.damage.map(([round, losses]) => [
    String(round),
    ...sides.map(({ side }) => formatNumber(losses.get(side) ?? 0)),
  ]);
  const units = unitRows(report).map((row) => rowCells(row).toSpliced(1, 0, sideInWords(row.side)));
  return `${[
    `# ${escaped(report.battle.name)}`,
    `**${escaped(title)}.** ${escaped(reason)}`,
    "## Sides",
    table(headingsFor("Side"), sides.map(rowCells), (column) => column > 0 && column < 5),
    "## Damage taken, by round",
    table(["Round", ...sides.map(({ name }) => name)], byRound, () => true),
    "## Units",
    table(headingsFor("Unit").toSpliced(1, 0, "Side"), units, (column) => column > 1 && column < 6),
    ...accounts("Officers", "What their orders did", officers),
    ...accounts("Disasters", "What befell it", disasters),
  ].join("\n\n")}\n`;
}
