// What one hub process adds to an order, and holds in memory, with 500 tables of six. Each table gives an order every
// five seconds, which its GM answers to each of five guests, and each guest has its heartbeat.
// One process plays them all, so its own delays are counted too.
import { execFile } from "node:child_process";
import { randomBytes, randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { hub } from "../helpers/host.js";
import { percentile } from "./measures.js";

const TABLES = 500;
const GUESTS = 5;
const BETWEEN_MS = 5000;
const ORDERS = 8;
const [ORDER, RESULT, HEARTBEAT] = [randomBytes(250), randomBytes(1000), randomBytes(50)];

async function tableAt(site, { roomIdOf, relaySocket }, number, delays) {
  const secret = randomUUID();
  const connected = async (auth, seat) => {
    const extraHeaders = { "X-Forwarded-For": `2001:db8:${number}::${seat}` };
    const socket = relaySocket(site, { auth, extraHeaders, reconnection: false });
    await new Promise((done, failed) => socket.once("connect", done).once("connect_error", failed).connect());
    return socket;
  };
  const gm = await connected({ secret }, 0);
  gm.on("message", (from, { length }) =>
    length === HEARTBEAT.length
      ? gm.emit("message", from, HEARTBEAT)
      : guests.forEach(({ id }) => gm.emit("message", id, RESULT)),
  );
  const auth = { room: roomIdOf(secret) };
  const guests = await Promise.all(Array.from({ length: GUESTS }, (_, seat) => connected(auth, seat + 1)));
  let orderedAt = 0;
  for (const guest of guests)
    guest.on("message", ({ length }) => length === RESULT.length && delays.push(performance.now() - orderedAt));
  return {
    async play() {
      await setTimeout(Math.random() * BETWEEN_MS);
      for (let order = 0; order < ORDERS; order++) {
        orderedAt = performance.now();
        guests[order % GUESTS].emit("message", ORDER).emit("message", HEARTBEAT);
        await setTimeout(BETWEEN_MS / 2);
        for (const guest of guests.filter((_, seat) => (seat + order) % 2 === 0)) guest.emit("message", HEARTBEAT);
        await setTimeout(BETWEEN_MS / 2);
      }
    },
    leave: () => [gm, ...guests].forEach((socket) => socket.close()),
  };
}

export async function measure(report, { bundled }) {
  const client = await bundled("e2e/bench/guest.ts");
  const { site, pid, stop } = await hub();
  const [tables, delays, megabytes] = [[], [], []];
  const meter = setInterval(
    () => execFile("ps", ["-o", "rss=", "-p", String(pid)], (_, kB) => megabytes.push(Number(kB) / 1024)),
    1000,
  );
  try {
    for (let number = 1; number <= TABLES; number++) tables.push(await tableAt(site, client, number, delays));
    await Promise.all(tables.map(({ play }) => play()));
    report(`A hub with ${TABLES} tables: results lost`, TABLES * ORDERS * GUESTS - delays.length, "", { atMost: 0 });
    report("  an order there and back, median", percentile(delays, 50), "ms");
    report("  95th percentile", percentile(delays, 95), "ms", { atMost: 20 });
    report("  most memory", Math.max(...megabytes), "MB", { atMost: 500 });
  } finally {
    clearInterval(meter);
    for (const { leave } of tables) leave();
    stop();
  }
}
