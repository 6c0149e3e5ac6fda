import { record } from "../../src/battle/timeline.ts";
import { Seats } from "../../src/features/multiplayer/gm/seats.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { decide } from "../../src/rules/decide.ts";
import { FakeScreen, sharedBattle } from "./fake-screen.ts";

export const CODE = "ABCD2345";
export const tokenOf = (line) => `the-token-of-${line}`.padEnd(16, "!");

/** A table with a steward. Each line is named for its player. */
export function tableWithSeats(scenario = {}) {
  const table = sharedBattle(scenario);
  const watch = new FakeScreen(table);
  const [told, dismissed]: any[][] = [[], []];
  const steward = new Seats(
    { code: CODE, seats: [] },
    {
      books: BOOKS,
      broadcaster: watch.broadcaster,
      send: (_, bulletin) => told.push(bulletin),
      admit: () => {},
      reject: (line, why) => dismissed.push([line, why]),
      give(order) {
        const result: any = decide(table.scene, order);
        if (result.refused) return result;
        table.timeline = record(table.timeline, result.entry, result.battle);
        steward.clearStaleReady();
        return null;
      },
      showPingOrRuler: (sign) => watch.broadcaster.sharePingOrRuler(sign),
      newCode: () => "WXYZ6789",
      changed: () => {},
    },
  );
  const knock = (line, more = {}) =>
    steward.join(line, { token: tokenOf(line), code: CODE, name: line, display: false, ...more });
  let orders = 0;
  const seat = (line, station) => {
    knock(line);
    steward.assign(tokenOf(line), station);
    return (order, more = {}) => {
      told.length = 0;
      steward.receive(line, { kind: "order", id: String(orders++), stamp: watch.broadcaster.version, order, ...more });
      const answer = told.find(({ kind }) => kind === "answer");
      return answer ? (answer.refusal?.refused ?? "done") : "ignored";
    };
  };
  return { table, watch, steward, told, dismissed, knock, seat };
}
