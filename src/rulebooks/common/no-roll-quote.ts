import type { Unit } from "../../battle/unit.ts";
import type { DowntimeQuote } from "../../rules/shipyard/shipyard-rules.ts";
import type { Transaction } from "../../rules/transaction.ts";

/** The quote for a downtime job that needs no roll. `done` follows the vehicle's name in the log. */
export function noRollQuote(
  { id, name }: Unit,
  lines: string[],
  done: string,
  act: (tx: Transaction) => void,
): DowntimeQuote {
  const text = `${name} ${done}.`;
  return {
    lines,
    chat: text,
    perform(tx) {
      tx.log({ tone: "gm", id, text, working: lines });
      act(tx);
    },
  };
}
