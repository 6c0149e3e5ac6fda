// How soon an order from one phone is on the display and on eight phones. Real phones have processors of their own,
// so here they are bare connections, while the GM's page, the host and the display are the real ones.
import { io } from "socket.io-client";
import { fleetBattle } from "./battles.js";
import { openBattle, percentile } from "./measures.js";

const PHONES = 8;
const ORDERS = 100;
const BETWEEN_MS = 250;

const now = () => performance.timeOrigin + performance.now();

/** The players' first ship has the turn, and a hidden enemy and a sight range keep the projection at work. */
function sharedFleet(ships) {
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

async function phone(address, code, number) {
  const auth = { token: `a-phone-for-the-bench-${number}`, code, name: `Phone ${number}`, display: false };
  const socket = io(new URL(address).origin, {
    path: "/relay/guests",
    transports: ["websocket"],
    forceNew: true,
    auth,
  });
  const device = { socket, version: null, received: [] };
  socket.on("accepted", () => socket.emit("message", { kind: "hello", version: null }));
  await new Promise((joined) =>
    socket.on("message", (message) => {
      if (message.refusal) throw new Error(message.refusal.refused);
      if (message.kind !== "delta") return;
      device.received.push({ at: now(), bytes: JSON.stringify(message).length });
      device.version = message.version;
      joined();
    }),
  );
  return device;
}

/** Runs in the display: notes when its own code is handed each delta. */
function watchSocket() {
  window.arrivals = [];
  window.WebSocket = class extends WebSocket {
    constructor(...where) {
      super(...where);
      this.addEventListener("message", ({ data }) => {
        if (String(data).includes('"delta"')) window.arrivals.push(performance.timeOrigin + performance.now());
      });
    }
  };
}

/** The times at which the display's log changes. */
function watchLog(display) {
  return display.evaluateHandle(() => {
    const times = [];
    const note = () => times.push(performance.timeOrigin + performance.now());
    new MutationObserver(note).observe(document.querySelector("[role=log]"), { subtree: true, childList: true });
    return times;
  });
}

async function timeOrders(gm, display, phones) {
  const [captain] = phones;
  const shown = await watchLog(display);
  const samples = [];
  for (let count = 0; count < ORDERS; count++) {
    const order = count % 2 ? { do: "coast", unit: "ship-0" } : { do: "fire", unit: "ship-0", at: "abeam" };
    const before = phones.map(({ received }) => received.length);
    const sent = now();
    captain.socket.emit("message", { kind: "order", id: String(count), version: captain.version, order });
    await new Promise((done) => setTimeout(done, BETWEEN_MS));
    while (phones.some(({ received }, index) => received.length === before[index]) && now() - sent < 5000)
      await new Promise((done) => setTimeout(done, 20));
    const received = phones.map((each, index) => each.received[before[index]]);
    samples.push({ sent, phones: Math.max(...received.map(({ at }) => at)) - sent, bytes: received[0].bytes });
    await gm.keyboard.press("Control+z");
    await gm.waitForTimeout(BETWEEN_MS);
  }
  const times = await shown.jsonValue();
  const arrivals = await display.evaluate(() => window.arrivals);
  const after = (list, { sent }) => list.find((time) => time > sent) - sent;
  return samples.map((sample) => ({ ...sample, display: after(arrivals, sample), shown: after(times, sample) }));
}

export async function measure(report, { newPage, newHost }) {
  const bytes = [];
  for (const ships of [20, 200, 2000]) {
    const address = await newHost(["--lan"]);
    const [gm, display] = [await newPage(), await newPage()];
    await gm.goto(address);
    await gm.locator(".gallery").waitFor();
    await openBattle(gm, sharedFleet(ships));
    await gm.keyboard.press("j");
    const code = (await gm.locator(".code").innerText()).replace(" ", "");
    const phones = await Promise.all(Array.from({ length: PHONES }, (_, number) => phone(address, code, number)));
    await gm.getByLabel("Phone 0's station").selectOption("Ship 0: Captain");
    await gm.keyboard.press("Escape");
    await display.addInitScript(watchSocket);
    await display.goto(new URL(`display#${code}`, address).href);
    await display.getByRole("log").waitFor();
    await display.waitForTimeout(2000);
    const samples = await timeOrders(gm, display, phones);
    const of = (read, rank) => percentile(samples.map(read), rank);
    const reached = (sample) => Math.max(sample.phones, sample.display);
    const shown = (sample) => sample.shown;
    report(`${ships} ships: an order reaches the display and ${PHONES} phones, median`, of(reached, 50), "ms");
    report("  95th percentile", of(reached, 95), "ms", ships <= 200 && { atMost: 50 });
    report("  it is in the display's log: median", of(shown, 50), "ms");
    report("  95th percentile", of(shown, 95), "ms");
    bytes.push(samples.reduce((sum, sample) => sum + sample.bytes, 0) / ORDERS);
    report("  sent to each, on average", bytes.at(-1), "bytes");
    for (const { socket } of phones) socket.close();
    await Promise.all([gm.close(), display.close()]);
  }
  report("Sent for an order among 2,000 ships against 20", bytes.at(-1) / bytes[0], "times", { atMost: 1.2 });
}
