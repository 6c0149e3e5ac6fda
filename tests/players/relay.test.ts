import { once } from "node:events";
import { get } from "node:http";
import { text } from "node:stream/consumers";
import { io } from "socket.io-client";
import { expect, onTestFinished, test, vi } from "vitest";
import { host } from "../../e2e/host.js";
import { callerOf } from "../../src/host/callers.ts";
import { EVERYONE, RELAY_PATHS } from "../../src/players/relay.ts";
import { written } from "../command.ts";
import { duel } from "../files.ts";

const GUEST = { Host: "192.168.1.9" };

async function hosting(...words) {
  const { address, stop } = await host(words);
  onTestFinished(() => void stop());
  const ask = async (path, headers = {}) => {
    const [response] = await once(get(new URL(path, address), { headers }), "response");
    return { status: response.statusCode, body: await text(response) };
  };
  const connect = (path, extraHeaders = {}, auth = {}) => {
    const socket: any = io(address, {
      path,
      transports: ["websocket"],
      forceNew: true,
      reconnection: false,
      extraHeaders,
      auth,
    });
    socket.heard = [];
    socket.onAny((...event) => socket.heard.push(event));
    socket.next = (name) => new Promise((done) => socket.once(name, (...values) => done(values)));
    socket.joined = Promise.race([
      socket.next("connect").then(() => true),
      socket.next("connect_error").then(() => false),
    ]);
    onTestFinished(() => void socket.close());
    return socket;
  };
  const seated = async (gm) => {
    const guest = connect(RELAY_PATHS.guests, GUEST);
    const [line] = await gm.next("knock");
    gm.emit("admit", line, false);
    await guest.next("admitted");
    return guest;
  };
  const gm = async (auth = {}) => {
    const page = connect(RELAY_PATHS.gm, {}, auth);
    [page.holdsFloor] = await page.next("floor");
    return page;
  };
  return { ask, connect, seated, gm };
}

test.each([
  ["localhost:4747", undefined, "127.0.0.1", "own"],
  ["127.0.0.1:4747", "http://127.0.0.1:4747", "127.0.0.1", "own"],
  ["localhost:4747", undefined, "192.168.1.20", "guest"],
  ["192.168.1.9:4747", "http://192.168.1.9:4747", "192.168.1.20", "guest"],
  ["192.168.1.9:4747", undefined, "127.0.0.1", "guest"],
  ["localhost:4747", "http://localhost:8080", "127.0.0.1", "foreign"],
  ["localhost:4747", "null", "127.0.0.1", "foreign"],
  ["rebound.example:4747", "http://rebound.example:4747", "127.0.0.1", "foreign"],
  [undefined, undefined, "127.0.0.1", "foreign"],
])("Host %s and Origin %s from %s is %s", (name, origin, remoteAddress, caller) => {
  expect(callerOf({ headers: { host: name, origin }, socket: { remoteAddress } } as any)).toBe(caller);
});

test("without --lan there is no relay, and no page for a guest", async () => {
  const { ask, connect } = await hosting();
  expect([(await ask("/join")).status, (await ask("/display", GUEST)).status, (await ask("/display")).status]).toEqual([
    404, 403, 200,
  ]);
  expect(await connect(RELAY_PATHS.guests).joined).toBe(false);
});

test("a guest gets the players' pages, and neither the GM's file nor the GM's line", async () => {
  const { ask, connect } = await hosting(written(duel({})), "--lan");
  expect((await ask("/battle.json")).status).toBe(200);
  const statuses = await Promise.all(
    ["/", "/join", "/battle.json", "/addresses.json"].map(async (path) => (await ask(path, GUEST)).status),
  );
  expect(statuses).toEqual([302, 200, 404, 404]);
  expect(await connect(RELAY_PATHS.gm, GUEST).joined).toBe(false);
  for (const path of Object.values(RELAY_PATHS))
    expect(await connect(path, { Origin: "http://elsewhere.example" }).joined).toBe(false);
});

test("a guest hears and is heard only once the GM's page has let it in", async () => {
  const { connect, gm, seated } = await hosting("--lan");
  const page = await gm();
  const stranger = connect(RELAY_PATHS.guests, GUEST, { code: "guess" });
  expect((await page.next("knock"))[1]).toEqual({ code: "guess" });
  stranger.emit("ask", "let me in").emit("admit", stranger.id).emit("tell", EVERYONE, "I am the GM");
  const guest = await seated(page);
  page.emit("tell", EVERYONE, "news");
  await guest.next("bulletin");
  guest.emit("ask", "more");
  expect(await page.next("ask")).toEqual([guest.id, "more"]);
  expect([stranger.heard, guest.heard]).toEqual([[], [["admitted"], ["bulletin", "news"]]]);
});

test("a second tab speaks only if the GM insists, and the guests then knock again", async () => {
  const { gm, seated } = await hosting("--lan");
  const first = await gm();
  const guest = await seated(first);
  const second = await gm();
  second.emit("tell", EVERYONE, "tomorrow's battle");
  const third = await gm({ insist: true });
  expect([second.holdsFloor, third.holdsFloor]).toEqual([false, true]);
  await vi.waitFor(() => expect(third.heard).toContainEqual(["knock", guest.id, {}]), { timeout: 20_000 });
  third.close();
  await guest.next("unattended");
  expect(guest.heard).toEqual([["admitted"], ["unattended"]]);
});

test("after a restart, a tab that the guests did not hear does not get them by being first", async () => {
  const { gm } = await hosting("--lan");
  const pages = [await gm({ standBy: true }), await gm({ standBy: false })];
  expect(pages.map(({ holdsFloor }) => holdsFloor)).toEqual([false, true]);
});

test.each([
  ["too large a message", (guest) => guest.emit("ask", "x".repeat(5000))],
  ["too many messages", (guest) => Array.from({ length: 400 }, () => guest.emit("ask", "x"))],
])("%s ends that guest's line and no other", async (_, misbehave) => {
  const { gm, seated } = await hosting("--lan");
  const page = await gm();
  const [rude, polite] = [await seated(page), await seated(page)];
  misbehave(rude);
  await rude.next("disconnect");
  page.emit("tell", EVERYONE, "news");
  expect(await polite.next("bulletin")).toEqual(["news"]);
  expect(page.heard.filter(([name]) => name === "ask").length).toBeLessThanOrEqual(200);
});
