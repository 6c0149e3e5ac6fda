import {
  lengthInWords,
  LOSS_HEADINGS,
  lossFigures,
  marginInWords,
  outcomeRows,
} from "../../ai/simulation/odds-text.ts";
import { type BattleLengths, type BattleOdds, type SideOdds, sum } from "../../ai/simulation/odds.ts";
import type { Simulation } from "../../ai/simulation/simulate.ts";
import type { OpenedBattle } from "../../formats/scenario/open-scenario.ts";
import { capitalised, counted, percent } from "../../rules/words.ts";
import { formatNumber } from "../../view/text/format-number.ts";
import { columnsOf } from "../../view/text/graph-columns.ts";
import { printable, printableJson } from "../printable.ts";
import { refusalLines } from "./play-report.ts";

const BAR_WIDTH = 30;
const MAX_BARS = 12;

export function bar(share: number, width: number = BAR_WIDTH): string {
  return "█".repeat(Math.ceil(share * width));
}

/** Lines rows up, the first cell to the left and the others to the right, with a bar after each if given. */
function table(rows: readonly (readonly string[])[], shares: readonly number[] = []): string[] {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row, index) => {
    const cells = row.map((cell, column) => (column === 0 ? cell.padEnd(width(0)) : cell.padStart(width(column))));
    return ["", ...cells, bar(shares[index] ?? 0)].join("  ").trimEnd();
  });
}

function section(title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? ["", title, ...lines] : [];
}

function lengthLines(lengths: BattleLengths): string[] {
  const columns = columnsOf(lengths.counts, MAX_BARS);
  const tallest = Math.max(...columns.map(({ total }) => total));
  const rows = columns.map(({ label, total }) => [label, formatNumber(total)]);
  return [
    `  ${lengthInWords(lengths)}`,
    ...table([["Rounds", "Runs"], ...rows], [0, ...columns.map(({ total }) => total / tallest)]),
  ];
}

export function oddsReport(
  { battle, seed, rounds }: Simulation,
  odds: BattleOdds,
  refused: OpenedBattle["refused"],
): string {
  const endings = outcomeRows(odds);
  const chances = table(
    endings.map((each) => [each.name, percent(each.chance), marginInWords(each), counted(each.count, "run")]),
    endings.map(({ chance }) => chance),
  );
  const losses = odds.sides.map((each) => [
    capitalised(each.side),
    ...lossFigures(each).map((words) => words.join(" ").trim()),
  ]);
  const atRisk = odds.atRisk.map(({ name, side, chance }) => [`${name} (${side})`, percent(chance)]);
  return [
    battle.name,
    `${counted(odds.runs, "run")} of at most ${counted(rounds, "round")}, with seed ${seed}.`,
    ...(battle.outcome ? [`It is already decided. ${battle.outcome.reason}`] : []),
    ...refusalLines({ refused }),
    ...section("Chance to win, with its margin of error at 95%", chances),
    ...section("Length", odds.lengths && !battle.outcome ? lengthLines(odds.lengths) : []),
    ...section("Expected losses", losses.length > 0 ? table([["", ...LOSS_HEADINGS], ...losses]) : []),
    ...section("Most often lost", table(atRisk)),
  ]
    .map(printable)
    .join("\n");
}

export function oddsJson({ seed, rounds }: Simulation, odds: BattleOdds, refused: OpenedBattle["refused"]): string {
  const { runs, sides, draws, undecided, lengths, atRisk } = odds;
  const bySide = (pick: (side: SideOdds) => unknown): object =>
    Object.fromEntries(sides.map((each) => [each.side, pick(each)]));
  return printableJson({
    runs,
    seed,
    roundLimit: rounds,
    wins: bySide(({ count }) => count),
    draws: draws.count,
    undecided: undecided.count,
    chances: bySide(({ chance, low, high, margin }) => ({ chance, low, high, margin })),
    lengths: lengths && {
      ...lengths,
      counts: Object.fromEntries(lengths.counts.map(([length, wins]) => [length, sum(wins.values())])),
    },
    strength: bySide(({ strength }) => strength),
    losses: bySide(({ losses }) => losses),
    atRisk,
    refused,
  });
}
