import type { Unit } from "../../battle/unit.ts";
import type { WorkTerms } from "../../rules/shipyard/port-rules.ts";
import type { DowntimeQuote } from "../../rules/shipyard/shipyard-rules.ts";
import type { Transaction } from "../../rules/transaction.ts";

/** The quote for a downtime job that needs no roll. `done` follows the vehicle's name in the log. */
export function noRollQuote(
  { id, name }: Unit,
  lines: string[],
  terms: WorkTerms,
  done: string,
  act: (tx: Transaction) => void,
): DowntimeQuote {
  const text = `${name} ${done}.`;
  return {
    lines,
    terms,
    chat: text,
    perform(tx) {
      tx.log({ tone: "gm", id, text, working: lines });
      act(tx);
    },
  };
}
