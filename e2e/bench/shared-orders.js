// Timing an order from one player's device to all the others.
import { setTimeout } from "node:timers/promises";
import { fleetBattle } from "./battles.js";

const BETWEEN_MS = 250;

const now = () => performance.timeOrigin + performance.now();

/** The players' first ship has the turn, and a hidden enemy and a sight range keep the projection at work. */
export function sharedFleet(ships) {
  const battle = fleetBattle(ships);
  const units = battle.units.map((unit, index) => ({
    ...unit,
    id: `ship-${index}`,
    name: `Ship ${index}`,
    initiative: index === 0 ? 99 : 1,
    hidden: index === 3,
    ...(unit.x === 0 && unit.y === 32 && { id: "abeam", side: "red" }),
  }));
  return { ...battle, secrets: { players: ["blue"], sight: 600 }, units };
}

/** Runs in a page: notes when its own code is handed each message from the GM. */
export function watchSocket() {
  window.arrivals = [];
  window.WebSocket = class extends WebSocket {
    constructor(...where) {
      super(...where);
      this.addEventListener("message", ({ data }) => {
        if (typeof data !== "string") window.arrivals.push(performance.timeOrigin + performance.now());
      });
    }
  };
}

/** The times at which the screen's log changes. */
function watchLog(screen) {
  return screen.evaluateHandle(() => {
    const times = [];
    const note = () => times.push(performance.timeOrigin + performance.now());
    new MutationObserver(note).observe(document.querySelector("[role=log]"), { subtree: true, childList: true });
    return times;
  });
}

/**
 * The first guest gives each order, and the GM undoes it. A sample has the milliseconds until the last bare guest had
 * it, until the real screen had it, and until that screen's log showed it.
 */
export async function timeOrders(gm, screen, guests, orders) {
  const shown = await watchLog(screen);
  const samples = [];
  const heardByAll = async (act) => {
    const [before, sent] = [guests.map(({ received }) => received.length), now()];
    await act();
    while (guests.some(({ received }, index) => received.length === before[index])) {
      if (now() - sent > 10_000) throw new Error("A change to the battle did not reach every guest.");
      await setTimeout(20);
    }
    await setTimeout(BETWEEN_MS);
    const received = guests.map((each, index) => each.received[before[index]]);
    return { sent, guests: Math.max(...received.map(({ at }) => at)) - sent, bytes: received[0].bytes };
  };
  for (let count = 0; count < orders; count++) {
    const order = count % 2 ? { do: "coast", unit: "ship-0" } : { do: "fire", unit: "ship-0", at: "abeam" };
    samples.push(await heardByAll(() => guests[0].give(order)));
    await heardByAll(() => gm.keyboard.press("Control+z"));
  }
  const [times, arrivals] = [await shown.jsonValue(), await screen.evaluate(() => window.arrivals)];
  const after = (list, { sent }) => list.find((time) => time > sent) - sent;
  return samples.map((sample) => ({ ...sample, screen: after(arrivals, sample), shown: after(times, sample) }));
}
