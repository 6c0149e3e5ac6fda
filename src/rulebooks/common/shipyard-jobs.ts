import type { Unit } from "../../battle/unit.ts";
import type { Scene } from "../../rules/rulebook.ts";
import type { WorkTerms } from "../../rules/shipyard/port-rules.ts";
import { countField, type DowntimeJob, type TraitField } from "../../rules/shipyard/shipyard-rules.ts";
import { FEET_TO_MPH } from "../../rules/shipyard/travel-rules.ts";
import type { Transaction } from "../../rules/transaction.ts";
import type { TraitValues } from "../../rules/types/trait.ts";
import { hpLeft, partsOf, withPartHp } from "../../rules/units/parts.ts";
import { capitalised, counted, formatGold, joinWithAnd } from "../../rules/words.ts";

// The downtime that ships of several books share.

/** Where the wind blows toward, for a ship that heads north. */
export const WINDS = { across: "east", with: "north", into: "south" } as const;

const HP_A_DAY = 20;
const GOLD_PER_HP = 10;
const MOST_DAYS = 3650;

export const LABOUR: readonly TraitField[] = [
  countField("days", "Days", 1, 1, MOST_DAYS),
  countField("workers", "Workers", 1, 1, 1000),
];

/** The `LABOUR` that a port's yard puts on a ship until she is whole. */
export const YARD_GANG: TraitValues = { days: MOST_DAYS, workers: 2 };

export function formatTenths(figure: number): string {
  return figure.toLocaleString("en", { maximumFractionDigits: 1 });
}

/** The pace and the time of a journey of so many `miles`, at so many `hours` a day. */
export function journeyLines(feet: number, values: TraitValues): string[] {
  const mph = feet / FEET_TO_MPH;
  const [miles, daily] = [Number(values.miles), mph * Number(values.hours)];
  return [
    `${formatTenths(mph)} miles an hour, and ${formatTenths(daily)} a day.`,
    `${counted(miles, "mile")}: ${formatTenths(miles / mph)} hours, over ${counted(Math.ceil(miles / daily), "day")}.`,
  ];
}

/** What shipwrights mend of so many lost hit points, with the `LABOUR` that is paid for. */
export function shipwrightsWork(
  lost: number,
  { days, workers }: TraitValues,
): { points: number; lines: string[]; terms: WorkTerms } {
  const rate = HP_A_DAY * Number(workers);
  const points = Math.min(lost, rate * Number(days));
  return {
    points,
    terms: { gold: points * GOLD_PER_HP, days: Math.ceil(points / rate) },
    lines: [
      `${counted(points, "hit point")} for ${formatGold(points * GOLD_PER_HP)}, at ${HP_A_DAY} a day for each worker.`,
      `A full repair takes ${counted(Math.ceil(lost / rate), "day")} and ${formatGold(lost * GOLD_PER_HP)}.`,
    ],
  };
}

/** Mends the helm, the sails, the weapons and the like, in that order. There is no job while they are whole. */
export function partRepairJobs(scene: Scene, ship: Unit): DowntimeJob[] {
  const damaged = partsOf(scene, ship).filter((part) => part.kind !== "animal" && hpLeft(ship, part) < part.hp);
  if (damaged.length === 0) return [];
  const quote: DowntimeJob["quote"] = (values) => {
    const lost = damaged.reduce((sum, part) => sum + part.hp - hpLeft(ship, part), 0);
    const { points, lines, terms } = shipwrightsWork(lost, values);
    let left = points;
    const mended = damaged.flatMap((part) => {
      const gain = Math.min(left, part.hp - hpLeft(ship, part));
      left -= gain;
      return gain > 0 ? { part, hp: hpLeft(ship, part) + gain } : [];
    });
    const results = joinWithAnd(mended.map(({ part, hp }) => `${part.name} to ${hp} of ${part.hp}`));
    const perform = (tx: Transaction): void => {
      for (const { part, hp } of mended) tx.changeUnit(ship, withPartHp(tx.latest(ship), part, hp));
      tx.log({ tone: "gm", id: ship.id, text: `Shipwrights repair ${ship.name}'s ${results} hit points.` });
    };
    return { lines: [...lines, `${capitalised(results)}.`], terms, perform };
  };
  return [{ id: "parts", title: "Repair its parts", place: "port", fields: LABOUR, quote }];
}
