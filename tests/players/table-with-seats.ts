import { record } from "../../src/battle/timeline.ts";
import { Seats } from "../../src/features/multiplayer/gm/seats.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { decide } from "../../src/rules/decide.ts";
import { FakeScreen, sharedBattle } from "./fake-screen.ts";

export const CODE = "ABCD2345";
export const tokenOf = (socketId) => `the-token-of-${socketId}`.padEnd(16, "!");

/** A battle that players can join. Each socket's id is its player's name. */
export function tableWithSeats(scenario = {}) {
  const table = sharedBattle(scenario);
  const screen = new FakeScreen(table);
  const [replies, rejected, hitDice]: any[][] = [[], [], []];
  const seats = new Seats(
    { code: CODE, seats: [] },
    {
      books: BOOKS,
      broadcaster: screen.broadcaster,
      send: (_, message) => replies.push(message),
      accept: () => {},
      hold: () => {},
      isSlow: () => false,
      reject: (socketId, reason) => rejected.push([socketId, reason]),
      give(order) {
        const result: any = decide(table.scene, order);
        if (result.refused) return result;
        table.timeline = record(table.timeline, result.entry, result.battle);
        seats.clearStaleReady();
        return null;
      },
      spendHitDie: (character, request) => hitDice.push([character, request]),
      showPingOrRuler: (sign) => screen.broadcaster.sharePingOrRuler(sign),
      newCode: () => "WXYZ6789",
      changed: () => {},
    },
  );
  const join = (socketId, more = {}) =>
    seats.join(socketId, { token: tokenOf(socketId), code: CODE, name: socketId, display: false, ...more });
  let orders = 0;
  const seat = (socketId, station) => {
    join(socketId);
    seats.assign(tokenOf(socketId), station);
    return (order, more = {}) => {
      replies.length = 0;
      seats.receive(socketId, {
        kind: "order",
        id: String(orders++),
        version: screen.broadcaster.version,
        order,
        ...more,
      });
      const answer = replies.find(({ kind }) => kind === "answer");
      return answer ? (answer.refusal?.refused ?? "done") : "ignored";
    };
  };
  return { table, screen, seats, replies, rejected, hitDice, join, seat };
}
