import type { Unit } from "../../battle/unit.ts";
import type { DowntimeQuote } from "../../rules/shipyard/shipyard-rules.ts";
import type { Transaction } from "../../rules/transaction.ts";

/** Work whose result is certain. `done` follows the vehicle's name. */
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
