import { lastRoundOf, outcomeHeadline } from "../../rules/turns/victory.ts";
import { capitalised } from "../../rules/words.ts";
import { formatNumber } from "../../view/text/format-number.ts";
import { type BattleReport, type CombatTotals, noTotals, type UnitReport } from "./battle-report.ts";

export const NO_SIDE = "No side";
export const COUNTS = ["dealt", "taken", "shots", "hits"] as const;

/** A line of the report's tables, for a unit or a whole side. */
export interface ReportRow extends CombatTotals {
  readonly name: string;
  readonly side: string | null;
  readonly fate: string;
  readonly lost: boolean;
}

/** What one unit did or what befell it, in words. */
export interface UnitAccount {
  readonly name: string;
  readonly side: string | null;
  readonly text: string;
}

export function headingsFor(sheetUnit: "Side" | "Unit"): string[] {
  return [sheetUnit, ...COUNTS.map(capitalised), "Fate"];
}

export function rowCells(row: ReportRow): string[] {
  return [row.name, ...COUNTS.map((count) => formatNumber(row[count])), row.fate];
}

export function sideInWords(side: string | null): string {
  return side === null ? NO_SIDE : capitalised(side);
}

export function verdictOf({ battle }: BattleReport): { title: string; reason: string } {
  const { outcome, round, phase } = battle;
  if (outcome) return { title: `${outcomeHeadline(outcome)} in round ${lastRoundOf(battle)}`, reason: outcome.reason };
  return phase === "fighting"
    ? { title: `Undecided in round ${round}`, reason: "The battle is still being fought." }
    : { title: "Not yet begun", reason: "There is nothing to report before the first round." };
}

function fateInWords({ unit, loss, crewAtStart }: UnitReport): string {
  if (loss) return loss.round > 0 ? `${loss.fate}, round ${loss.round}` : loss.fate;
  const crewLost = crewAtStart - unit.crew;
  const rest = crewLost > 0 ? `, ${formatNumber(crewLost)} crew lost` : " left";
  const left = unit.hp === null ? "Standing" : `${formatNumber(unit.hp)} hp${rest}`;
  return unit.takenFrom ? `Taken from ${sideInWords(unit.takenFrom)}, ${left}` : left;
}

/** Those that dealt most come first. */
export function unitRows({ records }: BattleReport): ReportRow[] {
  return records
    .map((record) => {
      const { unit, loss, dealt, taken, shots, hits } = record;
      return { name: unit.name, side: unit.side, dealt, taken, shots, hits, fate: fateInWords(record), lost: !!loss };
    })
    .sort((a, b) => b.dealt - a.dealt || b.taken - a.taken);
}

export function sideRows({ records, sides: totals }: BattleReport): ReportRow[] {
  const sides = new Set([...records.map(({ unit }) => unit.takenFrom ?? unit.side), ...totals.keys()]);
  const named = [...sides].filter((side) => side !== null).sort();
  return [...named, ...(sides.has(null) ? [null] : [])].map((side) => {
    // A prize counts as a loss to the side that it was taken from.
    const own = records.filter(({ unit }) => (unit.takenFrom ?? unit.side) === side);
    const left = own.filter(({ unit, loss }) => !loss && unit.side === side).length;
    return {
      name: sideInWords(side),
      side,
      ...(totals.get(side) ?? noTotals()),
      fate: own.length > 0 ? `${formatNumber(left)} of ${formatNumber(own.length)} left` : "None left",
      lost: left === 0,
    };
  });
}
