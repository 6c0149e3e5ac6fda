import { headline, lastRoundOf } from "../rules/victory.ts";
import { capitalised } from "../rules/words.ts";
import type { AfterAction, Career } from "./after-action.ts";
import { figure } from "./columns.ts";

export const NO_SIDE = "No side";
export const COUNTS = ["dealt", "taken", "shots", "hits"] as const;

/** A line of the report's tables, for a unit or a whole side. */
export interface Row extends Pick<Career, (typeof COUNTS)[number]> {
  readonly name: string;
  readonly side: string | null;
  readonly fate: string;
  readonly lost: boolean;
}

export function headingsFor(subject: "Side" | "Unit"): string[] {
  return [subject, ...COUNTS.map(capitalised), "Fate"];
}

export function cellsOf(row: Row): string[] {
  return [row.name, ...COUNTS.map((count) => figure(row[count])), row.fate];
}

export function sideInWords(side: string | null): string {
  return side === null ? NO_SIDE : capitalised(side);
}

export function verdictOf({ battle }: AfterAction): { title: string; reason: string } {
  const { outcome, round, phase } = battle;
  if (outcome) return { title: `${headline(outcome)} in round ${lastRoundOf(battle)}`, reason: outcome.reason };
  return phase === "fighting"
    ? { title: `Undecided in round ${round}`, reason: "The battle is still being fought." }
    : { title: "Not yet begun", reason: "There is nothing to report before the first round." };
}

function fateInWords({ unit, loss }: Career): string {
  if (loss) return loss.round > 0 ? `${loss.fate}, round ${loss.round}` : loss.fate;
  return unit.hp === null ? "Standing" : `${figure(unit.hp)} hp left`;
}

/** Those that dealt most come first. */
export function unitRows({ careers }: AfterAction): Row[] {
  return careers
    .map((career) => {
      const { unit, loss, dealt, taken, shots, hits } = career;
      return { name: unit.name, side: unit.side, dealt, taken, shots, hits, fate: fateInWords(career), lost: !!loss };
    })
    .sort((a, b) => b.dealt - a.dealt || b.taken - a.taken);
}

export function sideRows({ careers }: AfterAction): Row[] {
  const sides = new Set(careers.map(({ unit }) => unit.side));
  const named = [...sides].filter((side) => side !== null).sort();
  return [...named, ...(sides.has(null) ? [null] : [])].map((side) => {
    const own = careers.filter(({ unit }) => unit.side === side);
    const total = (count: (typeof COUNTS)[number]): number => own.reduce((sum, career) => sum + career[count], 0);
    const left = own.filter(({ loss }) => !loss).length;
    return {
      name: sideInWords(side),
      side,
      dealt: total("dealt"),
      taken: total("taken"),
      shots: total("shots"),
      hits: total("hits"),
      fate: `${figure(left)} of ${figure(own.length)} left`,
      lost: left === 0,
    };
  });
}
