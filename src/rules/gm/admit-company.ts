import type { BattleEvent } from "../../battle/events.ts";
import type { Transaction } from "../transaction.ts";
import { admitNewcomers } from "../turns/newcomers.ts";
import { joinTurnOrder } from "./unit-overrides.ts";

/** Carries out a muster, and gives those who arrive their places in the turn order. */
export function admitCompany(tx: Transaction, events: readonly BattleEvent[]): null {
  for (const event of events) tx.emit(event);
  const arrivals = events.flatMap((event) => (event.was === "added" ? event.unit : []));
  const working = arrivals.flatMap((unit) => joinTurnOrder(tx, unit));
  if (working.length > 0) tx.log({ tone: "gm", text: "The newcomers roll initiative.", working });
  admitNewcomers(tx, arrivals);
  return null;
}
