import { once } from "node:events";
import { createServer } from "node:http";
import { filter, firstValueFrom } from "rxjs";
import { Server } from "socket.io";
import { expect, onTestFinished, test, vi } from "vitest";
import { RemoteDevices } from "../../src/features/multiplayer/gm/remote-devices.ts";
import { RELAY_PATH } from "../../src/features/multiplayer/protocol/relay-events.ts";
import { FakeScreen, sharedBattle } from "./fake-screen.ts";

/** A GM's page, and a stand-in for a relay that does this with each connection before it answers. */
async function gmAtRelay(beforeAnswering = (_socket) => {}) {
  const stored = new Map();
  const storage = { getItem: (key) => stored.get(key) ?? null, setItem: (key, text) => stored.set(key, text) };
  vi.stubGlobal("localStorage", storage);
  const random = vi.spyOn(Math, "random").mockReturnValue(0.01);
  const http = createServer();
  const relay = new Server(http, { path: RELAY_PATH });
  relay.use((socket, next) => {
    beforeAnswering(socket);
    next();
  });
  await once(http.listen(0, "127.0.0.1"), "listening");
  const site = `http://127.0.0.1:${(http.address() as any).port}/`;
  const page: any = { broadcaster: new FakeScreen(sharedBattle({})).broadcaster, changed: () => {} };
  const devices = new RemoteDevices({ site }, () => ({ tab: "own", battle: null, curtain: false }), page);
  onTestFinished(async () => {
    devices.close();
    await relay.close();
    vi.unstubAllGlobals();
    random.mockRestore();
  });
  return { relay, devices, until: (status) => firstValueFrom(devices.status$.pipe(filter((now) => now === status))) };
}

test("the GM's page tries again when its line dies before the relay has answered", async () => {
  let tries = 0;
  const { until } = await gmAtRelay((socket) => ++tries === 1 && socket.conn.close(true));
  await until("active");
  expect(tries).toBe(2);
});

test("a player who is removed while the GM's line is down stays removed, and the old link stays dead", async () => {
  const { relay, devices, until } = await gmAtRelay();
  await until("active");
  const [{ key }, token] = [devices.invitation, "the-token-of-Mallory"];
  devices.seats.join("guest", { token, code: key, name: "Mallory", display: false });
  expect(devices.seats.list.seats).toHaveLength(1);
  relay.disconnectSockets(true);
  await until("unreachable");
  devices.seats.remove(token);
  await until("active");
  expect(devices.seats.list.seats).toEqual([]);
  expect(devices.invitation.key).not.toBe(key);
});
