import type { Timeline } from "../../battle/timeline.ts";
import type { Unit } from "../../battle/unit.ts";
import { meritsInWords } from "../../rules/officers/merits.ts";
import { OFFICE_RULES } from "../../rules/officers/office-orders.ts";
import { capitalised, counted, joinWithAnd, onlyStrings } from "../../rules/words.ts";
import type { BattleReport } from "./battle-report.ts";
import type { UnitAccount } from "./report-tables.ts";

interface Service {
  readonly orders: Set<string>;
  readonly merits: Record<string, number>;
}

/** The offices come from the orders, since an officer may have changed office or left the ship. */
function inWords({ orders, merits }: Service): string {
  const offices = Object.values(OFFICE_RULES).filter((rules) => rules.orders.some(({ name }) => orders.has(name)));
  const title = capitalised(joinWithAnd(offices.map((rules) => rules.title.toLowerCase()))) || "Officer";
  const { given = 0, carriedOut = 0 } = merits;
  const difference = meritsInWords(merits, "past");
  return onlyStrings([
    `${title}, ${carriedOut} of ${counted(given, "order")} carried out.`,
    difference && `${capitalised(difference)}.`,
  ]).join(" ");
}

/** Those who have given an order up to the cursor, in the order in which they first did. */
export function officerRows({ entries, cursor }: Timeline, { records }: BattleReport): UnitAccount[] {
  const services = new Map<string, Service>();
  for (const entry of entries.slice(0, cursor))
    for (const event of entry) {
      const { id, duty } = event.was === "logged" ? event.note : {};
      if (id === undefined || !duty) continue;
      const service = services.get(id) ?? { orders: new Set(), merits: {} };
      services.set(id, service);
      service.orders.add(duty.order);
      for (const [key, amount] of Object.entries(duty.merits))
        service.merits[key] = (service.merits[key] ?? 0) + amount;
    }
  const units = new Map<string, Unit>(records.map(({ unit }) => [unit.id, unit]));
  return [...services].flatMap(([id, service]) => {
    const unit = units.get(id);
    return unit ? { name: unit.name, side: unit.side, text: inWords(service) } : [];
  });
}
