import { record } from "../../src/battle/timeline.ts";
import { Steward } from "../../src/players/steward.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { decide } from "../../src/rules/decide.ts";
import { sharedBattle, Watch } from "./watch.ts";

export const CODE = "ABCD2345";
export const tokenOf = (line) => `the-token-of-${line}`.padEnd(16, "!");

/** A table with a steward. Each line is named for its player. */
export function hall(scenario = {}) {
  const table = sharedBattle(scenario);
  const watch = new Watch(table);
  const [told, dismissed]: any[][] = [[], []];
  const steward = new Steward(
    { code: CODE, seats: [] },
    {
      books: BOOKS,
      crier: watch.crier,
      tell: (_, bulletin) => told.push(bulletin),
      admit: () => {},
      dismiss: (line, why) => dismissed.push([line, why]),
      give(order) {
        const result: any = decide(table.scene, order);
        if (result.refused) return result;
        table.timeline = record(table.timeline, result.entry, result.battle);
        steward.review();
        return null;
      },
      sign: (sign) => watch.crier.sign(sign),
      newCode: () => "WXYZ6789",
      changed: () => {},
    },
  );
  const knock = (line, more = {}) =>
    steward.knock(line, { token: tokenOf(line), code: CODE, name: line, display: false, ...more });
  let orders = 0;
  const seat = (line, station) => {
    knock(line);
    steward.post(tokenOf(line), station);
    return (order, more = {}) => {
      told.length = 0;
      steward.ask(line, { kind: "order", id: String(orders++), stamp: watch.crier.stamp, order, ...more });
      const answer = told.find(({ kind }) => kind === "answer");
      return answer ? (answer.refusal?.refused ?? "done") : "ignored";
    };
  };
  return { table, watch, steward, told, dismissed, knock, seat };
}
